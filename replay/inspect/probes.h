/* With --probes: shows tracedump what objects hold between calls. See cli/probes.h. */
#ifndef REPLAY_INSPECT_PROBES_H
#define REPLAY_INSPECT_PROBES_H

#include "replay.h"

void replay_probes_start(struct replay *replay);

#endif
