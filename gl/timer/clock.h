/* Turns the GPU's timestamps into CLOCK_MONOTONIC, through offset, drift and wrap. */
#ifndef GL_TIMER_CLOCK_H
#define GL_TIMER_CLOCK_H

#include <stdint.h>

/* With all but the mask zero, it has no reading. */
struct timer_clock {
    uint64_t mask;
    /* The latest reading of both clocks. */
    uint64_t gpu;
    int64_t cpu_ns;
    int64_t interval_ns; /* since the reading before, or 0 */
    double rate;         /* CPU nanoseconds in one of the GPU's */
};

void timer_clock_set(struct timer_clock *clock, uint64_t gpu, int64_t cpu_ns);
/* Of the moments that a wrapping counter's stamp may stand for, the one nearest to near_ns. */
int64_t timer_clock_convert(const struct timer_clock *clock, uint64_t stamp, int64_t near_ns);

#endif
