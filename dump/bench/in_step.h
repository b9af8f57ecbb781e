/* One round of a replay: a replayer for each contender, all alive at once and taking turns. */
#ifndef DUMP_BENCH_IN_STEP_H
#define DUMP_BENCH_IN_STEP_H

#include "bench/contest.h"

struct round {
    size_t number; /* 0 is the warm-up */
    char name[32];
    char id[64];
    const char *gpu_mode;
    uint64_t deadline_ns; /* of trace_monotonic_ns, at which it stops short; 0 for none */
};

/*
 * Judges an attempt for each contender, which has been begun. The warm-up compares the pictures.
 * The first round chooses the length of a turn, and is played again if that is over one frame.
 * False, with the reason printed, if the bench cannot go on.
 */
bool in_step_play(struct contest *contest, const struct round *round, struct attempt *attempts);

#endif
