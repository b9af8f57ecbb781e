/* Gives the driver the process name and the variables that it had in the recording. */
#ifndef REPLAY_STATE_DRIVER_SETTINGS_H
#define REPLAY_STATE_DRIVER_SETTINGS_H

#include "replay.h"

/*
 * Call it before the driver is loaded, and before any thread reads the environment. A variable that
 * the user has set is left alone, and one that is set to nothing is removed.
 */
void replay_driver_settings_adopt(struct replay *replay);

#endif
