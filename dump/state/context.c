#include "state/context.h"

#include <stdlib.h>

#define MAX_CONTEXTS 8192U
/* Threads without a context get one of so many, under handles that no driver gives. */
#define STAND_INS 256U
#define STAND_IN_HANDLE (UINT64_MAX - STAND_INS)

void contexts_init(struct contexts *contexts)
{
    contexts->by_handle = MAP_OF(struct context *, MAX_CONTEXTS);
    contexts->spare.references = 1;
}

static void release(struct context *context)
{
    if (context && !--context->references)
        free(context);
}

static struct context *context_at(const struct contexts *contexts, uint32_t index)
{
    return *(struct context **)map_item(&contexts->by_handle, index);
}

void contexts_free(struct contexts *contexts)
{
    for (uint32_t thread = 0; thread < THREAD_LIMIT; thread++)
        release(contexts->current[thread]);
    for (uint32_t i = 0; i < contexts->by_handle.count; i++)
        release(context_at(contexts, i));
    map_free(&contexts->by_handle);
}

/* One that the trace never made shares its objects with all others of that kind. */
static struct context *obtain(struct contexts *contexts, uint64_t handle)
{
    struct context **known = map_find(&contexts->by_handle, handle);
    if (known)
        return *known;
    struct context *context = calloc(1, sizeof *context);
    known = context ? map_add(&contexts->by_handle, handle) : NULL;
    if (!known) {
        free(context);
        return &contexts->spare;
    }
    context->number = ++contexts->count;
    context->references = 1;
    return *known = context;
}

static void forget(struct contexts *contexts, uint64_t handle)
{
    struct context **known = map_find(&contexts->by_handle, handle);
    if (known)
        release(*known);
    map_remove(&contexts->by_handle, handle);
}

void contexts_add(struct contexts *contexts, uint64_t handle, uint64_t shared)
{
    /* eglTerminate and XCloseDisplay end contexts too, and their handles come again. */
    forget(contexts, handle);
    struct context *context = obtain(contexts, handle);
    context->share_group = shared ? obtain(contexts, shared)->share_group : context->number;
}

void contexts_remove(struct contexts *contexts, uint64_t handle, struct passes *passes)
{
    struct context **known = map_find(&contexts->by_handle, handle);
    if (known)
        passes_end_context(passes, &(*known)->passes);
    forget(contexts, handle);
}

struct context *contexts_make_current(struct contexts *contexts, uint32_t thread, uint64_t handle)
{
    struct context *context =
        obtain(contexts, handle ? handle : STAND_IN_HANDLE + thread % STAND_INS);
    struct context **current = &contexts->current[thread_within_limit(thread)];
    context->references++;
    release(*current);
    return *current = context;
}

void contexts_end(struct contexts *contexts, struct passes *passes)
{
    for (uint32_t i = 0; i < contexts->by_handle.count; i++)
        passes_end_context(passes, &context_at(contexts, i)->passes);
}
