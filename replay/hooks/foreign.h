/* Textures whose pixels came from outside GL, and were recorded as events. */
#ifndef REPLAY_HOOKS_FOREIGN_H
#define REPLAY_HOOKS_FOREIGN_H

#include "gl/picture.h"
#include "replay.h"

/* For the call that brings such pixels. It is a problem only if the trace has none. */
void replay_on_foreign_pixels(struct replay *replay);
void replay_on_pixmap_pixels(struct replay *replay, struct gl_texture_picture picture,
                             struct replay_data pixels);
/* An imported EGL image becomes the image of a texture, in a context of the replayer's own. */
void replay_on_image_pixels(struct replay *replay, uint64_t number, uint64_t handle, int width,
                            int height, struct replay_data pixels);
void replay_on_image_release(struct replay *replay, uint64_t number);
void replay_foreign_forget_all(struct replay *replay);

#endif
