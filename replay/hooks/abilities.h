/* Hooks for where another driver cannot do what the recording's did. */
#ifndef REPLAY_HOOKS_ABILITIES_H
#define REPLAY_HOOKS_ABILITIES_H

#include "replay.h"

bool replay_on_samples(struct replay *replay, union replay_arg *samples);
void replay_on_framebuffer_status(struct replay *replay, GLenum recorded, GLenum real);
void replay_on_error(struct replay *replay, GLenum recorded, GLenum real);

#endif
