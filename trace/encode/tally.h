/*
 * Adds up where each thread's time goes and makes a row of it at each swap. It is plain data of one
 * layout on every machine, because the spool's checkpoint holds it. Times are in the encoder's
 * unit, but for those named _ns.
 */
#ifndef TRACE_ENCODE_TALLY_H
#define TRACE_ENCODE_TALLY_H

#include "format/columns.h"
#include "trace/writer.h"

#define TALLY_SURFACES 64
#define TALLY_MAX_CALL_COST_PS 50000000

/* A thread's running sums at a moment. */
struct tally_mark {
    int64_t time;
    int64_t gl_ns;
    int64_t swap_ns;
    int64_t own;
    int64_t calls;
};

struct tally_thread {
    uint64_t owner; /* 1 + the thread's number, or 0 */
    struct tally_mark now;
    struct tally_mark last_swap;
    int64_t fresh_own;   /* the tracer's time that no call's gap has taken yet */
    int64_t carried_own; /* what did not fit in the gap of the call before */
};

struct tally_surface {
    uint64_t handle;
    uint64_t owner; /* of the thread that presented last, or 0 */
    struct tally_mark last_swap;
};

struct tally {
    int64_t unit_ns;
    int64_t call_cost_ps; /* the tracer's fixed cost, as last measured */
    uint32_t timed;
    uint32_t swaps_only;
    uint64_t next_call;
    uint64_t frame;
    uint64_t frame_first_call;
    int64_t frame_draws;
    int64_t frame_upload_bytes;
    int64_t resumed_at; /* or TRACE_UNMEASURED */
    uint64_t threads;
    struct tally_mark ended; /* the sums of threads whose lane has gone to another */
    struct tally_thread lanes[CALLS_MAX_THREADS];
    struct tally_surface surfaces[TALLY_SURFACES];
};

static inline bool tally_has_just_resumed(const struct tally *tally)
{
    return tally->resumed_at != TRACE_UNMEASURED && tally->frame_first_call == tally->next_call;
}

/* Gives the lane to a thread that first shows at that time. */
void tally_begin_thread(struct tally *tally, unsigned lane, uint32_t thread, int64_t time);
void tally_set_call_cost(struct tally *tally, int64_t cost_ps);
/* The swap has been added to its thread's sums. */
void tally_end_frame(struct tally *tally, unsigned lane, uint64_t surface, struct trace_frame *row);
void tally_skip_to(struct tally *tally, uint64_t call, uint64_t frame, int64_t time);
/* Fills in the duration and the tracer's time. */
void tally_totals(const struct tally *tally, struct run_totals *totals);

#endif
