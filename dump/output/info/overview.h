/* The output of info. */
#ifndef DUMP_OUTPUT_INFO_OVERVIEW_H
#define DUMP_OUTPUT_INFO_OVERVIEW_H

#include "stream/out.h"
#include "summary/overview.h"
#include "tables/format.h"

void overview_report_text(struct out *out, const struct overview *overview);
/* As JSON; or as CSV, which is one row of the fields that are not lists. */
void overview_report_data(struct out *out, enum format format, const struct overview *overview);

#endif
