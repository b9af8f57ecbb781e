/* The wall time and the frames that a series of calls covers, less what it leaves out. */
#ifndef DUMP_SUMMARY_WALL_TIME_H
#define DUMP_SUMMARY_WALL_TIME_H

#include "summary/measured.h"
#include "trace/reader.h"

/* Ready when zeroed. */
struct wall_time {
    uint64_t swaps;
    /* Private. */
    bool started;
    bool skipping;
    uint64_t frame;
    int64_t earlier_ns;
    int64_t start_ns;
    int64_t end_ns;
    int64_t skipped_end_ns;
};

/* A call that is left out. The time from its end to the next call that is added counts. */
static inline void wall_time_skip(struct wall_time *wall, const struct trace_call *call)
{
    if (call->start_ns < 0)
        return;
    wall->skipping = true;
    wall->frame = call->frame;
    wall->skipped_end_ns = measured_sum(call->start_ns, call->cpu_ns);
}

static inline void wall_time_add(struct wall_time *wall, const struct trace_call *call)
{
    wall->swaps += (call->flags & TRACE_RECORD_SWAP) != 0;
    if (call->start_ns < 0)
        return;
    bool after_break = call->frame > wall->frame + 1;
    if (!wall->started || wall->skipping || after_break) {
        measured_add(&wall->earlier_ns, wall->end_ns - wall->start_ns);
        measured_max(&wall->end_ns,
                     wall->skipping && !after_break && wall->skipped_end_ns < call->start_ns
                         ? wall->skipped_end_ns
                         : call->start_ns);
        wall->start_ns = wall->end_ns;
        wall->started = true;
        wall->skipping = false;
    }
    wall->frame = call->frame;
    /* Calls come in the order of their ends, so another thread's may have started sooner. */
    if (call->start_ns < wall->start_ns && !wall->earlier_ns)
        wall->start_ns = call->start_ns;
    measured_max(&wall->end_ns, measured_sum(call->start_ns, call->cpu_ns));
}

/* TRACE_UNMEASURED if no call had a time. */
static inline int64_t wall_time_ns(const struct wall_time *wall)
{
    return wall->started ? measured_sum(wall->earlier_ns, wall->end_ns - wall->start_ns)
                         : TRACE_UNMEASURED;
}

/* Starts from nothing, where it has come to. */
static inline void wall_time_restart(struct wall_time *wall)
{
    if (wall->started)
        *wall = (struct wall_time){
            .skipping = true, .frame = wall->frame, .skipped_end_ns = wall->end_ns};
}

#endif
