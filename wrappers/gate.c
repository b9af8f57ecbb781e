#include "gate.h"

#include <errno.h>

#include "backlog/backlog.h"
#include "messages/messages.h"
#include "midrun/midrun.h"
#include "recording.h"
#include "settings.h"
#include "warn.h"

/* A frame further off than this is taken to be on another stack, such as a signal handler's. */
#define SAME_STACK_BYTES (1U << 20)

_Atomic uintptr_t tracer_epoch = 1;

void tracer_gate_new_epoch(void)
{
    tracer_epoch += 2;
}

void tracer_gate_abandon(struct tracer_thread *thread)
{
    if (thread->attached)
        trace_lane_abandon(&thread->lane);
    thread->details = (struct trace_lane_details){0};
    thread->gate = 0;
}

__attribute__((noinline)) static void catch_up(struct tracer_thread *thread, uintptr_t frame)
{
    int saved = errno;
    if (thread->orphaned)
        tracer_thread_forget_lane(thread);
    thread->gate = frame;
    thread->epoch = tracer_epoch;
    if (tracer_recording_prepare() && !thread->attached)
        tracer_thread_attach(thread);
    bool records = thread->attached && tracer_records_calls();
    if (thread->attached && midrun_must_wait(thread) && !tracer_recording_is_over()) {
        /* It goes on as it was, and comes here again at its next call. */
        thread->epoch = 0;
    } else {
        thread->resting_gate = records ? thread->epoch : 0;
        if (records) {
            trace_lane_record_as_events(&thread->lane, false);
            midrun_catch_up(thread);
            backlog_record(thread);
            messages_record(thread);
        } else if (thread->attached) {
            midrun_leave(thread);
        }
    }
    thread->gate = 0;
    errno = saved;
}

bool tracer_gate_admit(struct tracer_thread *thread, uintptr_t frame, bool hooked)
{
    if (tracer_gate_is_inside(thread)) {
        /* A nested call lies deeper in the stack; any other follows a longjmp or a throw. */
        if (frame - thread->gate > SAME_STACK_BYTES)
            return false;
        tracer_gate_abandon(thread);
    }
    if (!thread->resting_gate)
        tracer_count_unrecorded_call();
    if (thread->epoch != atomic_load_explicit(&tracer_epoch, memory_order_relaxed))
        catch_up(thread, frame);

    bool keeps = !thread->resting_gate && thread->attached && midrun_keeps_all(thread);
    trace_lane_record_as_events(&thread->lane, keeps);
    thread->recording = thread->resting_gate || keeps;
    thread->capturing = thread->recording && tracer_settings.mode == TRACER_MODE_FULL;
    if (!thread->recording && !(hooked && thread->attached))
        return false;
    thread->gate = frame;
    return true;
}

static uint64_t do_nothing(void)
{
    return 0;
}

gl_function tracer_gate_find_driver(enum gl_id call)
{
    int saved = errno;
    struct trace_lane *lane = &tracer_this_thread.lane;
    uint64_t begun = trace_lane_own_begin(lane);
    gl_function function = gl_entry_resolve(call);
    if (!function) {
        tracer_warn("%s was called, but no loaded library has it", gl_command_name(call));
        function = (gl_function)do_nothing;
    }
    trace_lane_own_end(lane, begun);
    errno = saved;
    return function;
}
