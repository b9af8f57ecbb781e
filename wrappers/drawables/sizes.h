/*
 * Records the size of each drawable, and with GLXTRACE_CHECKSUMS the hash of each frame.
 *
 * To learn a window's size takes a round trip to the server. So it is asked for when a viewport of
 * a new size hints at a resize, and otherwise a few times a second; with checksums, at every swap.
 */
#ifndef WRAPPERS_DRAWABLES_SIZES_H
#define WRAPPERS_DRAWABLES_SIZES_H

#include "context.h"
#include "thread.h"

/* x_drawable is for GLX: what lies beneath the drawable. */
void drawable_after_create(struct tracer_thread *thread, enum tracer_platform platform,
                           void *display, uint64_t handle, uint32_t x_drawable, bool resizable);
void drawable_before_destroy(struct tracer_thread *thread, uint64_t handle);
void drawable_after_create_context(struct tracer_thread *thread);
void drawable_before_glx_make_current(struct tracer_thread *thread, void *display, uint64_t draw,
                                      uint64_t read);
void drawable_before_viewport(struct tracer_thread *thread, int width, int height);
void drawable_before_swap(struct tracer_thread *thread, uint64_t handle);
void drawable_after_swap(struct tracer_thread *thread);

#endif
