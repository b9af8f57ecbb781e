/*
 * Measures how much of a call its thread spent off the processor. Reading the thread's CPU clock is
 * a system call, so it is read only at the edge of a call, and once the last reading is old.
 */
#ifndef TRACE_WAIT_METER_H
#define TRACE_WAIT_METER_H

#include <stdint.h>

/* Ready when zeroed. It belongs to one thread. The functions keep errno. */
struct trace_wait_meter {
    uint64_t due_ticks;
    uint64_t ticks;
    uint64_t wall_ns;
    uint64_t running_ns;
};

/* Returns the ticks after the reading. */
uint64_t trace_wait_meter_restart(struct trace_wait_meter *meter);
uint64_t trace_wait_meter_read(struct trace_wait_meter *meter, uint64_t start, uint64_t end);

/* The thread's CPU time at that time on CLOCK_MONOTONIC, as exact as a wait is. It takes no system
 * call while the last reading is fresh. 0 if there is no such clock. */
uint64_t trace_wait_meter_running_ns(struct trace_wait_meter *meter, uint64_t now_ns);

/* Takes the ticks just before a call, and returns those at which it starts. */
static inline uint64_t trace_wait_meter_enter(struct trace_wait_meter *meter, uint64_t now)
{
    return __builtin_expect(now > meter->due_ticks, 0) ? trace_wait_meter_restart(meter) : now;
}

/* How many of the call's ticks were spent waiting. Nearly always 0. */
static inline uint64_t trace_wait_meter_leave(struct trace_wait_meter *meter, uint64_t start,
                                              uint64_t end)
{
    return __builtin_expect(end > meter->due_ticks, 0) ? trace_wait_meter_read(meter, start, end)
                                                       : 0;
}

#endif
