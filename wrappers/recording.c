#include "recording.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

#include "context.h"
#include "flight/flight.h"
#include "gate.h"
#include "lookup/resolve.h"
#include "part.h"
#include "process/facts.h"
#include "process/last_thread.h"
#include "process/module_notes.h"
#include "process/run.h"
#include "schema/packed.h"
#include "settings.h"
#include "trace/thread.h"
#include "warn.h"

/* Guards the start, and each change between recording and not. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct recording {
    bool attempted;
    pid_t process;
    _Atomic(struct trace_session *) session;
    _Atomic uint64_t frames;
    _Atomic bool active;
    _Atomic bool pause_wanted;
    _Atomic bool failed;
    _Atomic bool finished;
    bool failure_told;
    _Atomic bool had_gap;
    _Atomic uint32_t stretch;
    char failure[sizeof(struct trace_error)];
} recording;

static _Atomic bool saw_a_call;
_Atomic int64_t tracer_calls_to_skip;

bool tracer_saw_a_call(void)
{
    return saw_a_call;
}

struct trace_session *tracer_session(void)
{
    return recording.session;
}

struct tracer_status tracer_status(void)
{
    return (struct tracer_status){.path = trace_session_path(recording.session),
                                  .frames = recording.frames,
                                  .recording = recording.active,
                                  .pause_wanted = recording.pause_wanted,
                                  .failed = recording.failed};
}

void tracer_want_pause(bool paused)
{
    recording.pause_wanted = paused;
}

bool tracer_records_calls(void)
{
    return recording.active && tracer_settings.mode != TRACER_MODE_FRAMES;
}

bool tracer_recording_is_over(void)
{
    return recording.failed || recording.finished;
}

static bool wants_frame(uint64_t frame)
{
    return frame >= tracer_settings.first_frame && frame <= tracer_settings.last_frame &&
           !recording.pause_wanted && !recording.failed && tracer_calls_to_skip <= 0;
}

static void leave_failure(const char *message)
{
    snprintf(recording.failure, sizeof recording.failure, "%s", message);
    recording.failed = true;
    tracer_gate_new_epoch();
}

static void tell_failure(void)
{
    if (!recording.failed || recording.failure_told)
        return;
    recording.failure_told = true;
    recording.active = false;
    tracer_say("%s; recording has stopped and the program runs on", recording.failure);
}

static void forget_in_child(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    recording = (struct recording){0};
    tracer_thread_forked(&tracer_this_thread);
    tracer_forget_mentions();
    tracer_modules_forget();
    tracer_context_forked();
    TRACER_TELL_PARTS(forked);
}

static struct trace_session *start_session(void)
{
    char path[PATH_MAX];
    struct trace_error error;
    struct trace_session_options options = {
        .path = path,
        .replace = tracer_setting_text("TRACE_FILE") != NULL,
        .run_id = tracer_run_id(),
        .schema = schema_packed,
        .swaps_only = tracer_settings.mode == TRACER_MODE_FRAMES,
        .spool_beside = tracer_setting_choice("GLXTRACE_SPOOL",
                                              (const char *const[]){"memory", "beside", NULL}),
        .keep = flight_read_settings(),
        .on_failure = leave_failure};
    struct trace_session *session =
        tracer_run_trace_path(path, &error) ? trace_session_start(&options, &error) : NULL;
    if (!session)
        tracer_say("%s; the program runs on, unrecorded", error.message);
    return session;
}

static void note_mode(void)
{
    const char *mode = tracer_mode_name(tracer_settings.mode);
    tracer_note(TRACE_NOTE_MODE, "%s", mode);
    if (flight_is_on())
        tracer_note(TRACE_NOTE_UNREPLAYABLE, "it was recorded with GLXTRACE_KEEP");
    else if (tracer_settings.mode != TRACER_MODE_FULL)
        tracer_note(TRACE_NOTE_UNREPLAYABLE, "it was recorded with GLXTRACE_MODE=%s", mode);
}

static void start(void)
{
    if (!atomic_exchange(&saw_a_call, true))
        pthread_atfork(NULL, NULL, forget_in_child);
    gl_entry_set_resolver(tracer_resolve);
    tracer_settings_read();

    struct trace_session *session = start_session();
    if (!session)
        return;
    recording.process = getpid();
    recording.session = session;
    recording.pause_wanted = tracer_settings.start_paused;
    tracer_calls_to_skip = (int64_t)tracer_settings.skipped_calls;
    recording.active = wants_frame(0);
    recording.stretch = recording.active;
    recording.had_gap = !recording.active;
    tracer_say("recording to %s", trace_session_path(session));
    tracer_run_announce(trace_session_path(session));

    tracer_facts_note_process();
    note_mode();
    tracer_context_note_inherited();
    tracer_note_early_warnings();
    tracer_modules_note_new();
    TRACER_TELL_PARTS(start);
    tracer_last_thread_watch();
}

bool tracer_recording_prepare(void)
{
    /* No GL call is a cancellation point, so opening files must not make one of it. */
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    pthread_mutex_lock(&lock);
    if (!recording.attempted) {
        recording.attempted = true;
        start();
    }
    tell_failure();
    pthread_mutex_unlock(&lock);
    trace_thread_release_signals(&signals);
    pthread_setcancelstate(cancellation, NULL);
    return recording.session != NULL;
}

