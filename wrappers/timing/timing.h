/* The tracer's use of the GPU timer: a timer a context, and a ticket for each sample. */
#ifndef WRAPPERS_TIMING_TIMING_H
#define WRAPPERS_TIMING_TIMING_H

#include "context.h"
#include "own_time.h"
#include "part.h"

extern const struct tracer_part timing_part;

/* For calls that are recorded, and for those that are not: enum gl_timer_mode. */
extern _Atomic uint8_t timing_modes[2] __attribute__((visibility("hidden")));

/* These two are safe on any thread. Choosing returns NULL, or why nothing has changed. */
enum gl_timer_mode timing_mode(void);
const char *timing_choose_mode(enum gl_timer_mode mode);

/* Also closes a bracket that was left open by a jump or an exception out of the driver. */
void timing_follow_mode(struct timing_context *timing, enum gl_timer_mode mode);

/* NULL if the thread has no timer. */
static inline struct timing_context *timing_begin(struct tracer_thread *thread)
{
    if (!thread->context || !thread->context->timing.timer)
        return NULL;
    struct timing_context *timing = &thread->context->timing;
    uint8_t mode = atomic_load_explicit(&timing_modes[!thread->recording], memory_order_relaxed);
    if (__builtin_expect(mode != timing->mode || timing->carries, 0))
        timing_follow_mode(timing, mode);
    if (mode != GL_TIMER_OFF)
        timing->own_begun = trace_lane_own_begin(&thread->lane);
    return timing;
}

static inline void timing_entered(struct tracer_thread *thread, struct timing_context *timing,
                                  bool carries)
{
    timing->carries = carries;
    if (!carries && timing->mode != GL_TIMER_OFF)
        own_time_end(thread, timing->own_begun, OWN_TIME_GPU_TIMER);
}

/* watch is one of the gl_timer_on_ functions, and the rest are its arguments. */
#define TIMING_ENTER(thread, watch, ...)                                                           \
    do {                                                                                           \
        struct timing_context *timing_ = timing_begin(thread);                                     \
        if (timing_)                                                                               \
            timing_entered(thread, timing_, watch(timing_->timer, ##__VA_ARGS__));                 \
    } while (0)

/* For nearly every draw of a frame that is timed by spans, and then it reads no clock. */
static inline bool timing_joins_span(struct tracer_thread *thread)
{
    struct timing_context *timing = thread->context ? &thread->context->timing : NULL;
    return timing && timing->timer && !timing->carries &&
           timing->mode ==
               atomic_load_explicit(&timing_modes[!thread->recording], memory_order_relaxed) &&
           gl_timer_joins_span(timing->timer);
}

#define TIMING_ENTER_WORK(thread, watch)                                                           \
    do {                                                                                           \
        if (!timing_joins_span(thread))                                                            \
            TIMING_ENTER(thread, watch);                                                           \
    } while (0)

void timing_end_sample(struct tracer_thread *thread);
void timing_collect(struct tracer_thread *thread, bool wait);

static inline void timing_leave(struct tracer_thread *thread)
{
    if (thread->context && thread->context->timing.carries)
        timing_end_sample(thread);
}

static inline void timing_after(struct tracer_thread *thread)
{
    const struct gl_timer *timer = thread->context ? thread->context->timing.timer : NULL;
    if (timer && gl_timer_due(timer))
        timing_collect(thread, false);
}

/* Round a call that may release the context, and so carry its last span. */
void timing_before_switch(struct tracer_thread *thread);
void timing_leave_switch(struct tracer_thread *thread);
void timing_after_switch(struct tracer_thread *thread);

#endif
