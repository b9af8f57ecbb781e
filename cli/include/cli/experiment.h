/* A turn that plays one frame with changes, for tracedump why. See cli/turns.h. */
#ifndef CLI_EXPERIMENT_H
#define CLI_EXPERIMENT_H

#include <stdint.h>

#define EXPERIMENT_MAX_PARTS 128

enum experiment_change {
    CHANGE_NO_WAITS = 1 << 0,
    CHANGE_NO_TEXTURES = 1 << 1,
    CHANGE_ONE_PIXEL = 1 << 2,
    CHANGE_FEW_VERTICES = 1 << 3,
    CHANGE_NO_BATCHES = 1 << 4,
    CHANGE_NO_COMPUTE = 1 << 5,
    CHANGE_NO_UPLOADS = 1 << 6,
    CHANGE_NO_CALLS = 1 << 7,
    CHANGE_ONE_VERTEX = 1 << 8,
    /* For the shaders that the turn builds, and so for the first turn of a replayer. */
    CHANGE_TRIVIAL_SHADERS = 1 << 9
};

struct experiment_request {
    uint32_t changes;
    uint32_t wants_picture;
    uint32_t counts; /* whether to count the work, which spoils the times */
    /* The GPU is left to finish before each of these calls, so that the parts have times. */
    uint32_t split_count;
    uint64_t splits[EXPERIMENT_MAX_PARTS - 1];
};

/* The counts of the pipeline are negative where the driver has none. */
struct experiment_counts {
    int64_t vertices, primitives, fragments;
    int64_t draws;
    int64_t submitted; /* vertices, as far as the arguments of draws tell */
    int64_t pixels;    /* of the largest viewport */
};

struct experiment_report {
    uint32_t shaders_replaced;
    uint32_t changes_possible; /* those that found, or would find, something to leave out */
    struct {
        uint64_t ns;
        struct experiment_counts counts;
    } parts[EXPERIMENT_MAX_PARTS];
};

#endif