void tracer_recording_check_process(void)
{
    if (recording.session && recording.process != getpid())
        forget_in_child();
}

void tracer_recording_finish(void)
{
    tracer_recording_check_process();
    struct trace_session *session = recording.session;
    if (!session)
        return;
    if (tracer_settings.first_frame > 0 && recording.frames <= tracer_settings.first_frame)
        tracer_warn("GLXTRACE_FRAMES starts at frame %" PRIu64 ", but the program showed %" PRIu64,
                    tracer_settings.first_frame, (uint64_t)recording.frames);
    tracer_modules_note_new();
    TRACER_TELL_PARTS(finish);
    recording.finished = true;
    trace_session_finish(session);
    tell_failure();
}

uint32_t tracer_stretch(void)
{
    return recording.stretch;
}

bool tracer_has_gap(void)
{
    return recording.had_gap;
}

static bool may_record_again(void)
{
    return !recording.failed && recording.frames <= tracer_settings.last_frame;
}

bool tracer_awaits_snapshot(void)
{
    return tracer_settings.mode == TRACER_MODE_FULL && may_record_again();
}

bool tracer_keeps_definitions(void)
{
    return tracer_settings.mode == TRACER_MODE_CALLS && may_record_again();
}

void tracer_before_swap(struct tracer_thread *thread, uint64_t surface)
{
    if (tracer_settings.mode == TRACER_MODE_FRAMES)
        thread->recording = recording.active;
    if (thread->recording)
        thread->details.surface = surface;
}

void tracer_apply_pause(void)
{
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    pthread_mutex_lock(&lock);
    uint64_t frame = recording.frames;
    bool wanted = wants_frame(frame);
    if (wanted != recording.active) {
        if (wanted) {
            recording.had_gap = true;
            recording.stretch++;
            trace_session_resume(recording.session, frame);
            if (tracer_settings.mode == TRACER_MODE_FULL)
                tracer_note(TRACE_NOTE_SNAPSHOT, "%" PRIu64, frame);
        }
        recording.active = wanted;
        tracer_gate_new_epoch();
    }
    pthread_mutex_unlock(&lock);
    trace_thread_release_signals(&signals);
}

void tracer_after_swap(struct tracer_thread *thread)
{
    if (thread->orphaned)
        return;
    uint64_t next = ++recording.frames;
    tracer_modules_note_new();
    TRACER_TELL_PARTS(frame_end, thread);
    if (wants_frame(next) != recording.active)
        tracer_apply_pause();
}
