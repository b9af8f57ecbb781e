/* Plays the chosen frames as often as was asked. */
#ifndef REPLAY_PLAY_PLAYER_H
#define REPLAY_PLAY_PLAYER_H

#include "replay.h"

/* NULL if memory ran out. The settings and the reader must outlive it. */
struct replay *replay_create(const struct replay_settings *settings, struct trace_reader *reader);
void replay_destroy(struct replay *replay);

/* The outcome is in the replay's counts and problems, and in the reader's damage. */
void replay_play(struct replay *replay);

#endif
