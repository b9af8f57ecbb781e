#include "gl/bindings.h"

#include <stddef.h>

#include "gl/state.h"

#define BINDING(target, flag)                                                                      \
    {                                                                                              \
        GL_##target##_BUFFER_BINDING, offsetof(struct gl_caps, flag)                               \
    }

static const struct {
    GLenum pname;
    size_t flag;
} bindings[GL_BINDING_COUNT] = {
    [GL_BINDING_UNIFORM] = BINDING(UNIFORM, uniform_buffers),
    [GL_BINDING_STORAGE] = BINDING(SHADER_STORAGE, storage_buffers),
    [GL_BINDING_ATOMIC_COUNTER] = BINDING(ATOMIC_COUNTER, atomic_counters),
    [GL_BINDING_FEEDBACK] = BINDING(TRANSFORM_FEEDBACK, transform_feedback),
    [GL_BINDING_ARRAY] = BINDING(ARRAY, vertex_buffers),
    [GL_BINDING_ELEMENT] = BINDING(ELEMENT_ARRAY, vertex_buffers),
    [GL_BINDING_INDIRECT] = BINDING(DRAW_INDIRECT, draw_indirect),
    [GL_BINDING_PACK] = BINDING(PIXEL_PACK, pixel_buffers),
    [GL_BINDING_UNPACK] = BINDING(PIXEL_UNPACK, pixel_buffers),
    [GL_BINDING_QUERY] = BINDING(QUERY, query_buffers),
    [GL_BINDING_COPY_READ] = BINDING(COPY_READ, copy_buffers),
    [GL_BINDING_COPY_WRITE] = BINDING(COPY_WRITE, copy_buffers),
    [GL_BINDING_TEXTURE] = BINDING(TEXTURE, texture_buffers),
    [GL_BINDING_DISPATCH] = BINDING(DISPATCH_INDIRECT, compute_shaders),
    [GL_BINDING_PARAMETER] = BINDING(PARAMETER, indirect_parameters),
};

bool gl_binding_exists(const struct gl_caps *caps, enum gl_binding binding)
{
    return caps && binding < GL_BINDING_COUNT &&
           *(const bool *)((const char *)caps + bindings[binding].flag);
}

uint32_t gl_bound_buffer(const struct gl_caps *caps, enum gl_binding binding)
{
    return gl_binding_exists(caps, binding) ? (uint32_t)gl_state_integer(bindings[binding].pname)
                                            : 0;
}
