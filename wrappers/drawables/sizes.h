/*
 * Records the size of each drawable.
 *
 * A window's size is looked at wherever a driver would: when it is made current, at a viewport of a
 * new size, and at a frame's first draw and its end.
 */
#ifndef WRAPPERS_DRAWABLES_SIZES_H
#define WRAPPERS_DRAWABLES_SIZES_H

#include "drawables/table.h"

/* Only while capturing, and with a context. */
void drawable_before_first_draw(struct tracer_thread *thread);
void drawable_before_present(struct tracer_thread *thread, uint64_t handle, bool from_front);

/* Hooks. native is the X window or pixmap beneath; a platform window gives its address. */
void drawable_after_create(struct tracer_thread *thread, enum tracer_platform platform,
                           void *display, uint64_t handle, uint64_t native,
                           enum drawable_kind kind);
void drawable_after_create_platform_window(struct tracer_thread *thread, void *display,
                                           uint64_t handle, const void *native);
void drawable_before_destroy(struct tracer_thread *thread, uint64_t handle);
void drawable_before_glx_make_current(struct tracer_thread *thread, void *display, uint64_t draw,
                                      uint64_t read);
void drawable_before_viewport(struct tracer_thread *thread, int width, int height);
void drawable_after_present(struct tracer_thread *thread);

#endif
