#include "shadow/client_stack.h"

#include <stdlib.h>
#include <string.h>

#include "gl/state.h"
#include "shadow/arrays.h"

struct shadow_saved {
    struct shadow_saved *below;
    GLint depth;
    GLbitfield groups;
    /* Drivers differ on what a pop makes of objects that were deleted meanwhile. */
    uint32_t deaths;
    struct shadow_client client;
    struct shadow_ref bound[GL_BINDING_COUNT];
    struct shadow_vertex_array *vertex_array;
    struct shadow_vertex_array contents;
    struct shadow_attribute attributes[SHADOW_SLOT_COUNT];
};

void shadow_client_start(struct tracer_context *context)
{
    gl_pixel_store_reset(&context->shadow.client.pixel_store);
    context->shadow.is_stack_unsure = !context->shadow.was_seen_created;
}

static void drop_top(struct shadow_context *shadow)
{
    struct shadow_saved *top = shadow->saved;
    shadow->saved = top->below;
    top->below = shadow->spare_saved;
    shadow->spare_saved = top;
}

void shadow_client_free(struct tracer_context *context)
{
    context->shadow.is_stack_unsure = true;
    while (context->shadow.saved)
        drop_top(&context->shadow);
    for (struct shadow_saved *spare; (spare = context->shadow.spare_saved); free(spare))
        context->shadow.spare_saved = spare->below;
}

void shadow_client_forget(struct tracer_context *context, GLbitfield groups)
{
    struct shadow_context *shadow = &context->shadow;
    if (groups & GL_CLIENT_PIXEL_STORE_BIT) {
        shadow->client.pixel_store.known = 0;
        shadow->bound[GL_BINDING_PACK] = shadow->bound[GL_BINDING_UNPACK] = SHADOW_UNSURE;
    }
    if (groups & GL_CLIENT_VERTEX_ARRAY_BIT) {
        shadow->client.is_unit_unsure = shadow->client.is_restart_unsure = true;
        shadow->bound[GL_BINDING_ARRAY] = SHADOW_UNSURE;
        shadow_arrays_forget(shadow->vertex_array);
        shadow->vertex_array = NULL;
    }
}

static uint32_t deaths_of(const struct tracer_context *context)
{
    return context->shadow.vertex_array_deaths + context->group->shadow.buffer_deaths;
}

/* A push that is not followed empties our stack, and a pop from that makes all of it unsure. */
void shadow_client_pushing(struct tracer_thread *thread, GLbitfield groups)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context || !context->caps.legacy) {
        if (thread->context)
            shadow_client_free(thread->context);
        return;
    }
    struct shadow_context *shadow = &context->shadow;
    if (!shadow->saved_limit)
        shadow->saved_limit = gl_state_integer(GL_MAX_CLIENT_ATTRIB_STACK_DEPTH);
    GLint depth = shadow->saved             ? shadow->saved->depth + 1
                  : shadow->is_stack_unsure ? gl_state_integer(GL_CLIENT_ATTRIB_STACK_DEPTH) + 1
                                            : 1;
    if (depth > shadow->saved_limit)
        return;
    struct shadow_vertex_array *object = shadow_vertex_array(context);
    size_t size =
        groups & GL_CLIENT_VERTEX_ARRAY_BIT ? object->count * sizeof *object->attributes : 0;
    struct shadow_saved *saved =
        shadow->spare_saved ? shadow->spare_saved : calloc(1, sizeof *saved);
    if (!saved) {
        shadow_client_free(context);
        return;
    }
    shadow->spare_saved = saved->below;
    saved->below = shadow->saved;
    saved->depth = depth;
    saved->groups = groups;
    saved->deaths = deaths_of(context);
    saved->client = shadow->client;
    saved->vertex_array = object;
    saved->contents = *object;
    memcpy(saved->bound, shadow->bound, sizeof saved->bound);
    if (size)
        memcpy(saved->attributes, object->attributes, size);
    shadow->saved = saved;
}

static void restore(struct shadow_context *shadow, const struct shadow_saved *saved)
{
    if (saved->groups & GL_CLIENT_PIXEL_STORE_BIT) {
        shadow->client.pixel_store = saved->client.pixel_store;
        shadow->bound[GL_BINDING_PACK] = saved->bound[GL_BINDING_PACK];
        shadow->bound[GL_BINDING_UNPACK] = saved->bound[GL_BINDING_UNPACK];
    }
    if (saved->groups & GL_CLIENT_VERTEX_ARRAY_BIT) {
        struct gl_pixel_store pixel_store = shadow->client.pixel_store;
        shadow->client = saved->client;
        shadow->client.pixel_store = pixel_store;
        shadow->bound[GL_BINDING_ARRAY] = saved->bound[GL_BINDING_ARRAY];
        /* An object's memory only grows, so it has room for what was saved. */
        struct shadow_vertex_array *object = shadow->vertex_array = saved->vertex_array;
        struct shadow_attribute *attributes = object->attributes;
        *object = saved->contents;
        object->attributes = attributes;
        if (object->count)
            memcpy(attributes, saved->attributes, object->count * sizeof *attributes);
    }
}

void shadow_client_popped(struct tracer_thread *thread)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context) {
        if (thread->context)
            shadow_client_free(thread->context);
        return;
    }
    const struct shadow_saved *saved = context->shadow.saved;
    if (saved && saved->deaths == deaths_of(context)) {
        restore(&context->shadow, saved);
    } else {
        shadow_client_forget(context, saved ? saved->groups : GL_CLIENT_ALL_ATTRIB_BITS);
        shadow_vertex_array(context);
    }
    if (saved)
        drop_top(&context->shadow);
}

void shadow_client_reset(struct tracer_thread *thread, GLbitfield groups)
{
    struct tracer_context *context = shadow_change(thread);
    if (context)
        shadow_client_forget(context, groups);
}
