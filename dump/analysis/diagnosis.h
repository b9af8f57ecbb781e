/* What the figures of `tracereplay --doctor` say about a driver's timers. */
#ifndef DUMP_ANALYSIS_DIAGNOSIS_H
#define DUMP_ANALYSIS_DIAGNOSIS_H

#include <stdbool.h>
#include <stdint.h>

/* From the most detailed to the least. */
enum diagnosis_mode_id {
    DIAGNOSIS_DRAW,
    DIAGNOSIS_ISOLATE,
    DIAGNOSIS_PASS,
    DIAGNOSIS_FRAME,
    DIAGNOSIS_OFF,
    DIAGNOSIS_MODE_COUNT
};

/* A figure that was not measured is NAN or negative. */
struct diagnosis_mode {
    const char *name;
    bool available;
    bool ranks;
    bool believable;
    double sum_percent; /* of the wall time */
    int64_t added_ns;   /* to a tiny draw */
    double slowdown;    /* of a frame of tiny draws */
    const char *verdict;
};

/* The texts are the driver's, or NULL. */
struct diagnosis {
    const char *vendor;
    const char *renderer;
    const char *version;
    const char *obstacle;
    struct diagnosis_mode modes[DIAGNOSIS_MODE_COUNT];
    enum diagnosis_mode_id recommended;
    const char *threaded; /* "true", "false" or NULL */
    /* Dispatches, as shares of the wall time: in a plain query, and as the tracer times them. */
    struct diagnosis_mode plain_compute;
    struct diagnosis_mode compute;
};

/* Cuts the figures into pieces, which the diagnosis points at. False if they are not whole. */
bool diagnosis_from_figures(struct diagnosis *diagnosis, char *figures);

#endif
