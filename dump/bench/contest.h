/*
 * One workload under several driver settings, and what its runs have shown so far. FOLDER/NAME/
 * gets the runs to compare; the warm-up, failed runs and all logs go in FOLDER/NAME/aside/.
 */
#ifndef DUMP_BENCH_CONTEST_H
#define DUMP_BENCH_CONTEST_H

#include "bench/attempt.h"
#include "compare/comparison.h"

#define CONTEST_MAX_DRIVERS 16
/* Leaves room within PATH_MAX for what is added to it. */
#define CONTEST_MAX_FOLDER (PATH_MAX - 256)

struct contender {
    const struct driver *driver;
    char *paths[VERDICT_MAX_RUNS];
    size_t count;
    size_t gpu_count; /* of those, the last ones, which made timer queries */
    struct run *runs; /* the others, loaded, while the rounds go on */
    size_t failures;
    bool warmed_up;
    struct picture_tally pictures; /* against the first contender */
    /* The first of each, or empty. */
    struct trace_error failure;
    struct trace_error flaw;
    struct trace_error wrong_driver;
};

struct contest {
    char name[NAME_MAX + 16];
    struct workload workload;
    const struct selection *selection;
    char folder[CONTEST_MAX_FOLDER];
    char id[17];
    time_t date;
    uint64_t frames_a_turn;
    uint64_t unseen_frame;    /* the first whose pictures the time did not allow, or 0 */
    bool cut_short;           /* the time did not allow even one whole round */
    struct trace_error error; /* why it could not be held, or empty */
    struct contender *contenders;
    size_t count;
};

/*
 * Once the name, the workload and the selection are set. The folder's parent exists. Overwrites no
 * run. False, with the contest's error set; free it either way.
 */
bool contest_prepare(struct contest *contest, const char *folder, const struct driver *drivers,
                     size_t count);
/* Compares that contender with the first, as comparison_make does, and adds a bench's warnings. */
bool contest_compare(const struct contest *contest, size_t index, struct comparison *comparison);
void contest_free(struct contest *contest);

#endif
