#include "thread.h"

#include <errno.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "context.h"
#include "gate.h"
#include "recording.h"
#include "trace/notes.h"
#include "warn.h"

#define UNKNOWN_CONTEXT_CHECKS 64

/* The C++ ABI's thread_local destructors. In exit() they run before any atexit handler, and so
 * before the driver takes itself apart. */
int __cxa_thread_atexit_impl(void (*destructor)(void *), void *argument, void *library);
extern void *__dso_handle __attribute__((visibility("hidden")));

_Thread_local struct tracer_thread tracer_this_thread;

static pthread_key_t lane_key;
static pthread_once_t lane_key_once = PTHREAD_ONCE_INIT;

static void begin_ending(void *argument)
{
    struct tracer_thread *thread = argument;
    thread->ending = true;
    tracer_recording_check_process();
    if (tracer_gate_is_inside(thread)) {
        /* From a signal or X error handler: the driver is in no state to be asked anything. */
        tracer_gate_abandon(thread);
    } else if (thread->attached && !thread->orphaned && tracer_gate_enter(thread, true)) {
        tracer_context_settle(thread);
        tracer_gate_leave(thread);
    }
}

/* The program's own key destructors may call GL, so this one waits a round for them. */
static void close_lane(void *round)
{
    struct tracer_thread *thread = &tracer_this_thread;
    if (round == thread) {
        pthread_setspecific(lane_key, &lane_key);
        return;
    }
    if (!thread->attached)
        return;
    tracer_context_left_behind(thread);
    trace_lane_close(&thread->lane);
    tracer_thread_forget_lane(thread);
}

static void create_lane_key(void)
{
    pthread_key_create(&lane_key, close_lane);
}

void tracer_thread_attach(struct tracer_thread *thread)
{
    if (!trace_lane_open(&thread->lane, tracer_session())) {
        if (!tracer_recording_is_over())
            tracer_warn("too many threads use GL at once: the calls of some are not recorded");
        return;
    }
    thread->attached = true;
    if (!thread->errno_place) {
        thread->errno_place = &errno;
        __cxa_thread_atexit_impl(begin_ending, thread, &__dso_handle);
    }
    pthread_once(&lane_key_once, create_lane_key);
    pthread_setspecific(lane_key, thread);

    char name[16] = "";
    prctl(PR_GET_NAME, name);
    tracer_note(TRACE_NOTE_THREAD, "%u\t%d\t%s", thread->lane.thread, gettid(), name);
}

void tracer_thread_forget_lane(struct tracer_thread *thread)
{
    thread->lane = (struct trace_lane){0};
    thread->gate = thread->resting_gate = thread->epoch = 0;
    thread->attached = thread->orphaned = thread->recording = thread->capturing = false;
}

void tracer_thread_forked(struct tracer_thread *thread)
{
    if (thread->attached && tracer_gate_is_inside(thread) &&
        (thread->orphaned || trace_lane_orphan(&thread->lane))) {
        thread->orphaned = true;
        thread->resting_gate = thread->epoch = 0;
    } else {
        tracer_thread_forget_lane(thread);
    }
}

static void check_for_unknown_context(void)
{
    static _Atomic unsigned checks;
    if (checks >= UNKNOWN_CONTEXT_CHECKS)
        return;
    checks++;
    if (!GL_REAL(glGetString) || !GL_REAL(glGetString)(GL_VERSION))
        return;
    tracer_warn("a context was made current past the tracer, or not through GLX or EGL: its calls "
                "have no GPU times, pixels or vertices");
    tracer_note_once(TRACE_NOTE_UNREPLAYABLE, "the making of a context was not recorded");
}

void tracer_thread_after_work(struct tracer_thread *thread)
{
    if (!thread->context)
        check_for_unknown_context();
    if (thread->ending)
        tracer_context_settle(thread);
}
