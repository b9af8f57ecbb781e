/* Runs calls. */
#ifndef REPLAY_PLAY_EXECUTE_H
#define REPLAY_PLAY_EXECUTE_H

#include "decode/feed.h"
#include "replay.h"

/*
 * Takes calls of the running thread from the batch and runs them: at least one, and none past a
 * swap or a fatal problem. The last stays in replay->call. Returns how many were not events.
 */
uint64_t replay_execute(struct replay *replay, struct replay_batch *batch);

#endif
