/*
 * A machine that runs slower slows all of a frame, and a driver's regression only part of it. So a
 * pass whose share of the frame changed is evidence, even where the frame times prove nothing.
 */
#ifndef DUMP_COMPARE_SHARES_H
#define DUMP_COMPARE_SHARES_H

#include "compare/verdict.h"

/* On one clock, for each run, a frame. */
struct pass_times {
    const char *name;
    struct run_values ns[SIDE_COUNT];
};

struct frame_shares {
    const struct pass_times *passes;
    size_t pass_count;
    struct run_values wall_ns[SIDE_COUNT]; /* of the same runs */
    double quickest_change; /* the logarithm, between the least disturbed run of each side */
};

struct share_finding {
    const struct pass_times *pass;
    struct log_change change; /* of the frame, if the rest of it kept its speed */
    /* For each run: what its times must be multiplied by to take the machine's speed out. */
    struct run_values scale[SIDE_COUNT];
};

/* False unless one pass changed, and in a way that fits the change in wall time. */
bool shares_find(struct share_finding *finding, const struct frame_shares *shares,
                 const struct log_change *wall);

#endif
