/*
 * The scheduler may leave all of llvmpipe's threads on one core in one process and spread them in
 * another, for seconds on end. That halves the speed of one side, whatever its driver.
 */
#ifndef DUMP_LAUNCH_RASTERIZERS_H
#define DUMP_LAUNCH_RASTERIZERS_H

#include "launch/replayer.h"

/*
 * Call it between timed turns. Now and then it binds each such thread to a core of its own, where a
 * replayer has one for each of our cores.
 */
void rasterizers_spread(const struct replayer *replayers, size_t count);

#endif
