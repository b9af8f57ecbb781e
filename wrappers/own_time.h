/* Notes how much of the tracer's own time went on the kinds of work that a setting turns off. */
#ifndef WRAPPERS_OWN_TIME_H
#define WRAPPERS_OWN_TIME_H

#include "thread.h"

enum own_time_cause {
    OWN_TIME_GPU_TIMER,
    OWN_TIME_MARKERS,
    OWN_TIME_CAUSES
};

extern const struct tracer_part own_time_part;

/* As trace_lane_own_end. */
void own_time_end(struct tracer_thread *thread, uint64_t begun, enum own_time_cause cause);

#endif
