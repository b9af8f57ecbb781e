/* Vertex array objects. */
#ifndef WRAPPERS_SHADOW_ARRAYS_H
#define WRAPPERS_SHADOW_ARRAYS_H

#include "shadow/buffers.h"

/* As a hook's vertex array object or buffer: the one that is bound. */
#define SHADOW_BOUND UINT32_MAX

#define SHADOW_BIT(slot) ((uint64_t)1 << (slot))

/* False if memory ran out. */
bool shadow_arrays_start(struct tracer_context *context);
void shadow_arrays_free(struct tracer_context *context);
/* Makes all of an object's state unsure. It may be NULL. */
void shadow_arrays_forget(struct shadow_vertex_array *object);
void shadow_arrays_unbind(struct tracer_context *context, struct shadow_ref deleted);

struct shadow_vertex_array *shadow_ask_vertex_array(struct tracer_context *context);

/* The one that is bound; never NULL. */
static inline struct shadow_vertex_array *shadow_vertex_array(struct tracer_context *context)
{
    struct shadow_vertex_array *object = context->shadow.vertex_array;
    return SHADOW_UNLIKELY(!object) ? shadow_ask_vertex_array(context) : object;
}

/* This asks nothing. False only if no enabled array is in client memory. */
static inline bool shadow_may_draw_client(const struct tracer_context *context)
{
    const struct shadow_vertex_array *object = context->shadow.vertex_array;
    return !object || object->maybe_client & (object->enabled | object->unsure_enabled);
}

/* Hooks. object is the name of a vertex array object. */
void shadow_vertex_arrays_created(struct tracer_thread *thread, GLsizei count, const GLuint *names,
                                  bool exist);
void shadow_vertex_arrays_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_vertex_array_bound(struct tracer_thread *thread, GLuint object);
void shadow_elements_attached(struct tracer_thread *thread, GLuint object, GLuint buffer);
void shadow_client_unit_chosen(struct tracer_thread *thread, GLenum unit);

void shadow_format_set(struct tracer_thread *thread, GLuint object, GLuint index,
                       struct shadow_format format);

void shadow_arrays_interleaved(struct tracer_thread *thread, GLenum format, GLsizei stride,
                               uintptr_t pointer);
void shadow_attribute_binding_set(struct tracer_thread *thread, GLuint object, GLuint index,
                                  GLuint binding);
void shadow_divisor_set(struct tracer_thread *thread, GLuint object, GLuint binding,
                        GLuint divisor);
void shadow_vertex_buffer_bound(struct tracer_thread *thread, GLuint object, GLuint binding,
                                GLuint buffer, GLintptr offset, GLsizei stride);
void shadow_vertex_buffers_bound(struct tracer_thread *thread, GLuint object, GLuint first,
                                 GLsizei count, const GLuint *buffers, const GLintptr *offsets,
                                 const GLsizei *strides);
/* For a change of a form that has no hook of its own. */
void shadow_arrays_changed(struct tracer_thread *thread, GLuint object);

#endif
