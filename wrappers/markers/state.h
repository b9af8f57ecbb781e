/* What the markers keep for a context. */
#ifndef WRAPPERS_MARKERS_STATE_H
#define WRAPPERS_MARKERS_STATE_H

#include "markers/dialect.h"
#include "shadow/state.h"

#define MARKERS_MAX_DEPTH SHADOW_GROUP_DEPTH

struct marker_pass {
    struct marker_name name;
    struct marker_slice slice;
};

/* The samples from this ticket on belong to the pass of this name. */
struct marker_run {
    uint64_t ticket;
    struct marker_name name;
};

struct markers_context {
    struct marker_pass passes[MARKERS_MAX_DEPTH];
    size_t depth; /* may pass MARKERS_MAX_DEPTH; those groups are not shown */
    /* Until a debug group is pushed, the one pass is the framebuffer's. */
    bool has_groups;
    uint32_t framebuffer;

    bool run_started; /* the present pass has had a ticket */
    struct marker_run *runs;
    size_t run_count;
    size_t runs_taken;
    /* The run whose samples are being summed. */
    struct marker_name summed_name;
    int64_t summed_start_ns;
    int64_t summed_ns;
    bool summing;
};

/* Made at first use; NULL without a context or memory. */
struct markers_context *markers_context_of(struct tracer_context *context);

#endif
