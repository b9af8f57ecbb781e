/*
 * Splits each frame of a presenting thread into running, waiting for a core and blocked, and
 * samples the thread's stack while a frame overruns. The program's thread only reads two of its own
 * counters at each swap. All else is done by a thread with a descriptor table of its own, which
 * sends no signal and stops no one.
 */
#ifndef WRAPPERS_WATCH_WATCH_H
#define WRAPPERS_WATCH_WATCH_H

#include "part.h"

extern const struct tracer_part watch_part;

/* Hooks; the second is the first after a swap. */
void watch_before_swap(struct tracer_thread *thread);
void watch_after_swap(struct tracer_thread *thread);

#endif
