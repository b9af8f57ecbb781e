/*
 * Runs a workload under each driver setting in turn, round after round. FOLDER/NAME/ gets the runs
 * to compare; the warm-up, failed runs and all logs go in FOLDER/NAME/aside/.
 */
#ifndef DUMP_BENCH_ROUNDS_H
#define DUMP_BENCH_ROUNDS_H

#include "bench/workload.h"
#include "compare/comparison.h"

#define ROUNDS_MAX_DRIVERS 16
/* After the rounds that count, at most this many more make timer queries. */
#define ROUNDS_FOR_GPU 3
#define ROUNDS_MAX_RUNS (VERDICT_MAX_RUNS - ROUNDS_FOR_GPU)
/* Leaves room within PATH_MAX for what is added to it. */
#define ROUNDS_MAX_FOLDER (PATH_MAX - 256)

struct contender {
    struct driver driver;
    char *paths[VERDICT_MAX_RUNS];
    size_t count;
    size_t gpu_count; /* of those, the last ones, which made timer queries */
    size_t failures;
    char *warmup_path; /* NULL if that run failed */
    /* The first of each, or empty. */
    struct trace_error failure;
    struct trace_error flaw;
};

struct rounds {
    struct workload workload;
    const struct selection *selection;
    char folder[ROUNDS_MAX_FOLDER];
    size_t runs;
    struct contender contenders[ROUNDS_MAX_DRIVERS];
    size_t count;
};

/* Makes the folders; folder is NULL for a new one named after the workload. Overwrites no run. */
bool rounds_prepare(struct rounds *rounds, const char *folder, struct trace_error *error);
/* Tells of each run on stderr. False, with the reason printed, unless each driver has a run. */
bool rounds_run(struct rounds *rounds);
/* Compares that contender with the first, as comparison_make does, and adds a bench's warnings. */
bool rounds_compare(const struct rounds *rounds, size_t index, struct comparison *comparison);
void rounds_free(struct rounds *rounds);

#endif
