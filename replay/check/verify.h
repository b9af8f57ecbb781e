/* Compares what the replay draws with the hashes in the trace. */
#ifndef REPLAY_CHECK_VERIFY_H
#define REPLAY_CHECK_VERIFY_H

#include "gl/pixels.h"
#include "replay.h"

/* Hooks. */
void replay_on_frame_hash(struct replay *replay, int width, int height, uint64_t recorded);
void replay_on_read_pixels(struct replay *replay, void *pixels, struct gl_pixel_layout layout,
                           struct replay_data recorded);

#endif
