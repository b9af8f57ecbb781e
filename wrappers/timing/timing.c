#include "timing/timing.h"

#include "gl/state.h"
#include "gl/threaded.h"
#include "markers/markers.h"
#include "settings.h"
#include "trace/notes.h"
#include "warn.h"

/*
 * Nothing tells whether a released context will come back, and waiting for its results each time
 * would stall a program that switches in every frame. So releases wait only until a context has
 * used up both allowances.
 */
#define RELEASE_WAITS 16
#define RELEASE_WAIT_NS 50000000

_Atomic uint8_t timing_modes[2];

/* By mode: why the latest context can give no times. */
static _Atomic(const char *) obstacles[GL_TIMER_OFF + 1];

/*
 * Once the driver has released a context, another thread may take it. So its last span is ended
 * and collected before the call, and the sample waits here until the call is committed.
 */
static _Thread_local struct context_switch {
    bool switching;
    bool collected;
    uint64_t ticket;
    struct trace_gpu_sample sample;
} context_switch __attribute__((tls_model("initial-exec")));

enum gl_timer_mode timing_mode(void)
{
    return timing_modes[0];
}

static void set_mode(enum gl_timer_mode mode)
{
    timing_modes[0] = mode;
    /* In the frames mode, a span opens at a call that is not recorded. */
    timing_modes[1] = tracer_settings.mode == TRACER_MODE_FRAMES ? mode : GL_TIMER_OFF;
    tracer_note(TRACE_NOTE_GPU_MODE, "%s", gl_timer_mode_names[mode]);
}

static bool needs_calls(enum gl_timer_mode mode)
{
    return tracer_settings.mode == TRACER_MODE_FRAMES && mode != GL_TIMER_FRAME &&
           mode != GL_TIMER_OFF;
}

const char *timing_choose_mode(enum gl_timer_mode mode)
{
    if (mode == GL_TIMER_AUTO && needs_calls(mode))
        mode = GL_TIMER_FRAME;
    if (needs_calls(mode))
        return "GLXTRACE_MODE=frames records no calls, so only frame and off can be used";
    const char *obstacle = obstacles[mode];
    if (!obstacle && mode != timing_mode())
        set_mode(mode);
    return obstacle;
}

static void start(void)
{
    enum gl_timer_mode mode = tracer_setting_choice("GLXTRACE_GPU", gl_timer_mode_names);
    set_mode(needs_calls(mode) ? GL_TIMER_FRAME : mode);
}

static void drop_open_bracket(struct timing_context *timing)
{
    if (timing->carries)
        gl_timer_end(timing->timer, GL_TIMER_NO_TAG);
    timing->carries = false;
}

void timing_follow_mode(struct timing_context *timing, enum gl_timer_mode mode)
{
    drop_open_bracket(timing);
    timing->mode = mode;
    const char *obstacle = gl_timer_set_mode(timing->timer, mode);
    if (obstacle)
        tracer_warn("GPU times are not measured: %s", obstacle);
}

static void take_samples(void *data, const struct trace_gpu_sample *samples, size_t count)
{
    struct tracer_context *context = data;
    if (MARKERS_ARE_ON)
        markers_add_samples(context, samples, count);
    if (samples[count - 1].call == context_switch.ticket) {
        context_switch.sample = samples[--count];
        context_switch.collected = true;
    }
    if (count)
        trace_lane_gpu_samples(&tracer_this_thread.lane, samples, count);
}

/* Asking for a result flushes, which such a context has asked not to be when it is released. */
static bool releases_without_flush(const struct gl_caps *caps)
{
    return gl_state_has(caps, GL_STATE_NEVER, GL_STATE_NEVER, "GL_KHR_context_flush_control") &&
           gl_state_integer(GL_CONTEXT_RELEASE_BEHAVIOR) == GL_NONE;
}

static void take_note(void *data, const char *key, const char *value)
{
    (void)data;
    tracer_note(key, "%s", value);
}

