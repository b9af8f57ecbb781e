/* Sees to it that no recorded address and no short array reaches the driver as a pointer. */
#ifndef REPLAY_PLAY_POINTERS_H
#define REPLAY_PLAY_POINTERS_H

#include "replay.h"

/* Checks the inputs of the call in progress, and gives its outputs room. False if it must not run.
 */
bool replay_pointers_prepare(struct replay *replay, const struct replay_command *command);
/* For a call with NEEDS_BUFFERS: whether its buffer is bound. A yes is kept until a recheck. */
bool replay_pointers_are_offsets(struct replay *replay);
/* A buffer may have become unbound. */
void replay_pointers_recheck(struct replay *replay);
/* Tells the user, if the flaw is worth it. Returns whether there is none. */
bool replay_flaw_report(struct replay *replay, enum replay_flaw flaw);

#endif
