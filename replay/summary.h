/* What is printed when a replay ends. */
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "cli/status.h"
#include "replay.h"

/* Prints it, and returns the exit status that the replay deserves. */
enum cli_status replay_summarize(const struct replay *replay);

#endif