static void create_timer(struct tracer_thread *thread)
{
    struct tracer_context *context = thread->context;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    gl_caps_read(&context->caps);
    struct gl_timer *timer =
        gl_timer_create(&context->caps, context->number, take_samples, context);
    for (int mode = 0; timer && mode <= GL_TIMER_OFF; mode++)
        obstacles[mode] = gl_timer_set_mode(timer, mode);
    context->timing = (struct timing_context){
        .timer = timer, .mode = GL_TIMER_OFF, .holds_work = releases_without_flush(&context->caps)};
    if (timer)
        gl_timer_set_note(timer, take_note);
    else
        tracer_warn("GPU times are not measured: out of memory");
    const char *threaded = gl_driver_threaded();
    if (threaded)
        tracer_note_once(TRACE_NOTE_DRIVER_THREADED, "%s", threaded);
    own_time_end(thread, begun, OWN_TIME_GPU_TIMER);
}

static void free_timer(struct tracer_context *context)
{
    gl_timer_destroy(context->timing.timer);
    context->timing.timer = NULL;
}

static uint64_t take_ticket(struct tracer_thread *thread)
{
    uint64_t ticket = trace_lane_ticket(&thread->lane);
    if (MARKERS_ARE_ON)
        markers_add_ticket(thread->context, ticket,
                           gl_timer_mode_in_use(thread->context->timing.timer) == GL_TIMER_FRAME);
    return ticket;
}

void timing_end_sample(struct tracer_thread *thread)
{
    struct timing_context *timing = &thread->context->timing;
    if (!thread->recording) {
        drop_open_bracket(timing);
        return;
    }
    timing->carries = false;
    thread->details.ticket = take_ticket(thread);
    gl_timer_end(timing->timer, thread->details.ticket);
    if (timing->mode != GL_TIMER_OFF)
        own_time_end(thread, timing->own_begun + trace_lane_call_ticks(&thread->lane),
                     OWN_TIME_GPU_TIMER);
}

void timing_collect(struct tracer_thread *thread, bool wait)
{
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    (wait ? gl_timer_drain : gl_timer_collect)(thread->context->timing.timer);
    MARKERS_IF_ON(thread, markers_write_samples);
    own_time_end(thread, begun, OWN_TIME_GPU_TIMER);
}

static void release(struct tracer_thread *thread, bool for_good)
{
    struct timing_context *timing = &thread->context->timing;
    if (!timing->timer)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    drop_open_bracket(timing);
    if (context_switch.switching && thread->recording && gl_timer_on_release(timing->timer)) {
        context_switch.ticket = take_ticket(thread);
        gl_timer_end(timing->timer, context_switch.ticket);
    }
    own_time_end(thread, begun, OWN_TIME_GPU_TIMER);
    if (!gl_timer_has_pending(timing->timer) || (timing->holds_work && !for_good))
        return;
    uint64_t start_ns = trace_monotonic_ns();
    timing_collect(thread, for_good || timing->releases < RELEASE_WAITS ||
                               timing->release_ns < RELEASE_WAIT_NS);
    timing->releases++;
    timing->release_ns += trace_monotonic_ns() - start_ns;
}

void timing_before_switch(struct tracer_thread *thread)
{
    (void)thread;
    context_switch = (struct context_switch){.switching = true};
}

void timing_leave_switch(struct tracer_thread *thread)
{
    if (context_switch.ticket)
        thread->details.ticket = context_switch.ticket;
}

void timing_after_switch(struct tracer_thread *thread)
{
    if (context_switch.collected)
        trace_lane_gpu_samples(&thread->lane, &context_switch.sample, 1);
    context_switch = (struct context_switch){0};
}

const struct tracer_part timing_part = {.start = start,
                                        .context_first_use = create_timer,
                                        .context_releasing = release,
                                        .context_free = free_timer};
