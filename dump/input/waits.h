/*
 * Says what a call waited for. That it waited was measured; for what is told from the GPU's times
 * and the kind of call. It must see every call, in order.
 */
#ifndef DUMP_INPUT_WAITS_H
#define DUMP_INPUT_WAITS_H

#include "attribution/tracker.h"
#include "summary/measured.h"

/* Threads past these share their places. */
#define WAITS_THREADS 64

struct waits_thread {
    int64_t gpu_done_ns; /* with the work that has times */
    bool has_untimed_work;
    bool owes_vsync; /* it has swapped, and not been seen to wait for that */
};

struct waits {
    bool driver_threaded;
    struct waits_thread threads[WAITS_THREADS];
};

/* False if the call did not wait, and then wait is left as it is. */
bool waits_follow_closely(struct waits *waits, const struct trace_call *call, struct wait *wait);

static inline bool waits_follow(struct waits *waits, const struct trace_call *call,
                                struct wait *wait)
{
    bool plain = call->signature->call_class == TRACE_CLASS_STATE && !call->wait_ns && !call->gpu &&
                 !waits->driver_threaded;
    return call->wait_ns >= 0 && !plain && waits_follow_closely(waits, call, wait);
}

#define WAIT_UNMEASURED                                                                            \
    ((struct wait){TRACE_UNMEASURED, TRACE_UNMEASURED, TRACE_UNMEASURED, TRACE_UNMEASURED})

/* A sum starts as WAIT_UNMEASURED. */
static inline void wait_add(struct wait *sum, const struct wait *part)
{
    measured_add(&sum->ns, part->ns);
    measured_add(&sum->gpu_ns, part->gpu_ns);
    measured_add(&sum->vsync_ns, part->vsync_ns);
    measured_add(&sum->driver_thread_ns, part->driver_thread_ns);
}

static inline void wait_add_call(struct wait *sum, const struct trace_call *call,
                                 const struct scope *scope)
{
    if (scope->wait.ns || (sum->ns < 0 && call->wait_ns >= 0))
        wait_add(sum, &scope->wait);
}

/* A CPU time less its waits, or TRACE_UNMEASURED. */
static inline int64_t wait_work_ns(const struct wait *wait, int64_t cpu_ns)
{
    return wait->ns < 0 || cpu_ns < 0 ? TRACE_UNMEASURED : measured_or_zero(cpu_ns - wait->ns);
}

/* What a ranking goes by: the work if waits were measured, else all of the CPU time. */
static inline int64_t wait_cost_ns(const struct wait *wait, int64_t cpu_ns)
{
    return wait->ns < 0 ? cpu_ns : wait_work_ns(wait, cpu_ns);
}

#endif
