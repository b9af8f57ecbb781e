/* Writes the chosen frames or calls as a trace of their own, after a snapshot of all they inherit.
 */
#ifndef REPLAY_TRIM_EXCERPT_H
#define REPLAY_TRIM_EXCERPT_H

#include "replay.h"

/* Becomes the replay's watcher. */
bool replay_excerpt_start(struct replay *replay, struct trace_error *error);
bool replay_excerpt_finish(struct replay *replay, struct trace_error *error);

#endif
