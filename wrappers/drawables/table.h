/* What is known of the program's drawables and surfaces. From any thread. */
#ifndef WRAPPERS_DRAWABLES_TABLE_H
#define WRAPPERS_DRAWABLES_TABLE_H

#include "part.h"

enum drawable_kind {
    DRAWABLE_WINDOW,
    DRAWABLE_PIXMAP,
    DRAWABLE_PBUFFER
};

struct drawable {
    enum tracer_platform platform;
    void *display;
    uint64_t handle;
    enum drawable_kind kind;
    /* What lies beneath. An EGL surface has them only if it is a window of a known Xlib display. */
    void *x_display;
    uint32_t x_drawable;
    uint32_t texture_target; /* of a GLX pixmap */
    int width, height;       /* as last recorded; 0 before that */
};

extern const struct tracer_part drawable_part;

/* A copy. One that is unknown is taken for a plain window. */
struct drawable drawable_table_get(enum tracer_platform platform, void *display, uint64_t handle);
/* The same for the thread's draw surface. It must have a context. */
struct drawable drawable_current(const struct tracer_thread *thread);
void drawable_table_put(const struct drawable *drawable);
void drawable_table_remove(uint64_t handle);
/* The next connection may get the same ids. */
void drawable_table_close_display(void *x_display);

#endif
