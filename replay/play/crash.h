/* Names the call in which the driver crashes, or hangs for longer than --patience. */
#ifndef REPLAY_PLAY_CRASH_H
#define REPLAY_PLAY_CRASH_H

#include "replay.h"

/* Until this is called with NULL, either prints a line and ends the process with that status. */
void replay_crash_watch(const struct replay *replay, int status);

#endif
