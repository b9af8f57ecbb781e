/*
 * Decides whether two sides differ from rounds in which both did the same work at nearly the same
 * time. A round is one sample, since a process's memory layout is noise too.
 */
#ifndef DUMP_COMPARE_PAIRED_H
#define DUMP_COMPARE_PAIRED_H

#include "compare/verdict.h"

/* The times of each turn of one round, all above 0. Turn i is the same work in every round. */
struct paired_round {
    const float *turn_ns[SIDE_COUNT];
};

/*
 * There are 1 to VERDICT_MAX_RUNS rounds, of at least one turn. The verdict's times are those of
 * all the turns of a round together.
 */
struct verdict paired_decide(const struct paired_round *rounds, size_t count, size_t turns,
                             double threshold_percent);

#endif
