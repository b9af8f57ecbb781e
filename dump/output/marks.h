/* The marks of a trace, within a report. */
#ifndef DUMP_OUTPUT_MARKS_H
#define DUMP_OUTPUT_MARKS_H

#include "summary/marks.h"
#include "tables/json.h"

/* A line. */
void mark_text(struct out *out, const struct mark *mark);
/* The member "marks". */
void marks_json(struct json *json, const struct marks *marks);

#endif
