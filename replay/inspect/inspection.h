/* Writes the state after chosen calls, a line of JSON each, for tracedump state and report. */
#ifndef REPLAY_INSPECT_INSPECTION_H
#define REPLAY_INSPECT_INSPECTION_H

#include "replay.h"

extern const struct cli_option replay_inspection_options[];

/* Both do nothing unless --states was given. */
bool replay_inspection_start(struct replay *replay, struct trace_error *error);
bool replay_inspection_finish(struct replay *replay, struct trace_error *error);

#endif
