/* Which Xlib display lies beneath an EGL one. */
#ifndef WRAPPERS_DRAWABLES_EGL_DISPLAYS_H
#define WRAPPERS_DRAWABLES_EGL_DISPLAYS_H

#include "thread.h"

/* NULL if it is none, or one that EGL opened for itself. */
void *egl_display_native(void *display);

/* A hook. A platform of 0 is not said, as in eglGetDisplay. */
void egl_display_after_get(struct tracer_thread *thread, unsigned platform, uint64_t native,
                           void *display);

#endif
