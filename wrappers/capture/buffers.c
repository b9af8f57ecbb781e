#include "capture/buffers.h"

#include <string.h>

#include "gl/state.h"

#define NEVER GL_STATE_NEVER

struct target {
    GLenum target;
    GLenum binding;
    unsigned version;
    unsigned es_version;
    const char *extension;
};

#define TARGET(name) GL_##name##_BUFFER, GL_##name##_BUFFER_BINDING

static const struct target targets[] = {
    {TARGET(ARRAY), 15, 11, "GL_ARB_vertex_buffer_object"},
    {TARGET(ELEMENT_ARRAY), 15, 11, "GL_ARB_vertex_buffer_object"},
    {TARGET(PIXEL_UNPACK), 21, 30, "GL_ARB_pixel_buffer_object"},
    {TARGET(PIXEL_PACK), 21, 30, "GL_ARB_pixel_buffer_object"},
    {TARGET(UNIFORM), 31, 30, "GL_ARB_uniform_buffer_object"},
    {TARGET(COPY_READ), 31, 30, "GL_ARB_copy_buffer"},
    {TARGET(COPY_WRITE), 31, 30, "GL_ARB_copy_buffer"},
    {TARGET(TRANSFORM_FEEDBACK), 30, 30, "GL_EXT_transform_feedback"},
    {TARGET(TEXTURE), 31, 32, "GL_ARB_texture_buffer_object"},
    {TARGET(DRAW_INDIRECT), 40, 31, "GL_ARB_draw_indirect"},
    {TARGET(ATOMIC_COUNTER), 42, 31, "GL_ARB_shader_atomic_counters"},
    {TARGET(DISPATCH_INDIRECT), 43, 31, "GL_ARB_compute_shader"},
    {TARGET(SHADER_STORAGE), 43, 31, "GL_ARB_shader_storage_buffer_object"},
    {TARGET(QUERY), 44, NEVER, "GL_ARB_query_buffer_object"},
    {TARGET(PARAMETER), 46, NEVER, "GL_ARB_indirect_parameters"},
};

GLuint capture_buffer_name(const struct gl_caps *caps, struct capture_buffer buffer)
{
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        const struct target *target = &targets[i];
        if (target->target == buffer.target &&
            gl_state_has(caps, target->version, target->es_version, target->extension))
            return (GLuint)gl_state_integer(target->binding);
    }
    return buffer.name;
}

static GLint parameter(GLenum target, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetBufferParameteriv)(target, pname, &value);
    return value;
}

uint64_t capture_buffer_size(const struct gl_caps *caps, struct capture_buffer buffer)
{
    GLint64 size = 0;
    GLint narrow_size = 0;
    if (buffer.target && gl_state_has(caps, 32, 30, NULL))
        GL_REAL(glGetBufferParameteri64v)(buffer.target, GL_BUFFER_SIZE, &size);
    else if (buffer.target)
        narrow_size = parameter(buffer.target, GL_BUFFER_SIZE);
    else if (caps->direct_state_access)
        GL_REAL(glGetNamedBufferParameteri64v)(buffer.name, GL_BUFFER_SIZE, &size);
    else
        GL_REAL(glGetNamedBufferParameterivEXT)(buffer.name, GL_BUFFER_SIZE, &narrow_size);
    return (uint64_t)size + (uint32_t)narrow_size;
}

void *capture_buffer_mapped_at(const struct gl_caps *caps, struct capture_buffer buffer)
{
    void *address = NULL;
    if (buffer.target && gl_state_has(caps, 10, 30, NULL))
        GL_REAL(glGetBufferPointerv)(buffer.target, GL_BUFFER_MAP_POINTER, &address);
    else if (buffer.target)
        GL_REAL(glGetBufferPointervOES)(buffer.target, GL_BUFFER_MAP_POINTER, &address);
    else if (caps->direct_state_access)
        GL_REAL(glGetNamedBufferPointerv)(buffer.name, GL_BUFFER_MAP_POINTER, &address);
    else if (gl_caps_has_extension(caps, "GL_EXT_direct_state_access"))
        GL_REAL(glGetNamedBufferPointervEXT)(buffer.name, GL_BUFFER_MAP_POINTER, &address);
    return address;
}

/* GLES has no glGetBufferSubData. */
static bool read_by_mapping(const struct gl_caps *caps, GLenum target, uint64_t offset, size_t size,
                            void *data)
{
    bool core = caps->version >= 30;
    if (!(core || (caps->map_buffer_range && gl_caps_has_extension(caps, "GL_OES_mapbuffer"))) ||
        parameter(target, GL_BUFFER_MAPPED) ||
        (caps->buffer_storage && parameter(target, GL_BUFFER_IMMUTABLE_STORAGE) &&
         !(parameter(target, GL_BUFFER_STORAGE_FLAGS) & GL_MAP_READ_BIT)))
        return false;
    const void *source = (core ? GL_REAL(glMapBufferRange) : GL_REAL(glMapBufferRangeEXT))(
        target, (GLintptr)offset, (GLsizeiptr)size, GL_MAP_READ_BIT);
    if (!source)
        return false;
    memcpy(data, source, size);
    return (core ? GL_REAL(glUnmapBuffer) : GL_REAL(glUnmapBufferOES))(target);
}

bool capture_buffer_read(const struct gl_caps *caps, GLenum target, uint64_t offset, size_t size,
                         void *data)
{
    uint64_t whole = capture_buffer_size(caps, capture_buffer_at(target));
    if (!size || offset > whole || size > whole - offset)
        return false;
    if (caps->es)
        return read_by_mapping(caps, target, offset, size, data);
    if (parameter(target, GL_BUFFER_MAPPED) &&
        !(caps->buffer_storage &&
          parameter(target, GL_BUFFER_ACCESS_FLAGS) & GL_MAP_PERSISTENT_BIT))
        return false;
    GL_REAL(glGetBufferSubData)(target, (GLintptr)offset, (GLsizeiptr)size, data);
    return true;
}
