/*
 * A sample of a picture: one pixel out of each run of `step`, at a place that the seed decides. It
 * tells by how much a replay differs where the whole picture is too large to keep.
 */
#ifndef GL_SAMPLE_H
#define GL_SAMPLE_H

#include "gl/pixels.h"

/* These places are in traces, and so must never change. */
static inline size_t gl_sample_place(size_t index, uint32_t step, uint32_t seed)
{
    uint64_t mixed = (index + 1 + ((uint64_t)seed << 32)) * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return index * step + (size_t)((mixed >> 32) % step);
}

/*
 * What glReadPixels gave, as four bytes a pixel in its own order of channels, for the caller to
 * free. NULL unless they are colours from 0 to 1, in bytes or floats.
 */
uint8_t *gl_sample_from_readback(const void *data, struct gl_pixel_layout layout, GLenum format,
                                 GLenum type);

#endif
