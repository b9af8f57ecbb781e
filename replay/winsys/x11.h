/* The X windows and pixmaps under GLX and EGL surfaces. */
#ifndef REPLAY_WINSYS_X11_H
#define REPLAY_WINSYS_X11_H

#include "winsys/backend.h"

/* From here on an X error does not end the process. NULL on failure. */
Display *x11_open(struct trace_error *error);
/* Waits for the server, and tells whether there was an error since this was last asked. */
bool x11_failed(Display *display);

/* Makes the surface's native window, shown, or its pixmap. */
bool x11_native_create(Display *display, struct winsys_surface *surface, VisualID visual);
void x11_native_destroy(Display *display, struct winsys_surface *surface);
/* Gives the window the surface's size, and waits for the window manager to agree. */
bool x11_window_resize(Display *display, const struct winsys_surface *surface);
/* Raises the window if another has come over it. */
void x11_window_uncover(Display *display, const struct winsys_surface *surface);

#endif
