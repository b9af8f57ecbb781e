/*
 * Records the pixels of textures that come from outside GL: X pixmaps and imported EGL images.
 *
 * Their owner may change them with no GL call. So each is read again whenever it is bound, and
 * while it stays bound, at the first draw after a flush or a frame. It is recorded if it has
 * changed.
 */
#ifndef WRAPPERS_FOREIGN_TEXTURES_H
#define WRAPPERS_FOREIGN_TEXTURES_H

#include "gl/entry.h"
#include "part.h"

#define FOREIGN_ACTIVE_UNIT UINT32_MAX

extern const struct tracer_part foreign_part;

/* The thread has a context, and is capturing. */
void foreign_refresh_bound(struct tracer_thread *thread);
void foreign_note_binding(struct tracer_thread *thread, GLuint unit, GLuint name);

/* Hooks. */
static inline void foreign_after_bind(struct tracer_thread *thread, GLuint unit, GLuint name)
{
    if (thread->context &&
        atomic_load_explicit(&thread->context->group->foreign.has_textures, memory_order_relaxed))
        foreign_note_binding(thread, unit, name);
}

void foreign_after_bind_several(struct tracer_thread *thread, GLuint first, GLsizei count,
                                const GLuint *names);
void foreign_after_delete(struct tracer_thread *thread, GLsizei count, const GLuint *names);
/* The texture bound to that target gets storage of its own again. */
void foreign_after_respecify(struct tracer_thread *thread, GLenum target, GLint level);

void foreign_after_create_pixmap(struct tracer_thread *thread, void *display, uint64_t handle,
                                 const int *attributes);
void foreign_after_bind_pixmap(struct tracer_thread *thread, void *display, uint64_t handle);
void foreign_before_release_pixmap(struct tracer_thread *thread, uint64_t handle);

void foreign_before_use_image(struct tracer_thread *thread, void *handle);
/* A target of 0 goes with a name, and a name of 0 with a target. */
void foreign_after_image_texture(struct tracer_thread *thread, GLenum target, GLuint name,
                                 void *handle);
/* For a call that takes pixels or memory which cannot be read. */
void foreign_note_unrecorded(struct tracer_thread *thread, enum gl_id call);

#endif
