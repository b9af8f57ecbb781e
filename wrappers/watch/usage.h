/* Turns a thread's readings at its swaps into a row for each frame. */
#ifndef WRAPPERS_WATCH_USAGE_H
#define WRAPPERS_WATCH_USAGE_H

#include "watch/swaps.h"

#define USAGE_SURFACES 16
#define USAGE_HISTORY 127

/* From the thread's schedstat file. */
struct run_queue_reading {
    int64_t time_ns;
    int64_t waited_ns; /* TRACE_UNMEASURED on a kernel that does not count it */
    uint32_t arrivals; /* on a core */
};

struct usage_mark {
    struct swap_reading swap;
    int64_t preempted_ns;
    uint32_t unknown_waits; /* frames whose wait for a core was not measured */
};

/* Ready when zeroed. */
struct usage {
    struct usage_mark last; /* its time is 0 before the first swap */
    /* The medians of the recent frames, and of their parts before the swap. */
    int64_t typical_ns;
    int64_t typical_work_ns;
    /* Private. */
    struct usage_mark surfaces[USAGE_SURFACES];
    int64_t waited_at_swap_ns;
    int64_t waited_at_reading_ns;
    int64_t lengths_ns[USAGE_HISTORY];
    int64_t works_ns[USAGE_HISTORY];
    uint64_t frames;
    uint64_t next_median;
};

/* Records the frames up to that place in the ring, all of which ended before now was read. */
void usage_take(struct usage *usage, uint32_t thread, struct swap_ring *ring, uint32_t end,
                const struct run_queue_reading *now);

#endif
