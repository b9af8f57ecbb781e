#include "midrun/midrun.h"

#include <signal.h>

#include "capture/restart.h"
#include "drawables/sizes.h"
#include "gl/snapshot.h"
#include "settings.h"
#include "trace/thread.h"
#include "warn.h"

#define MOST_SURFACES 64
#define EVENT_WORDS (64 + TRACE_POINTER_WORDS)

/* Those whose contents the stretch has. */
static struct {
    pthread_mutex_t lock;
    uint32_t stretch;
    size_t count;
    uint64_t handles[MOST_SURFACES];
} surfaces = {.lock = PTHREAD_MUTEX_INITIALIZER};

static uint32_t *begin_event(void *unused, enum gl_id id)
{
    (void)unused;
    return tracer_event_begin(&tracer_this_thread, id, EVENT_WORDS);
}

static uint32_t *put_data(void *unused, uint32_t *cursor, const void *bytes, size_t size)
{
    (void)unused;
    return trace_lane_put_data(&tracer_this_thread.lane, cursor, bytes, size);
}

static void commit_event(void *unused, uint32_t *cursor)
{
    (void)unused;
    trace_lane_commit_event(&tracer_this_thread.lane, cursor, 0);
}

static void note_loss(void *unused, const char *what)
{
    (void)unused;
    tracer_note_once(TRACE_NOTE_NOT_CAPTURED, "%s", what);
}

static void charge_mending(void *unused, bool begins)
{
    (void)unused;
    struct tracer_thread *thread = &tracer_this_thread;
    if (begins)
        thread->context->ledger->mending_begun = trace_lane_own_begin(&thread->lane);
    else
        trace_lane_own_end(&thread->lane, thread->context->ledger->mending_begun);
}

static const struct gl_snapshot_host host = {.begin = begin_event,
                                             .put_data = put_data,
                                             .commit = commit_event,
                                             .lose = note_loss,
                                             .mending = charge_mending};

void midrun_context_created(struct tracer_context *context, const struct tracer_context *partner)
{
    if (tracer_settings.mode != TRACER_MODE_FULL)
        return;
    uint32_t stretch = tracer_this_thread.recording ? tracer_stretch() : 0;
    if (!(context->ledger = gl_ledger_create(&host, partner ? partner->ledger : NULL, stretch)))
        note_loss(NULL, "a context for which memory ran out");
}

bool midrun_must_wait(const struct tracer_thread *thread)
{
    const struct tracer_context *context = thread->context;
    return context && context->ledger &&
           (context->shadow.is_in_block || context->shadow.is_compiling);
}

static bool meet_surface(uint64_t handle, uint32_t stretch)
{
    pthread_mutex_lock(&surfaces.lock);
    if (surfaces.stretch != stretch)
        surfaces.count = 0;
    surfaces.stretch = stretch;
    size_t place = 0;
    while (place < surfaces.count && surfaces.handles[place] != handle)
        place++;
    bool is_new = place == surfaces.count && place < MOST_SURFACES;
    if (is_new)
        surfaces.handles[surfaces.count++] = handle;
    pthread_mutex_unlock(&surfaces.lock);
    return is_new;
}

static void take(struct tracer_thread *thread, bool was_current)
{
    struct gl_ledger *ledger = midrun_ledger(thread);
    if (!ledger || !tracer_has_gap())
        return;
    struct gl_snapshot_request request = {tracer_stretch(), was_current, 0, 0};
    bool is_due = gl_snapshot_is_due(ledger, request.stretch);
    bool has_new_surface = thread->draw_surface && thread->draw_surface == thread->read_surface &&
                           meet_surface(thread->draw_surface, request.stretch);
    if (!is_due && !has_new_surface)
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    thread->recording = thread->capturing = true;
    drawable_before_first_draw(thread);
    if (has_new_surface) {
        request.surface_width = drawable_current(thread).width;
        request.surface_height = drawable_current(thread).height;
    }
    if (!gl_snapshot_take(ledger, request))
        note_loss(NULL, "a context that was made current in the midst of a display list");
    if (is_due)
        capture_mappings_restart(thread->context);
    trace_thread_release_signals(&signals);
    trace_lane_own_end(&thread->lane, begun);
}

void midrun_catch_up(struct tracer_thread *thread)
{
    take(thread, true);
}

void midrun_leave(struct tracer_thread *thread)
{
    struct gl_ledger *ledger = tracer_awaits_snapshot() ? midrun_ledger(thread) : NULL;
    if (ledger)
        gl_snapshot_leave(ledger);
}

void midrun_keep_call(struct tracer_thread *thread)
{
    if (!thread->recording && tracer_awaits_snapshot())
        thread->capturing = true;
}

/* A list may leave a glBegin open. */
void midrun_after_end_list(struct tracer_thread *thread)
{
    if (thread->context && thread->context->ledger)
        gl_ledger_on_end_list(thread->context->ledger);
}

static void on_context_bound(struct tracer_thread *thread)
{
    if (thread->context->ledger)
        thread->context->ledger->is_es = thread->context->caps.es;
    if (thread->resting_gate)
        take(thread, false);
    else
        midrun_leave(thread);
}

static void on_context_free(struct tracer_context *context)
{
    gl_ledger_destroy(context->ledger);
}

static void on_fork(void)
{
    surfaces.lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
}

const struct tracer_part midrun_part = {
    .context_bound = on_context_bound, .context_free = on_context_free, .forked = on_fork};
