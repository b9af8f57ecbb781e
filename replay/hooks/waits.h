/*
 * Once a program has seen a fence pass, it reuses the memory that the fence guards. So a fence that
 * had passed in the recording is waited for, however little patience the program had.
 */
#ifndef REPLAY_HOOKS_WAITS_H
#define REPLAY_HOOKS_WAITS_H

#include "replay.h"

bool replay_on_client_wait(struct replay *replay, GLenum recorded, union replay_arg *flags,
                           union replay_arg *timeout);
void replay_on_sync_status(struct replay *replay, GLsync sync, GLenum name,
                           struct replay_data recorded);
/* These two do nothing with no context current. */
void replay_finish(struct replay *replay);
/* Of the current share group. */
void replay_wait_for(struct replay *replay, GLsync sync);

#endif
