/* The output of info. */
#ifndef DUMP_OUTPUT_OVERVIEW_REPORT_H
#define DUMP_OUTPUT_OVERVIEW_REPORT_H

#include "analysis/overview.h"
#include "output/format.h"
#include "output/out.h"

void overview_report_text(struct out *out, const struct overview *overview);
/* As JSON; or as CSV, which is one row of the fields that are not lists. */
void overview_report_data(struct out *out, enum format format, const struct overview *overview);

#endif
