#include "gl/indices.h"

#include <string.h>

#include "gl/counts.h"
#include "gl/state.h"

int64_t gl_restart_index(const struct gl_caps *caps, GLenum type)
{
    if (caps->primitive_restart_fixed && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART_FIXED_INDEX))
        return ((int64_t)1 << 8 * gl_count_indices(1, type)) - 1;
    if (caps->primitive_restart && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART))
        return (uint32_t)gl_state_integer(GL_PRIMITIVE_RESTART_INDEX);
    return GL_NO_RESTART;
}

static inline struct gl_span scan(const char *indices, size_t size, size_t index_size,
                                  int64_t restart)
{
    struct gl_span span = GL_EMPTY_SPAN;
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

struct gl_span gl_indices_span(const void *indices, size_t size, GLenum type, int64_t restart)
{
    if (type == GL_UNSIGNED_BYTE)
        return scan(indices, size, 1, restart);
    if (type == GL_UNSIGNED_SHORT)
        return scan(indices, size, 2, restart);
    return scan(indices, size, 4, restart);
}
