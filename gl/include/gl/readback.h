/* What a trace keeps of the data that GL hands back, and what a replay compares with it. */
#ifndef GL_READBACK_H
#define GL_READBACK_H

#include "gl/pixels.h"

/* The layout of plain bytes. */
static inline struct gl_pixel_layout gl_readback_bytes(int64_t size)
{
    return (struct gl_pixel_layout){.extent = size, .row_size = size, .rows = 1, .images = 1};
}

/* XXH3-64 of the rows, joined: padding and skipped pixels, which GL leaves alone, do not count. */
uint64_t gl_readback_hash(const void *data, struct gl_pixel_layout layout);

#endif
