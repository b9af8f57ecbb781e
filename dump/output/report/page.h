/* A report as one HTML file: the page that was built in, with the report as JSON inside it. */
#ifndef DUMP_OUTPUT_REPORT_PAGE_H
#define DUMP_OUTPUT_REPORT_PAGE_H

#include "history/history.h"
#include "inspect/steps.h"
#include "report/report.h"

/* Any of the three may be NULL. */
void report_page_print(struct out *out, const struct report *report, const struct history *history,
                       const struct steps *steps);

#endif
