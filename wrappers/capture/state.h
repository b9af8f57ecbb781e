/* What capture keeps beside the shadow state. All zeros is the starting state. */
#ifndef WRAPPERS_CAPTURE_STATE_H
#define WRAPPERS_CAPTURE_STATE_H

#include "shadow/state.h"

#define CAPTURE_FENCES 16

struct capture_context {
    bool has_drawn; /* with a mapping watched, since the last wait or swap */
    struct shadow_range last_write;

    /* The newest fences, and when each was made. */
    struct capture_fence {
        uintptr_t sync;
        uint64_t time;
    } fences[CAPTURE_FENCES];
    unsigned fence_count;
};

/* The shadow group's lock guards it. */
struct capture_group {
    _Atomic unsigned mapping_count;
    /* Mappings that the program may write at any time, with no call to say so. */
    _Atomic unsigned watched_count;
    struct capture_mapping *spare_mapping; /* so that to map for each draw allocates nothing */
    /* A draw has needed indices or commands from a buffer; see contents.h. */
    _Atomic bool keeps_contents;

    /* See gpu_writes.h. */
    struct map gpu_writes; /* by buffer */
    _Atomic bool has_gpu_writes;
    bool has_new_writes;
    _Atomic bool shaders_feed_draws;
    uint64_t time; /* counts fences and swaps */
    uint64_t frames;
};

#endif
