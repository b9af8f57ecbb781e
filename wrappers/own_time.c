#include "own_time.h"

#include "part.h"
#include "warn.h"

/* A thread adds its ticks to the shared sums in portions, and those are noted as they grow. So a
 * process that is killed leaves sums that are low by little. */
#define PORTION_TICKS 2000000
#define GROWTH_BETWEEN_NOTES 1.125

static const char *const keys[OWN_TIME_CAUSES] = {TRACE_NOTE_GPU_TIMER_NS, TRACE_NOTE_MARKERS_NS};

static _Thread_local int64_t portions[OWN_TIME_CAUSES] __attribute__((tls_model("initial-exec")));

static struct sums {
    uint64_t origin_ticks;
    uint64_t origin_ns;
    _Atomic int64_t ticks[OWN_TIME_CAUSES];
    _Atomic int64_t noted_ticks[OWN_TIME_CAUSES];
} sums;

static void note(enum own_time_cause cause)
{
    int64_t ticks = atomic_load(&sums.ticks[cause]);
    sums.noted_ticks[cause] = ticks;
    tracer_note(keys[cause], "%.0f",
                (double)ticks * (double)(trace_monotonic_ns() - sums.origin_ns) /
                    (double)(trace_ticks() - sums.origin_ticks));
}

void own_time_end(struct tracer_thread *thread, uint64_t begun, enum own_time_cause cause)
{
    uint64_t before = thread->lane.own_ticks;
    trace_lane_own_end(&thread->lane, begun);
    portions[cause] += (int64_t)(thread->lane.own_ticks - before);
    if (portions[cause] < PORTION_TICKS)
        return;
    int64_t ticks = atomic_fetch_add(&sums.ticks[cause], portions[cause]) + portions[cause];
    portions[cause] = 0;
    if ((double)ticks > (double)sums.noted_ticks[cause] * GROWTH_BETWEEN_NOTES)
        note(cause);
}

static void start(void)
{
    sums = (struct sums){.origin_ticks = trace_ticks(), .origin_ns = trace_monotonic_ns()};
}

static void finish(void)
{
    for (int cause = 0; cause < OWN_TIME_CAUSES; cause++)
        if (sums.ticks[cause] != sums.noted_ticks[cause])
            note(cause);
}

const struct tracer_part own_time_part = {.start = start, .finish = finish};
