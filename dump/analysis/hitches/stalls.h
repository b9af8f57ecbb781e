/* For a trace without frames: the calls and pauses that are far longer than others of their kind.
 */
#ifndef DUMP_ANALYSIS_HITCHES_STALLS_H
#define DUMP_ANALYSIS_HITCHES_STALLS_H

#include "analysis/hitches/suspects.h"

struct stalls;

/* NULL if memory ran out. selection may be NULL. */
struct stalls *stalls_create(struct suspects *suspects, const struct selection *selection,
                             struct hitch_limits limits);
void stalls_destroy(struct stalls *stalls);

/* Takes every call, but no event. */
void stalls_add(struct stalls *stalls, const struct trace_call *call, const struct scope *scope);
/* Drops the suspects that later calls have shown to be usual. */
void stalls_finish(struct stalls *stalls);

#endif
