/* Ties ticks to CLOCK_MONOTONIC, from pairs of readings taken as the run goes on. */
#ifndef TRACE_SPOOL_TICK_SCALE_H
#define TRACE_SPOOL_TICK_SCALE_H

#include <stdbool.h>
#include <stdint.h>

struct clock_pair {
    uint64_t ticks;
    uint64_t ns;
};

struct tick_scale {
    struct clock_pair origin;
    struct clock_pair rate_from;
    struct clock_pair latest;
    /* For a while after a suspend, the last pair before it; else zeros. While the machine sleeps,
     * CLOCK_MONOTONIC stands still, but the counter runs on or starts again from 0. */
    struct clock_pair before_suspend;
    double ns_per_tick;
};

static inline bool tick_scale_was_reset(const struct tick_scale *scale)
{
    return scale->before_suspend.ticks > scale->latest.ticks;
}

/* Chooses the process's clock, and returns its name. */
const char *tick_scale_start(struct tick_scale *scale);
void tick_scale_update(struct tick_scale *scale);

#endif
