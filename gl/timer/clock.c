#include "timer/clock.h"

/* A greater difference in pace is a jump of the clock, not drift. */
#define MAX_DRIFT 0.1

/* The GPU time from the latest reading to the stamp, with as many wraps as bring it near_ns. */
static double distance(const struct timer_clock *clock, uint64_t stamp, int64_t near_ns)
{
    int64_t expected = (int64_t)((double)(near_ns - clock->cpu_ns) / clock->rate);
    uint64_t ahead = (stamp - clock->gpu - (uint64_t)expected) & clock->mask;
    if (ahead <= clock->mask / 2)
        return (double)expected + (double)ahead;
    return (double)expected - (double)(clock->mask - ahead + 1);
}

void timer_clock_set(struct timer_clock *clock, uint64_t gpu, int64_t cpu_ns)
{
    double rate = 1;
    if (clock->cpu_ns) {
        double gpu_passed = distance(clock, gpu, cpu_ns);
        double measured = gpu_passed > 0 ? (double)(cpu_ns - clock->cpu_ns) / gpu_passed : 0;
        rate = measured > 1 - MAX_DRIFT && measured < 1 + MAX_DRIFT ? measured : clock->rate;
    }
    *clock = (struct timer_clock){clock->mask, gpu, cpu_ns,
                                  clock->cpu_ns ? cpu_ns - clock->cpu_ns : 0, rate};
}

int64_t timer_clock_convert(const struct timer_clock *clock, uint64_t stamp, int64_t near_ns)
{
    /* A stamp may be any bits at all, and must not overflow the sum. */
    const double limit = (double)(INT64_MAX / 4);
    double passed = distance(clock, stamp, near_ns) * clock->rate;
    return clock->cpu_ns + (int64_t)(passed > limit ? limit : passed < -limit ? -limit : passed);
}
