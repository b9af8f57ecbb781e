#include "context.h"

#include <pthread.h>
#include <stdlib.h>

#include "midrun/midrun.h"
#include "part.h"
#include "process/facts.h"
#include "process/module_notes.h"
#include "trace/notes.h"
#include "warn.h"

/* Guards the list, and each context's current, doomed and group count. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
/* Those that are not doomed: the driver may give a doomed one's handle to another. */
static struct tracer_context *contexts;
static uint32_t context_total;

static struct tracer_context *find(enum tracer_platform platform, const void *handle)
{
    struct tracer_context *context = contexts;
    while (context && (context->platform != platform || context->handle != handle))
        context = context->next;
    return context;
}

static struct tracer_context *add(enum tracer_platform platform, void *display, void *handle,
                                  const struct tracer_context *shared)
{
    struct tracer_context *context = calloc(1, sizeof *context);
    struct tracer_share_group *group = shared ? shared->group : calloc(1, sizeof *group);
    if (!context || !group) {
        free(context);
        free(shared ? NULL : group);
        tracer_warn("out of memory: a context's calls are recorded without times or data");
        return NULL;
    }
    *context = (struct tracer_context){.platform = platform,
                                       .display = display,
                                       .handle = handle,
                                       .number = context_total++,
                                       .group = group,
                                       .next = contexts};
    group->context_count++;
    midrun_context_created(context, shared);
    contexts = context;
    return context;
}

static void free_if_gone(struct tracer_context *context)
{
    if (!context->doomed || context->current)
        return;
    TRACER_TELL_PARTS(context_free, context);
    if (--context->group->context_count == 0) {
        TRACER_TELL_PARTS(group_free, context->group);
        free(context->group);
    }
    free(context);
}

void tracer_context_created(enum tracer_platform platform, void *display, void *handle,
                            void *shared)
{
    pthread_mutex_lock(&lock);
    struct tracer_context *context =
        add(platform, display, handle, shared ? find(platform, shared) : NULL);
    if (context)
        context->shadow.was_seen_created = true;
    pthread_mutex_unlock(&lock);
}

static bool is_named(const struct tracer_context *context, enum tracer_platform platform,
                     const void *display, const void *handle)
{
    /* A GLX context may be destroyed through any connection. */
    bool any_display = handle && platform == TRACER_GLX;
    return context->platform == platform && (!handle || context->handle == handle) &&
           (any_display || context->display == display);
}

void tracer_context_destroying(struct tracer_thread *thread, enum tracer_platform platform,
                               void *display, void *handle)
{
    if (thread->context && is_named(thread->context, platform, display, handle))
        tracer_context_settle(thread);

    pthread_mutex_lock(&lock);
    for (struct tracer_context **link = &contexts; *link;) {
        struct tracer_context *context = *link;
        if (!is_named(context, platform, display, handle)) {
            link = &context->next;
            continue;
        }
        *link = context->next;
        context->doomed = true;
        free_if_gone(context);
    }
    pthread_mutex_unlock(&lock);
}

/* Releasing one platform's context leaves the other's current. */
static bool keeps_context(const struct tracer_thread *thread, enum tracer_platform platform,
                          const void *handle)
{
    const struct tracer_context *context = thread->context;
    return context && (context->platform == platform ? context->handle == handle : !handle);
}

void tracer_context_switching(struct tracer_thread *thread, enum tracer_platform platform,
                              void *handle)
{
    if (thread->context && !keeps_context(thread, platform, handle))
        TRACER_TELL_PARTS(context_releasing, thread, thread->context->doomed || thread->ending);
}

void tracer_context_left_behind(struct tracer_thread *thread)
{
    if (!thread->context)
        return;
    pthread_mutex_lock(&lock);
    thread->context->current = false;
    free_if_gone(thread->context);
    pthread_mutex_unlock(&lock);
    thread->context = NULL;
}

static struct tracer_context *take(enum tracer_platform platform, void *display, void *handle)
{
    pthread_mutex_lock(&lock);
    struct tracer_context *context = find(platform, handle);
    if (!context)
        context = add(platform, display, handle, NULL);
    if (context) {
        context->current = true;
        context->display = display;
    }
    pthread_mutex_unlock(&lock);
    return context;
}

static void first_use(struct tracer_thread *thread)
{
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    thread->context->used = true;
    tracer_facts_note_driver();
    tracer_modules_note_new();
    TRACER_TELL_PARTS(context_first_use, thread);
    trace_lane_own_end(&thread->lane, begun);
}

void tracer_context_switched(struct tracer_thread *thread, enum tracer_platform platform,
                             void *display, void *handle)
{
    if (!keeps_context(thread, platform, handle)) {
        tracer_context_left_behind(thread);
        thread->context = handle ? take(platform, display, handle) : NULL;
    }
    if (!handle || !thread->context)
        return;
    if (!thread->context->used)
        first_use(thread);
    TRACER_TELL_PARTS(context_bound, thread);
}

void tracer_context_settle(struct tracer_thread *thread)
{
    if (thread->context)
        TRACER_TELL_PARTS(context_releasing, thread, true);
}

void tracer_context_forked(void)
{
    lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    /* The results in flight belong to calls of the parent's trace. */
    for (struct tracer_context *context = contexts; context; context = context->next)
        context->timing = (struct timing_context){0};
    if (tracer_this_thread.context)
        tracer_this_thread.context->timing = (struct timing_context){0};
}

void tracer_context_note_inherited(void)
{
    if (!contexts)
        return;
    tracer_note(TRACE_NOTE_WARNING, "contexts from before the fork give no GPU times");
    tracer_note(TRACE_NOTE_UNREPLAYABLE, "its contexts were made before a fork");
}
