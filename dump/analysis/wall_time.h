/* The wall time and the frames that a series of calls covers, less any frames that it skips. */
#ifndef DUMP_ANALYSIS_WALL_TIME_H
#define DUMP_ANALYSIS_WALL_TIME_H

#include "analysis/measured.h"
#include "trace/reader.h"

/* Ready when zeroed. */
struct wall_time {
    uint64_t swaps;
    /* Private. */
    bool started;
    uint64_t frame;
    int64_t earlier_ns;
    int64_t start_ns;
    int64_t end_ns;
};

static inline void wall_time_add(struct wall_time *wall, const struct trace_call *call)
{
    wall->swaps += (call->flags & TRACE_RECORD_SWAP) != 0;
    if (call->start_ns < 0)
        return;
    if (!wall->started || call->frame > wall->frame + 1) {
        measured_add(&wall->earlier_ns, wall->end_ns - wall->start_ns);
        wall->start_ns = wall->end_ns = call->start_ns;
        wall->started = true;
    }
    wall->frame = call->frame;
    int64_t end_ns = call->start_ns;
    measured_add(&end_ns, call->cpu_ns);
    wall->start_ns = call->start_ns < wall->start_ns ? call->start_ns : wall->start_ns;
    wall->end_ns = end_ns > wall->end_ns ? end_ns : wall->end_ns;
}

/* TRACE_UNMEASURED if no call had a time. */
static inline int64_t wall_time_ns(const struct wall_time *wall)
{
    int64_t sum = wall->earlier_ns;
    measured_add(&sum, wall->end_ns - wall->start_ns);
    return wall->started ? sum : TRACE_UNMEASURED;
}

#endif
