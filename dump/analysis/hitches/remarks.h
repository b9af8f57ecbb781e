/* Puts into words what is not about one hitch: periods, changes of level, and missing stacks. */
#ifndef DUMP_ANALYSIS_HITCHES_REMARKS_H
#define DUMP_ANALYSIS_HITCHES_REMARKS_H

#include "analysis/hitches.h"

/* Fills in the result's remarks and no_stacks. False if memory ran out. */
bool remarks_make(struct hitch_result *result, const struct trace_reader *reader);

#endif
