#include "spool/tick_scale.h"

#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "trace/clock.h"

#define PAIR_TRIES 4
/* Until then the rate is taken over the whole run, and after it over stretches of this length. */
#define RATE_INTERVAL_NS 1000000000U
/* Clocks that part by more than these two were suspended. NTP changes a rate by up to a tenth. */
#define LARGEST_RATE_CHANGE 0.2
#define LARGEST_STEP_NS 1e6
#define SUSPEND_MEMORY_NS 10000000000U

#ifdef __aarch64__
static const char kernel_source[] = "arch_sys_counter\n", counter_name[] = "cntvct";
#else
static const char kernel_source[] = "tsc\n", counter_name[] = "tsc";
#endif

bool trace_clock_uses_counter;

uint64_t trace_monotonic_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

static bool kernel_trusts_counter(void)
{
    char source[32] = "";
    int descriptor = open("/sys/devices/system/clocksource/clocksource0/current_clocksource",
                          O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool trusts = read(descriptor, source, sizeof source - 1) > 0 && !strcmp(source, kernel_source);
    close(descriptor);
    return trusts;
}

/* The tightest of a few, since any one may be interrupted. */
static struct clock_pair read_pair(void)
{
    struct clock_pair pair = {0};
    uint64_t tightest = UINT64_MAX;
    for (int try = 0; try < PAIR_TRIES; try++) {
        uint64_t before = trace_ticks();
        uint64_t ns = trace_monotonic_ns();
        uint64_t width = trace_ticks() - before;
        if (width < tightest) {
            tightest = width;
            pair = (struct clock_pair){trace_clock_uses_counter ? before + width / 2 : ns, ns};
        }
    }
    return pair;
}

void trace_clock_start(void)
{
    if (!trace_clock_uses_counter && kernel_trusts_counter())
        trace_clock_uses_counter = true;
}

const char *tick_scale_start(struct tick_scale *scale)
{
    trace_clock_start();
    struct clock_pair now = read_pair();
    *scale = (struct tick_scale){.origin = now, .rate_from = now, .latest = now, .ns_per_tick = 1};
    return trace_clock_uses_counter ? counter_name : "clock_gettime";
}

static bool was_suspended(const struct tick_scale *scale, struct clock_pair now)
{
    double passed = (double)(now.ns - scale->latest.ns);
    double step = (double)(int64_t)(now.ticks - scale->latest.ticks) * scale->ns_per_tick - passed;
    bool has_rate = scale->latest.ns != scale->origin.ns;
    return has_rate && (step < 0 ? -step : step) > LARGEST_STEP_NS + passed * LARGEST_RATE_CHANGE;
}

void tick_scale_update(struct tick_scale *scale)
{
    struct clock_pair now = read_pair();
    if (was_suspended(scale, now)) {
        scale->before_suspend = scale->latest;
        scale->rate_from = now;
    } else if (now.ns - scale->before_suspend.ns > SUSPEND_MEMORY_NS) {
        scale->before_suspend = (struct clock_pair){0};
    }
    bool settled = scale->rate_from.ns != scale->origin.ns;
    bool interval_over = now.ns - scale->rate_from.ns >= RATE_INTERVAL_NS;
    if (now.ticks > scale->rate_from.ticks && (interval_over || !settled))
        scale->ns_per_tick =
            (double)(now.ns - scale->rate_from.ns) / (double)(now.ticks - scale->rate_from.ticks);
    if (interval_over)
        scale->rate_from = now;
    scale->latest = now;
}
