#include "timer/compute.h"

#define FIRST_TRIALS 32
#define LATER_TRIAL_INTERVAL 256
/* A query round nothing shows less than the first, and flushes round nothing than the second. */
#define SEEN_NS 20000
#define MISSED_NS 200000
/* One may be a first use, in which the driver compiled. */
#define MISSES 3

enum timer_compute_way timer_compute_next(struct timer_compute *compute, bool suspected)
{
    uint64_t before = compute->dispatches++;
    if (compute->verdict != TIMER_COMPUTE_TRIAL || before < FIRST_TRIALS || compute->misses ||
        suspected || before % LATER_TRIAL_INTERVAL == 0)
        return compute->verdict;
    return TIMER_COMPUTE_PLAIN;
}

void timer_compute_weigh(struct timer_compute *compute, int64_t plain_ns, int64_t flushed_ns)
{
    if (compute->verdict != TIMER_COMPUTE_TRIAL)
        return;
    if (plain_ns >= SEEN_NS && plain_ns >= flushed_ns / 8)
        compute->verdict = TIMER_COMPUTE_PLAIN;
    else if (flushed_ns < MISSED_NS)
        compute->misses = 0;
    else if (++compute->misses == MISSES)
        compute->verdict = TIMER_COMPUTE_FLUSHED;
}
