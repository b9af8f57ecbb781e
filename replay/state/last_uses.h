/*
 * Frees the contexts and surfaces that the trace has done with. No GL call tells when a plain X
 * window is destroyed, or a display closed; so once many are alive, the trace is read for the last
 * call that names each.
 */
#ifndef REPLAY_STATE_LAST_USES_H
#define REPLAY_STATE_LAST_USES_H

#include "replay.h"

/* Call it where one more is about to be made. One that is current lives until it is released. */
void replay_last_uses_sweep(struct replay *replay);
/* The trace starts again. */
void replay_last_uses_rewind(struct replay_last_uses *uses);
void replay_last_uses_free(struct replay_last_uses *uses);

#endif
