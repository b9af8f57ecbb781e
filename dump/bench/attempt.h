/* One run of a bench's workload under one driver setting: its files, and how it went. */
#ifndef DUMP_BENCH_ATTEMPT_H
#define DUMP_BENCH_ATTEMPT_H

#include <limits.h>
#include <stdint.h>
#include <stdio.h>

#include "launch/driver.h"
#include "launch/process.h"

struct workload {
    /* A trace to replay, or else a program and its arguments. */
    const char *trace;
    char **program;
    const char *gpu_mode;
    const char *mode;     /* of a program's recording */
    bool headless;        /* of a replay */
    uint64_t first_frame; /* of a trace that starts with a snapshot; otherwise 0 */
    uint64_t last_frame;  /* of a replay; UINT64_MAX for all */
};

enum attempt_outcome {
    ATTEMPT_FAILED,
    ATTEMPT_FLAWED, /* timed, but the driver lacked something that the trace uses */
    ATTEMPT_DONE
};

struct attempt {
    enum attempt_outcome outcome;
    char path[PATH_MAX];     /* of the trace that it makes */
    struct trace_error flaw; /* what went wrong, with the last line that it printed */
    char log_path[PATH_MAX];
    FILE *log;
};

/* It is to make STEM.trace and STEM.log. Prints the reason when it fails. */
bool attempt_begin(struct attempt *attempt, const char *stem);
/* Sets the outcome, and describes what went wrong. */
void attempt_judge(struct attempt *attempt, enum attempt_outcome outcome,
                   const struct process_result *result);
/* A zeroed one may be ended too. */
void attempt_end(struct attempt *attempt);

/* Runs a live program. False, with the reason printed, if it cannot start or we are to stop. */
bool attempt_record(struct attempt *attempt, const struct workload *workload,
                    const struct driver *driver, const char *round_id);

#endif
