/* Warnings within a report, for whoever gets the report without its stderr. */
#ifndef DUMP_OUTPUT_WARNING_LIST_H
#define DUMP_OUTPUT_WARNING_LIST_H

#include "summary/warnings.h"
#include "tables/json.h"

/* The member "warnings". */
void warning_list_json(struct json *json, const struct warnings *warnings);
/* A paragraph, if there are any. */
void warning_list_text(struct out *out, const struct warnings *warnings);

#endif
