/*
 * Decides which calls end a frame: a swap, and whatever else shows a new picture. Those are a flush
 * after drawing to the front buffer of a window or to a pixmap, a copy of the back buffer, and
 * glFrameTerminatorGREMEDY. One picture is one frame, however many of these follow it.
 */
#ifndef WRAPPERS_DRAWABLES_PRESENTS_H
#define WRAPPERS_DRAWABLES_PRESENTS_H

#include "gl/api.h"
#include "part.h"

/* The part's context_bound. */
void present_learn_buffering(struct tracer_thread *thread);
void present_note_drawing(struct tracer_thread *thread);

/* Hooks. */
static inline void present_before_draw(struct tracer_thread *thread)
{
    if (__builtin_expect(!thread->drawing, 0))
        present_note_drawing(thread);
}

void present_after_change_of_target(struct tracer_thread *thread);
void present_after_draw_buffer(struct tracer_thread *thread, GLenum buffer);
void present_after_draw_buffers(struct tracer_thread *thread, GLsizei count, const GLenum *buffers);
void present_after_pop_attrib(struct tracer_thread *thread);

/* Each of these sets thread->ends_frame. */
void present_before_swap(struct tracer_thread *thread, uint64_t surface);
void present_before_flush(struct tracer_thread *thread);
void present_before_copy(struct tracer_thread *thread, uint64_t surface);
void present_before_terminator(struct tracer_thread *thread);

#endif
