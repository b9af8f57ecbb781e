/* One frame, cut where the work passes from one pass to another. */
#ifndef DUMP_ANALYSIS_LIMITS_PARTS_H
#define DUMP_ANALYSIS_LIMITS_PARTS_H

#include "attribution/tracker.h"
#include "cli/experiment.h"

/* Ready when zeroed. The parts that do not fit are one, of no pass. */
struct frame_parts {
    size_t count;
    uint64_t first_calls[EXPERIMENT_MAX_PARTS];
    uint32_t passes[EXPERIMENT_MAX_PARTS];
    /* Private. */
    uint32_t run_pass;
    uint64_t run_start;
};

/* For each call of the frame. */
void frame_parts_add(struct frame_parts *parts, const struct trace_call *call,
                     const struct scope *scope);

#endif
