/* What is known of the program's drawables and surfaces. From any thread; the oldest are dropped.
 */
#ifndef WRAPPERS_DRAWABLES_TABLE_H
#define WRAPPERS_DRAWABLES_TABLE_H

#include "part.h"

struct drawable {
    enum tracer_platform platform;
    void *display;
    uint64_t handle;
    uint32_t x_drawable; /* in GLX, the window or pixmap beneath */
    bool resizable;
    int width, height; /* as last recorded; 0 before that */
    uint64_t measured_ns;
};

extern const struct tracer_part drawable_part;

/* A copy. One that is unknown is taken for a plain window. */
struct drawable drawable_table_get(enum tracer_platform platform, void *display, uint64_t handle);
void drawable_table_put(const struct drawable *drawable);
/* Has every drawable measured at its next use. */
void drawable_table_expire(void);

#endif
