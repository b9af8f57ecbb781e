#ifndef WRAPPERS_CAPTURE_PIXELS_H
#define WRAPPERS_CAPTURE_PIXELS_H

#include "gl/pixels.h"
#include "thread.h"

/* As tracer_put_upload. Only the rows are read: what lies before and between is stored as zeros. */
uint32_t *capture_put_pixels(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                             struct gl_pixel_layout layout);

#endif
