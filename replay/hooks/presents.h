/* The calls that show a picture. Which of them end a frame, the recording has decided. */
#ifndef REPLAY_HOOKS_PRESENTS_H
#define REPLAY_HOOKS_PRESENTS_H

#include "replay.h"

/* What the frame that ends next shows, as gl_picture_read gives it. The thread has a context. */
uint8_t *replay_presented_pixels(const struct replay *replay, int width, int height);

/* Hooks. A handle is that of a surface. */
void replay_on_front_buffer(struct replay *replay);
void replay_on_swap(struct replay *replay, uint64_t handle);
void replay_on_copy_to_front(struct replay *replay, uint64_t handle, int x, int y, int width,
                             int height);
void replay_on_wait(struct replay *replay);
void replay_on_terminator(struct replay *replay);
bool replay_before_flush(struct replay *replay);
void replay_after_flush(struct replay *replay);

#endif
