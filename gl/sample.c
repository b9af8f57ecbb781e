#include "gl/sample.h"

#include <stdlib.h>
#include <string.h>

#define PIXEL_BYTES 4

static size_t colour_channels(GLenum format)
{
    switch (format) {
    case GL_RED:
    case GL_GREEN:
    case GL_BLUE:
    case GL_ALPHA:
    case GL_LUMINANCE:
        return 1;
    case GL_RG:
    case GL_LUMINANCE_ALPHA:
        return 2;
    case GL_RGB:
    case GL_BGR:
        return 3;
    case GL_RGBA:
    case GL_BGRA:
        return 4;
    default:
        return 0;
    }
}

static bool convert_floats(uint8_t *pixel, const char *from, size_t channels)
{
    for (size_t i = 0; i < channels; i++) {
        float value;
        memcpy(&value, from + i * sizeof value, sizeof value);
        if (!(value >= 0 && value <= 1))
            return false;
        pixel[i] = (uint8_t)((unsigned)(value * 2 * UINT8_MAX + 1) / 2);
    }
    return true;
}

uint8_t *gl_sample_from_readback(const void *data, struct gl_pixel_layout layout, GLenum format,
                                 GLenum type)
{
    bool in_bytes = type == GL_UNSIGNED_BYTE || type == GL_UNSIGNED_INT_8_8_8_8 ||
                    type == GL_UNSIGNED_INT_8_8_8_8_REV;
    size_t channels = colour_channels(format), size = channels * (in_bytes ? 1 : sizeof(float));
    if (!channels || (!in_bytes && type != GL_FLOAT) || layout.extent <= 0)
        return NULL;
    size_t width = (size_t)layout.row_size / size;
    uint8_t *pixels = calloc(width * (size_t)layout.rows, PIXEL_BYTES), *pixel = pixels;
    for (int32_t row = 0; pixels && row < layout.rows; row++) {
        const char *from = (const char *)data + layout.skip + row * layout.row_stride;
        for (size_t x = 0; x < width; x++, from += size, pixel += PIXEL_BYTES) {
            if (in_bytes) {
                memcpy(pixel, from, channels);
            } else if (!convert_floats(pixel, from, channels)) {
                free(pixels);
                return NULL;
            }
        }
    }
    return pixels;
}
