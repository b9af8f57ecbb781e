#include "gl/indices.h"

#include <string.h>

#include "gl/counts.h"
#include "gl/state.h"

struct gl_restart gl_restart_read(const struct gl_caps *caps)
{
    return (struct gl_restart){
        caps->primitive_restart_fixed && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART_FIXED_INDEX),
        caps->primitive_restart && GL_REAL(glIsEnabled)(GL_PRIMITIVE_RESTART),
        caps->primitive_restart ? (uint32_t)gl_state_integer(GL_PRIMITIVE_RESTART_INDEX) : 0};
}

int64_t gl_restart_index(struct gl_restart restart, GLenum type)
{
    if (restart.at_highest)
        return ((int64_t)1 << 8 * gl_count_indices(1, type)) - 1;
    return restart.at_index ? (int64_t)restart.index : GL_NO_RESTART;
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
