/* Buffer objects and their contents. */
#ifndef GL_INSPECT_BUFFERS_H
#define GL_INSPECT_BUFFERS_H

#include "gl/inspect/inspector.h"

struct gl_buffer {
    GLuint name;
    int64_t size;
    GLenum usage;
    bool immutable;
    GLbitfield storage_flags;
    void *mapping; /* NULL if it is not mapped */
    int64_t map_offset, map_length;
    GLbitfield map_access;
};

/* False if the name is no buffer. */
bool gl_buffer_describe(const struct gl_inspector *inspector, GLuint name,
                        struct gl_buffer *buffer);

/* GL lets nothing read such a buffer until it is unmapped. */
static inline bool gl_buffer_is_locked(const struct gl_buffer *buffer)
{
    return buffer->mapping && !(buffer->map_access & GL_MAP_PERSISTENT_BIT);
}

/* The range must lie in the buffer. False if it is locked, or a GLES 2 context has no way. */
bool gl_buffer_read(const struct gl_inspector *inspector, const struct gl_buffer *buffer,
                    int64_t offset, int64_t size, void *data);

#endif
