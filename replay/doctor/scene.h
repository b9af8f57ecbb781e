/* The doctor's workload: blended strips whose cost goes with their number, and a tiny triangle. */
#ifndef REPLAY_DOCTOR_SCENE_H
#define REPLAY_DOCTOR_SCENE_H

#include "gl/caps.h"
#include "trace/error.h"

/* Large enough for a renderer that works in tiles to show it. */
#define SCENE_SIDE 512
#define SCENE_MAX_STRIPS 32768

/* In the current context. */
bool scene_prepare(const struct gl_caps *caps, struct trace_error *error);
void scene_draw_strips(int count);
void scene_draw_speck(void);

/* Puts a compute shader in the place of the draws' program. False if the driver has none. */
bool scene_prepare_compute(const struct gl_caps *caps);
/* Its cost goes with the number of groups, up to SCENE_MAX_STRIPS. */
void scene_dispatch(int groups);

#endif
