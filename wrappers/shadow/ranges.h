/* The buffer bindings that have an index, and the transform feedback objects that hold some. */
#ifndef WRAPPERS_SHADOW_RANGES_H
#define WRAPPERS_SHADOW_RANGES_H

#include "shadow/buffers.h"

/* False if memory ran out. */
bool shadow_ranges_start(struct tracer_context *context);
void shadow_ranges_free(struct tracer_context *context);
void shadow_ranges_forget(struct tracer_context *context);
void shadow_feedback_forget(struct tracer_context *context);
void shadow_ranges_unbind(struct tracer_context *context, struct shadow_ref deleted);

bool shadow_may_feed_back(struct tracer_context *context);
/* index is below the target's `used`. */
struct shadow_indexed *shadow_indexed(struct tracer_context *context, enum gl_binding binding,
                                      GLuint index);
struct shadow_range shadow_ask_range(struct tracer_context *context, enum gl_binding binding,
                                     GLuint index);

/* Hooks. A whole buffer has a size of SHADOW_TO_THE_END, or NULL for its offsets and sizes. */
void shadow_range_bound(struct tracer_thread *thread, GLenum target, GLuint index, GLuint name,
                        int64_t offset, int64_t size);
void shadow_ranges_bound(struct tracer_thread *thread, GLenum target, GLuint first, GLsizei count,
                         const GLuint *names, const GLintptr *offsets, const GLsizeiptr *sizes);
void shadow_feedback_range_set(struct tracer_thread *thread, GLuint feedback, GLuint index,
                               GLuint name, int64_t offset, int64_t size);
void shadow_feedback_bound(struct tracer_thread *thread, GLenum target, GLuint name);
void shadow_feedback_switched(struct tracer_thread *thread, bool is_on);
void shadow_feedbacks_created(struct tracer_thread *thread, GLsizei count, const GLuint *names);
void shadow_feedbacks_deleted(struct tracer_thread *thread, GLsizei count, const GLuint *names);

#endif
