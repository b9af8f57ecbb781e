/* Plays a turn with changes, times its parts and counts their work. See cli/experiment.h. */
#ifndef REPLAY_EXPERIMENT_EXPERIMENT_H
#define REPLAY_EXPERIMENT_EXPERIMENT_H

#include "replay.h"

/* Reads the request that follows a turn's. False if the socket closed or memory ran out. */
bool replay_experiment_receive(struct replay *replay, int socket);
/* Ends the last part. The GPU must be idle. */
bool replay_experiment_send(struct replay *replay, int socket);
void replay_experiment_free(struct replay_experiment *experiment);

/* Before each call, which it may alter. False if the call is to be left out. */
bool replay_experiment_admits(struct replay *replay);

#endif
