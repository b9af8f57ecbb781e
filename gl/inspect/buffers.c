#include "gl/inspect/buffers.h"

#include <string.h>

#include "inspect/settings.h"

/* Returns the buffer that was bound. */
static GLuint exchange(GLenum target, GLuint name)
{
    GLuint before = gl_buffer_to_restore(gl_settings_binding_of(GL_ID_glBindBuffer, target));
    GL_REAL(glBindBuffer)(target, name);
    return before;
}

static GLenum spare_target(const struct gl_inspector *inspector)
{
    return inspector->caps.copy_buffers ? GL_COPY_READ_BUFFER : GL_ARRAY_BUFFER;
}

static int64_t ask(const struct gl_inspector *inspector, GLenum pname)
{
    GLint64 wide = 0;
    GLint narrow = 0;
    if (gl_inspector_has(inspector, 32, 30, ""))
        GL_REAL(glGetBufferParameteri64v)(spare_target(inspector), pname, &wide);
    else
        GL_REAL(glGetBufferParameteriv)(spare_target(inspector), pname, &narrow);
    return wide + narrow;
}

static void describe_mapping(const struct gl_inspector *inspector, struct gl_buffer *buffer)
{
    if (!gl_inspector_has(inspector, 15, 30, "GL_OES_mapbuffer") ||
        !ask(inspector, GL_BUFFER_MAPPED))
        return;
    gl_pfn_glGetBufferPointerv ask_pointer = gl_inspector_has(inspector, 15, 30, "")
                                                 ? GL_REAL(glGetBufferPointerv)
                                                 : GL_REAL(glGetBufferPointervOES);
    ask_pointer(spare_target(inspector), GL_BUFFER_MAP_POINTER, &buffer->mapping);
    buffer->map_length = buffer->size;
    buffer->map_access = GL_MAP_WRITE_BIT;
    if (gl_inspector_has(inspector, 30, 30, "GL_ARB_map_buffer_range")) {
        buffer->map_offset = ask(inspector, GL_BUFFER_MAP_OFFSET);
        buffer->map_length = ask(inspector, GL_BUFFER_MAP_LENGTH);
        buffer->map_access = (GLbitfield)ask(inspector, GL_BUFFER_ACCESS_FLAGS);
    }
}

bool gl_buffer_describe(const struct gl_inspector *inspector, GLuint name, struct gl_buffer *buffer)
{
    if (!inspector->caps.vertex_buffers || !GL_REAL(glIsBuffer)(name))
        return false;
    GLuint before = exchange(spare_target(inspector), name);
    *buffer = (struct gl_buffer){.name = name,
                                 .size = ask(inspector, GL_BUFFER_SIZE),
                                 .usage = (GLenum)ask(inspector, GL_BUFFER_USAGE)};
    if (inspector->caps.buffer_storage) {
        buffer->immutable = ask(inspector, GL_BUFFER_IMMUTABLE_STORAGE);
        buffer->storage_flags = (GLbitfield)ask(inspector, GL_BUFFER_STORAGE_FLAGS);
    }
    describe_mapping(inspector, buffer);
    GL_REAL(glBindBuffer)(spare_target(inspector), before);
    return true;
}

/* GLES reads only through a mapping, which the buffer may have already or not allow. */
static bool read_through_copy(int64_t offset, int64_t size, void *data)
{
    GLuint copy;
    GL_REAL(glGenBuffers)(1, &copy);
    GLuint before = exchange(GL_COPY_WRITE_BUFFER, copy);
    GL_REAL(glBufferData)(GL_COPY_WRITE_BUFFER, size, NULL, GL_STREAM_READ);
    GL_REAL(glCopyBufferSubData)(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, offset, 0, size);
    const void *mapping = GL_REAL(glMapBufferRange)(GL_COPY_WRITE_BUFFER, 0, size, GL_MAP_READ_BIT);
    if (mapping)
        memcpy(data, mapping, (size_t)size);
    GL_REAL(glBindBuffer)(GL_COPY_WRITE_BUFFER, before);
    GL_REAL(glDeleteBuffers)(1, &copy);
    return mapping != NULL;
}

static bool read_through_mapping(GLenum target, int64_t offset, int64_t size, void *data)
{
    const void *mapping = GL_REAL(glMapBufferRangeEXT)(target, offset, size, GL_MAP_READ_BIT);
    if (!mapping)
        return false;
    memcpy(data, mapping, (size_t)size);
    return GL_REAL(glUnmapBufferOES)(target);
}

bool gl_buffer_read(const struct gl_inspector *inspector, const struct gl_buffer *buffer,
                    int64_t offset, int64_t size, void *data)
{
    bool is_old_es = !gl_inspector_has(inspector, 10, 30, "");
    if (gl_buffer_is_locked(buffer) ||
        (is_old_es && (!inspector->caps.map_buffer_range || buffer->immutable)))
        return false;
    bool was_read = true;
    GLuint before = exchange(spare_target(inspector), buffer->name);
    if (!inspector->caps.es)
        GL_REAL(glGetBufferSubData)(spare_target(inspector), offset, size, data);
    else if (size && is_old_es)
        was_read = read_through_mapping(spare_target(inspector), offset, size, data);
    else if (size)
        was_read = read_through_copy(offset, size, data);
    GL_REAL(glBindBuffer)(spare_target(inspector), before);
    return was_read;
}
