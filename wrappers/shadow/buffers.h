/* Buffer objects, and the bindings of glBindBuffer. */
#ifndef WRAPPERS_SHADOW_BUFFERS_H
#define WRAPPERS_SHADOW_BUFFERS_H

#include "shadow/shadow.h"

/* A buffer as a call names it: by a target, or by name if that is GL_NONE. */
struct shadow_buffer_id {
    GLenum target;
    GLuint name;
};

/* What a call that gives a buffer its storage says of it. Only a mutable one has a usage. */
struct shadow_storage {
    int64_t size;
    GLenum usage;
    GLbitfield flags;
};

void shadow_buffers_start(struct tracer_context *context);

static inline bool shadow_is_unsure(struct shadow_ref ref)
{
    return ref.serial == SHADOW_SERIAL_UNSURE;
}

static inline bool shadow_is_same(struct shadow_ref a, struct shadow_ref b)
{
    return a.name == b.name && a.serial == b.serial;
}

struct shadow_ref shadow_ref_look_up(struct tracer_context *context, GLuint name, bool may_create);

/*
 * For a name that a call binds: unsure if the call may refuse it. With may_create, the call makes
 * a buffer for a new name, where the profile allows that.
 */
static inline struct shadow_ref shadow_ref_of(struct tracer_context *context, GLuint name,
                                              bool may_create)
{
    struct shadow_ref ref = context->shadow.cached_names[name % SHADOW_CACHED_NAMES].ref;
    if (!name)
        return (struct shadow_ref){0, 0};
    uint32_t deaths =
        atomic_load_explicit(&context->group->shadow.buffer_deaths, memory_order_relaxed);
    if (SHADOW_UNLIKELY(ref.name != name || context->shadow.buffer_deaths != deaths))
        return shadow_ref_look_up(context, name, may_create);
    return ref;
}

/* For a name that the driver has given as bound. It is never unsure. */
struct shadow_ref shadow_ref_answered(struct tracer_context *context, GLuint name);
void shadow_note_shader_writable(struct tracer_context *context, GLuint name);

struct shadow_ref shadow_bound(struct tracer_context *context, enum gl_binding binding);

/* These need the lock, and the result lasts until a buffer is added or deleted. It may be NULL. */
struct shadow_buffer *shadow_buffer_of(struct tracer_context *context, struct shadow_ref ref);
struct shadow_ref shadow_ref_by_id(struct tracer_context *context, struct shadow_buffer_id id);

/* Of a buffer that is bound, or has been mapped. */
int64_t shadow_buffer_size(struct tracer_context *context, struct shadow_buffer *buffer,
                           struct shadow_buffer_id id);
int64_t shadow_ask_buffer_size(const struct gl_caps *caps, struct shadow_buffer_id id);

bool shadow_pointer_is_bound(struct tracer_context *context, enum gl_binding binding,
                             const void *pointer);

/* As gl_pointer_is_offset, for the wrappers. */
static inline bool shadow_pointer_is_offset(struct tracer_thread *thread, enum gl_binding binding,
                                            const void *pointer)
{
    return gl_address_is_low(pointer) || !shadow_caps(thread) ||
           shadow_pointer_is_bound(thread->context, binding, pointer);
}

/* Hooks. */
void shadow_buffers_created(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_buffers_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_buffer_allocated(struct tracer_thread *thread, struct shadow_buffer_id id,
                             struct shadow_storage storage);
void shadow_element_buffer_bound(struct tracer_context *context, struct shadow_ref ref);

static inline void shadow_buffer_bound(struct tracer_thread *thread, GLenum target, GLuint name)
{
    struct tracer_context *context = shadow_change(thread);
    enum gl_binding binding = gl_binding_of(target);
    if (!context || !(context->shadow.existing_bindings >> binding & 1))
        return;
    struct shadow_ref ref = shadow_ref_of(context, name, true);
    if (binding != GL_BINDING_ELEMENT)
        context->shadow.bound[binding] = ref;
    else if (context->shadow.vertex_array)
        context->shadow.vertex_array->elements = ref;
    else
        shadow_element_buffer_bound(context, ref);
}

#endif
