/* Replays one frame by turns with altered copies of itself, for tracedump why. */
#ifndef DUMP_BENCH_EXPERIMENTS_H
#define DUMP_BENCH_EXPERIMENTS_H

#include "analysis/limits/parts.h"
#include "compare/proof.h"
#include "launch/driver.h"

struct experiments_request {
    const char *trace; /* the whole recording */
    uint64_t frame;
    const struct frame_parts *parts;
    struct passes *passes;
    const struct limits_result *recorded;
    const char *recorded_renderer; /* or NULL */
    const struct driver *driver;   /* NULL for the one that our environment selects */
    bool headless;
    double seconds; /* for the rounds after the first few */
};

bool experiments_run(const struct experiments_request *request, struct proof *proof,
                     struct trace_error *error);

#endif
