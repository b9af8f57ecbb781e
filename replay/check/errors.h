/* Asks for GL's error after each call, and lists those that there are: call, function, error. */
#ifndef REPLAY_CHECK_ERRORS_H
#define REPLAY_CHECK_ERRORS_H

#include "replay.h"

/* Becomes the replay's watcher. Each line is written at once, so that it outlives a crash. */
bool replay_errors_start(struct replay *replay, struct trace_error *error);
bool replay_errors_finish(struct replay *replay, struct trace_error *error);

#endif
