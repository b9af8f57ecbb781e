/* The calls in which two traces differ. */
#ifndef DUMP_OUTPUT_DIFF_TRACES_H
#define DUMP_OUTPUT_DIFF_TRACES_H

#include "diff/traces/edits.h"
#include "stream/out.h"

/* False at damage, or if memory ran out. */
bool trace_diff_print(struct out *out, struct trace_diff *diff, bool as_json);

#endif
