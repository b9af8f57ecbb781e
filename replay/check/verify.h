/* Compares what the replay draws with the pictures and hashes in the trace, or with snapshots. */
#ifndef REPLAY_CHECK_VERIFY_H
#define REPLAY_CHECK_VERIFY_H

#include "gl/pixels.h"
#include "replay.h"

void replay_verify_against_reference(struct replay *replay, const struct picture *picture);
/* After the last call: counts a hash that differed, and for which no sample has come. */
void replay_verify_settle(struct replay *replay);

/* Hooks. */
void replay_on_frame_picture(struct replay *replay, int width, int height,
                             struct replay_data recorded);
void replay_on_frame_hash(struct replay *replay, int width, int height, uint64_t recorded);
void replay_on_pixel_sample(struct replay *replay, int width, int height, uint32_t step,
                            uint32_t seed, struct replay_data recorded);
void replay_on_read_pixels(struct replay *replay, int width, GLenum format, GLenum type,
                           void *pixels, struct gl_pixel_layout layout,
                           struct replay_data recorded);

#endif
