/* Holds a contest: a warm-up, the rounds that count, and a few more for GPU times. */
#ifndef DUMP_BENCH_ROUNDS_H
#define DUMP_BENCH_ROUNDS_H

#include "bench/contest.h"

#define ROUNDS_FOR_GPU 3
#define ROUNDS_MAX_RUNS (VERDICT_MAX_RUNS - ROUNDS_FOR_GPU)
/* Fewer settle nothing: two or three may agree by chance. */
#define ROUNDS_LEAST 5
/* With the comparison that follows, a workload then takes under a minute. */
#define ROUNDS_DEFAULT_SECONDS 50

struct rounds_plan {
    size_t runs;    /* or 0, to go on until every verdict is settled or the time is spent */
    double seconds; /* or 0 for the default, which stretches to ROUNDS_LEAST rounds */
};

enum rounds_end {
    ROUNDS_DONE,      /* each driver has a run */
    ROUNDS_FAILED,    /* the contest's error says why */
    ROUNDS_ABANDONED, /* nothing more can or should be run; the reason was printed */
};

/* Tells of each run on stderr. */
enum rounds_end rounds_run(struct contest *contest, const struct rounds_plan *plan);

#endif
