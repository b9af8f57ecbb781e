/* For a trace without times: the frames that compile, upload, read back or draw unusually much. */
#ifndef DUMP_ANALYSIS_HITCHES_UNUSUAL_WORK_H
#define DUMP_ANALYSIS_HITCHES_UNUSUAL_WORK_H

#include "analysis/hitches/suspects.h"

#define WORK_KINDS 4
#define WORK_HISTORY 16

/* Ready once the first three are set and the rest zeroed. selection may be NULL. */
struct unusual_work {
    struct suspects *suspects;
    const struct selection *selection;
    double factor;
    /* Private. */
    uint64_t frames;
    uint64_t first_call;
    struct share current[WORK_KINDS];
    int64_t history[WORK_KINDS][WORK_HISTORY];
};

/* Takes every record. */
void unusual_work_add(struct unusual_work *work, const struct trace_call *call,
                      const struct scope *scope);

#endif
