/* Picks out the frames that are far slower than those on both sides, or lie in a burst. */
#ifndef DUMP_ANALYSIS_HITCHES_SLOW_FRAMES_H
#define DUMP_ANALYSIS_HITCHES_SLOW_FRAMES_H

#include "analysis/hitches/levels.h"

/* Reads the rows, rewinds them, and leaves the suspects settled. selection may be NULL. */
void slow_frames_find(struct suspects *suspects, struct trace_reader *reader,
                      const struct selection *selection, struct hitch_limits limits,
                      const struct levels *levels);

#endif
