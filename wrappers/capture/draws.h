/* Hooks that record the client memory and the watched mappings that a draw is about to read. */
#ifndef WRAPPERS_CAPTURE_DRAWS_H
#define WRAPPERS_CAPTURE_DRAWS_H

#include "capture/mappings.h"
#include "shadow/arrays.h"

/* The fields of these three are those of specs/draws.py. This is also one draw of the other two. */
struct capture_draw {
    int64_t count;
    int64_t first;
    GLenum index_type;
    const void *indices;
    int64_t instances;
    uint32_t base_instance;
    uint32_t start;
    uint32_t end;
};

struct capture_multi_draw {
    GLsizei draw_count;
    const GLsizei *counts;
    const GLint *firsts;
    GLenum index_type;
    const void *const *indices;
};

struct capture_indirect_draw {
    GLenum index_type;
    const void *indirect;
    GLsizei draw_count;
    GLsizei stride;
};

/* This is all that a draw from plain buffer objects costs. */
static inline bool capture_draw_needs_look(const struct tracer_thread *thread)
{
    return SHADOW_UNLIKELY(thread->context && (shadow_may_draw_client(thread->context) ||
                                               capture_is_watching(thread)));
}

/* A macro, so that the draw is put together only if it is looked at. */
#define CAPTURE_IF_NEEDED(thread, function, ...)                                                   \
    (capture_draw_needs_look(thread) ? function(thread, ##__VA_ARGS__) : (void)0)

void capture_draw_arrays(struct tracer_thread *thread, struct capture_draw draw);
void capture_draw_elements(struct tracer_thread *thread, struct capture_draw draw);
void capture_multi_draw_arrays(struct tracer_thread *thread, struct capture_multi_draw draws);
void capture_draw_indirect(struct tracer_thread *thread, struct capture_indirect_draw draws);
/* For a draw whose vertex count only the GPU knows. */
void capture_draw_feedback(struct tracer_thread *thread);
void capture_array_element(struct tracer_thread *thread, GLint element);
/* For work that reads no vertex array, or not yet: compute, glRect, glBegin, a list. */
void capture_run_shaders(struct tracer_thread *thread);

/* This one is needed also for indices in client memory. */
void capture_multi_draw_elements(struct tracer_thread *thread, struct capture_multi_draw draws);

#endif
