#include "capture/indices.h"

#include <string.h>

#include "gl/counts.h"
#include "gl/state.h"

#define NO_RESTART (-1)

static int64_t restart_index(const struct gl_caps *caps, size_t index_size)
{
    if (caps->primitive_restart_fixed && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART_FIXED_INDEX))
        return ((int64_t)1 << 8 * index_size) - 1;
    if (caps->primitive_restart && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART))
        return (uint32_t)gl_state_integer(GL_PRIMITIVE_RESTART_INDEX);
    return NO_RESTART;
}

static inline struct capture_span scan(const char *indices, size_t size, size_t index_size,
                                       int64_t restart)
{
    struct capture_span span = CAPTURE_EMPTY_SPAN;
    for (size_t at = 0; at + index_size <= size; at += index_size) {
        uint32_t index = 0;
        memcpy(&index, indices + at, index_size);
        if (index == restart)
            continue;
        span.first = index < span.first ? index : span.first;
        span.last = index > span.last ? index : span.last;
    }
    return span;
}

struct capture_span capture_indices_span(const struct gl_caps *caps, const void *indices,
                                         size_t size, GLenum type)
{
    int64_t restart = restart_index(caps, (size_t)gl_count_indices(1, type));
    if (type == GL_UNSIGNED_BYTE)
        return scan(indices, size, 1, restart);
    if (type == GL_UNSIGNED_SHORT)
        return scan(indices, size, 2, restart);
    return scan(indices, size, 4, restart);
}
