/* Counts that follow from strides, terminators and lengths that the driver reports. */
#include "gl/counts.h"

#include "gl/readable.h"

/* No list of attributes is near this long; one that is has lost its terminator. */
#define MAX_ATTRIBS 2048

int64_t gl_count_strided(int64_t count, int64_t stride, int64_t item_size)
{
    if (count < 0 || stride < 0)
        return GL_COUNT_NONE;
    return count ? (count - 1) * (stride ? stride : item_size) + item_size : 0;
}

int64_t gl_count_modes(int64_t count, int64_t stride)
{
    const int64_t size = sizeof(GLenum);
    if (count < 0 || stride < 0)
        return GL_COUNT_NONE;
    return count ? ((count - 1) * stride + size - 1) / size + 1 : 0;
}

int64_t gl_count_written(const int32_t *written, int64_t room)
{
    if (!written)
        return room;
    if (!gl_output_is_readable(written) || *written < 0)
        return GL_COUNT_NONE;
    return *written < room ? *written : room;
}

static bool read_key(const void *list, size_t element_size, int64_t place, int64_t *key)
{
    const void *element = (const char *)list + (size_t)place * element_size;
    if (place >= MAX_ATTRIBS || gl_readable(element, element_size) < element_size)
        return false;
    *key = element_size == sizeof(int32_t) ? *(const int32_t *)element : *(const int64_t *)element;
    return true;
}

int64_t gl_count_attribs(const void *list, size_t element_size, int64_t terminator)
{
    int64_t key;
    for (int64_t place = 0; list && read_key(list, element_size, place, &key); place += 2)
        if (key == terminator)
            return place + 1;
    return list ? GL_COUNT_NONE : 0;
}

static bool has_no_value(int64_t key)
{
    return key == GLX_USE_GL || key == GLX_RGBA || key == GLX_DOUBLEBUFFER || key == GLX_STEREO;
}

int64_t gl_count_visual_attribs(const int *list)
{
    int64_t key;
    for (int64_t place = 0; list && read_key(list, sizeof *list, place, &key);
         place += has_no_value(key) ? 1 : 2)
        if (!key)
            return place + 1;
    return list ? GL_COUNT_NONE : 0;
}
