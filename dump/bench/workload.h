/* Runs a bench's workload once under one driver setting. */
#ifndef DUMP_BENCH_WORKLOAD_H
#define DUMP_BENCH_WORKLOAD_H

#include <limits.h>
#include <stdint.h>

#include "launch/driver.h"

struct workload {
    /* A trace to replay, or else a program and its arguments. */
    const char *trace;
    char **program;
    const char *gpu_mode;
    const char *mode;    /* of a program's recording */
    bool headless;       /* of a replay */
    uint64_t last_frame; /* of a replay; UINT64_MAX for all */
};

enum attempt_outcome {
    ATTEMPT_DONE,
    ATTEMPT_FLAWED, /* timed, but the driver lacked something that the trace uses */
    ATTEMPT_FAILED,
    ATTEMPT_HOPELESS /* could not start, or the user asked to stop; the reason was printed */
};

struct attempt {
    enum attempt_outcome outcome;
    char path[PATH_MAX];     /* of the trace that it made */
    struct trace_error flaw; /* what went wrong, with the last line that it printed */
};

/* Makes STEM.trace and STEM.log. A replay can add thumbnails, at a cost to its times. */
void workload_run(struct attempt *attempt, const struct workload *workload,
                  const struct driver *driver, const char *stem, bool thumbnails);

#endif
