/* Hooks that record the client memory and the watched mappings that a draw is about to read. */
#ifndef WRAPPERS_CAPTURE_DRAWS_H
#define WRAPPERS_CAPTURE_DRAWS_H

#include "capture/follow.h"
#include "capture/mappings.h"
#include "gl/indices.h"

/* One draw, or one of a multi-draw's. */
struct capture_draw {
    GLenum index_type; /* GL_NONE if it has no indices */
    int64_t count;
    int64_t first; /* the first vertex, or the base vertex */
    const void *indices;
    int64_t instances;
    uint32_t base_instance;
    const struct gl_span *promised; /* what the program says of its indices, or NULL */
};

/* This is all that a draw from plain buffer objects costs. */
static inline bool capture_draw_needs_look(const struct tracer_thread *thread)
{
    return __builtin_expect(thread->context && (thread->context->capture.may_draw_client ||
                                                capture_is_watching(thread)),
                            0);
}

void capture_draw(struct tracer_thread *thread, const struct capture_draw *draw);

static inline void capture_draw_arrays(struct tracer_thread *thread, GLint first, GLsizei count,
                                       GLsizei instances, GLuint base_instance)
{
    if (capture_draw_needs_look(thread))
        capture_draw(thread, &(struct capture_draw){GL_NONE, count, first, NULL, instances,
                                                    base_instance, NULL});
}

static inline void capture_draw_elements(struct tracer_thread *thread, GLsizei count, GLenum type,
                                         const void *indices, GLint base_vertex, GLsizei instances,
                                         GLuint base_instance)
{
    if (capture_draw_needs_look(thread) && type)
        capture_draw(thread, &(struct capture_draw){type, count, base_vertex, indices, instances,
                                                    base_instance, NULL});
}

static inline void capture_draw_range(struct tracer_thread *thread, GLuint start, GLuint end,
                                      GLsizei count, GLenum type, const void *indices,
                                      GLint base_vertex)
{
    if (capture_draw_needs_look(thread) && type)
        capture_draw(thread, &(struct capture_draw){type, count, base_vertex, indices, 1, 0,
                                                    &(struct gl_span){start, end}});
}

void capture_multi_draw_arrays(struct tracer_thread *thread, const GLint *firsts,
                               const GLsizei *counts, GLsizei draw_count);
/* base_vertices may be NULL. */
void capture_multi_draw_elements(struct tracer_thread *thread, const GLsizei *counts, GLenum type,
                                 const void *const *indices, GLsizei draw_count,
                                 const GLint *base_vertices);
/* type is GL_NONE for a draw without indices. */
void capture_draw_indirect(struct tracer_thread *thread, GLenum type, const void *indirect,
                           GLsizei draw_count, GLsizei stride);
/* For a draw whose vertex count only the GPU knows. */
void capture_draw_feedback(struct tracer_thread *thread);
void capture_array_element(struct tracer_thread *thread, GLint element);

void capture_run_shaders(struct tracer_thread *thread);

/* For work that reads no vertex array, or not yet: compute, glRect, glBegin, a list. */
static inline void capture_draw_other(struct tracer_thread *thread)
{
    if (capture_draw_needs_look(thread))
        capture_run_shaders(thread);
}

#endif
