/* What capture keeps beside the shadow state. All zeros is the starting state. */
#ifndef WRAPPERS_CAPTURE_STATE_H
#define WRAPPERS_CAPTURE_STATE_H

#include "shadow/state.h"

#define CAPTURE_FENCES 16

struct capture_context {
    bool has_drawn; /* with a mapping watched, since the last wait or swap */
    struct shadow_range last_write;

    /* The newest fences, each with the number of the last GPU write before it. */
    struct capture_fence {
        uintptr_t sync;
        uint64_t write;
    } fences[CAPTURE_FENCES];
    unsigned fence_count;
};

/* The shadow group's lock guards it. */
struct capture_group {
    _Atomic unsigned mapping_count;
    /* Mappings that the program may write at any time, with no call to say so. */
    _Atomic unsigned watched_count;
    /* A draw has needed indices or commands from a buffer; see contents.h. */
    _Atomic bool keeps_contents;

    /* See gpu_writes.h. */
    struct map gpu_writes; /* by buffer */
    _Atomic bool has_gpu_writes;
    uint64_t gpu_write_count;
    uint64_t checked_write_count;
    uint64_t frames;
};

#endif
