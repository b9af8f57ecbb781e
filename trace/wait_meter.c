#include "trace/wait_meter.h"

#include <errno.h>
#include <time.h>

#include "trace/clock.h"

/* A shorter wait may be missed, and no wait is wrong by more. */
#define READING_LIFE_NS 100000
/* Less than this is the time between the readings of the two clocks. */
#define LEAST_WAIT_NS 5000

uint64_t trace_wait_meter_restart(struct trace_wait_meter *meter)
{
    int saved_errno = errno;
    struct timespec running = {0};
    bool has_clock = clock_gettime(CLOCK_THREAD_CPUTIME_ID, &running) == 0;
    uint64_t wall_ns = trace_monotonic_ns(), ticks = trace_ticks();
    double life = 0;
    if (meter->ticks && ticks > meter->ticks && wall_ns > meter->wall_ns)
        life = (double)(ticks - meter->ticks) / (double)(wall_ns - meter->wall_ns);
    *meter = (struct trace_wait_meter){
        .due_ticks = has_clock ? ticks + (uint64_t)(life * READING_LIFE_NS) : UINT64_MAX,
        .ticks = ticks,
        .wall_ns = wall_ns,
        .running_ns = (uint64_t)running.tv_sec * 1000000000 + (uint64_t)running.tv_nsec};
    errno = saved_errno;
    return ticks;
}

uint64_t trace_wait_meter_read(struct trace_wait_meter *meter, uint64_t start, uint64_t end)
{
    struct trace_wait_meter before = *meter;
    trace_wait_meter_restart(meter);
    if (!before.ticks || end <= start || meter->ticks < end || meter->wall_ns <= before.wall_ns)
        return 0;
    double ticks_per_ns =
        (double)(meter->ticks - before.ticks) / (double)(meter->wall_ns - before.wall_ns);
    /* The scheduler likes to switch in the reading itself, so the time after the call is left out.
     */
    double waited = (double)(end - before.ticks) -
                    (double)(meter->running_ns - before.running_ns) * ticks_per_ns;
    if (waited < LEAST_WAIT_NS * ticks_per_ns)
        return 0;
    return waited < (double)(end - start) ? (uint64_t)waited : end - start;
}

uint64_t trace_wait_meter_running_ns(struct trace_wait_meter *meter, uint64_t now_ns)
{
    if (meter->running_ns && now_ns - meter->wall_ns < READING_LIFE_NS)
        return meter->running_ns + (now_ns - meter->wall_ns);
    trace_wait_meter_restart(meter);
    return meter->running_ns;
}
