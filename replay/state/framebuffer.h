/* Names what a recorded surface had that the replay's lacks, and what follows from that. */
#ifndef REPLAY_STATE_FRAMEBUFFER_H
#define REPLAY_STATE_FRAMEBUFFER_H

#include "state/surface.h"

/* The surface has just been made. */
void replay_framebuffer_compare(struct replay *replay, const struct replay_surface *surface);

/* Hooks, for calls that need a buffer which the surface may lack. */
void replay_on_accum(struct replay *replay);
void replay_on_color_buffer(struct replay *replay, GLenum buffer);
void replay_on_color_buffers(struct replay *replay, struct replay_data buffers);

#endif
