#include "state/thread.h"

#include "play/pointers.h"
#include "play/workers.h"
#include "state/handles.h"

struct replay_thread *replay_thread_obtain(struct replay *replay, uint32_t number)
{
    struct replay_thread *thread = handle_find(&replay->threads, number);
    if (!thread && (thread = handle_create(&replay->threads, number, sizeof *thread)))
        thread->number = number;
    return thread;
}

static bool uses(const struct replay_thread *thread, const struct replay_surface *surface)
{
    return surface && (thread->draw == surface || thread->read == surface);
}

static void unbind(void *data)
{
    struct replay_thread *thread = data;
    if (thread->bound)
        winsys_make_current(thread->context->winsys, NULL, NULL, NULL);
    thread->bound = false;
}

/* GLX lets threads draw to one window at once; EGL does not, so there they take turns. */
static void take_surfaces_from_others(struct replay *replay)
{
    struct replay_thread *self = replay->thread;
    for (uint32_t i = 0; i < replay->threads.count; i++) {
        struct replay_thread *other = handle_at(&replay->threads, i);
        if (other != self && other->bound && (uses(other, self->draw) || uses(other, self->read))) {
            replay_workers_call(replay->workers, other->worker, unbind, other);
            other->stale = true;
        }
    }
}

static void bind(struct replay *replay)
{
    struct replay_thread *thread = replay->thread;
    struct replay_context *context = thread->context;
    if (replay->settings->headless)
        take_surfaces_from_others(replay);
    thread->stale = false;
    if (!winsys_make_current(context->winsys, context->real,
                             thread->draw ? thread->draw->real : NULL,
                             thread->read ? thread->read->real : NULL)) {
        unbind(thread);
        replay->context = NULL;
        replay_problem(replay, PROBLEM_REFUSED, "the driver would not make the context current");
        return;
    }
    thread->bound = true;
    replay_pointers_recheck(replay);
    replay->context = context;
    if (!context->features)
        replay_context_meet(replay, context);
}

void replay_thread_enter(struct replay *replay, struct replay_thread *thread)
{
    replay->thread = thread;
    replay_pointers_recheck(replay);
    if (thread->stale) {
        unbind(thread);
        bind(replay);
    }
    replay->context = thread->bound ? thread->context : NULL;
}

void replay_thread_surface_changed(struct replay *replay, const struct replay_surface *surface)
{
    for (uint32_t i = 0; i < replay->threads.count; i++) {
        struct replay_thread *thread = handle_at(&replay->threads, i);
        thread->stale |= thread->bound && uses(thread, surface);
    }
    replay_thread_enter(replay, replay->thread);
}

static void prepare_to_release(struct replay *replay)
{
    replay_builds_examine(replay);
    struct gl_timer *timer = replay->context ? replay->context->timer : NULL;
    if (!timer)
        return;
    uint64_t begun = replay_own_begin(replay);
    if (gl_timer_on_release(timer))
        gl_timer_end(timer, replay_sample_tag(replay));
    gl_timer_collect(timer);
    replay_own_end(replay, begun);
}

void replay_thread_drain_timer(struct replay *replay, const struct replay_context *context)
{
    uint64_t begun = replay_own_begin(replay);
    struct replay_thread *thread = replay->thread;
    thread->stale = thread->bound;
    unbind(thread);
    if (winsys_make_current(context->winsys, context->real, NULL, NULL)) {
        gl_timer_drain(context->timer);
        winsys_make_current(context->winsys, NULL, NULL, NULL);
    } else {
        replay_problem(replay, PROBLEM_WARNING, "a context's last GPU times may be missing");
    }
    replay_thread_enter(replay, thread);
    replay_own_end(replay, begun);
}

static void drop_references(struct replay *replay, const struct replay_thread *held)
{
    replay_context_unreference(replay, held->context);
    replay_surface_unreference(held->draw);
    replay_surface_unreference(held->read);
}

void replay_thread_release(struct replay *replay)
{
    struct replay_thread *thread = replay->thread;
    prepare_to_release(replay);
    unbind(thread);
    drop_references(replay, thread);
    thread->context = replay->context = NULL;
    thread->draw = thread->read = NULL;
    thread->stale = false;
}

static struct replay_context *find_context(struct replay *replay, enum winsys_platform platform,
                                           uint64_t handle)
{
    if (!handle_find(&replay->contexts, handle)) {
        replay_problem(replay, PROBLEM_WARNING, "the trace does not show this context being made");
        replay_context_create(replay, platform, handle, 0, &(struct winsys_profile){0});
    }
    return handle_find(&replay->contexts, handle);
}

void replay_thread_make_current(struct replay *replay, enum winsys_platform platform,
                                uint64_t handle, uint64_t draw, uint64_t read)
{
    struct replay_thread *thread = replay->thread;
    struct replay_context *context = handle ? find_context(replay, platform, handle) : NULL;
    if (!context) {
        if (thread->context && thread->context->origin.platform == platform)
            replay_thread_release(replay);
        return;
    }
    if (!context->real) {
        const struct replay_surface *surface = handle_find(&replay->surfaces, draw);
        context->profile.for_pbuffer = surface && surface->kind == WINSYS_PBUFFER;
    }
    replay_context_realize(replay, context);
    if (context != thread->context)
        prepare_to_release(replay);
    if (!context->real || (thread->context && thread->context->winsys != context->winsys))
        unbind(thread);

    struct replay_thread before = *thread;
    context->references++;
    thread->context = context;
    thread->draw = draw && context->real ? replay_surface_acquire(replay, draw, context) : NULL;
    thread->read = read && context->real ? replay_surface_acquire(replay, read, context) : NULL;
    thread->stale = false;
    replay->context = NULL;
    if (context->real)
        bind(replay);
    drop_references(replay, &before);
}
