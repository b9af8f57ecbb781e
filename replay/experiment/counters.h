/* The current context's pipeline statistics. */
#ifndef REPLAY_EXPERIMENT_COUNTERS_H
#define REPLAY_EXPERIMENT_COUNTERS_H

#include "cli/experiment.h"
#include "gl/state.h"

#define COUNTERS 3

/* Ready when zeroed. */
struct counters {
    bool is_known, is_supported;
    GLuint queries[COUNTERS];
    struct experiment_counts *counts; /* what the open queries will add to; or NULL */
};

/* Before a draw: counts it, and opens the queries if they are not open. */
void counters_draw(struct counters *counters, const struct gl_caps *caps,
                   struct experiment_counts *counts);
void counters_close(struct counters *counters);

#endif
