#include "gl/bindings.h"

#include "gl/state.h"

static uint32_t bound_if(bool exists, GLenum pname)
{
    return exists ? (uint32_t)gl_state_integer(pname) : 0;
}

uint32_t gl_bound_buffer(const struct gl_caps *caps, enum gl_binding binding)
{
    if (!caps)
        return 0;
    switch (binding) {
    case GL_BINDING_ARRAY:
        return bound_if(caps->vertex_buffers, GL_ARRAY_BUFFER_BINDING);
    case GL_BINDING_ELEMENT:
        return bound_if(caps->vertex_buffers, GL_ELEMENT_ARRAY_BUFFER_BINDING);
    case GL_BINDING_INDIRECT:
        return bound_if(caps->draw_indirect, GL_DRAW_INDIRECT_BUFFER_BINDING);
    case GL_BINDING_PACK:
        return bound_if(caps->pixel_buffers, GL_PIXEL_PACK_BUFFER_BINDING);
    case GL_BINDING_UNPACK:
        return bound_if(caps->pixel_buffers, GL_PIXEL_UNPACK_BUFFER_BINDING);
    case GL_BINDING_QUERY:
        return bound_if(caps->query_buffers, GL_QUERY_BUFFER_BINDING);
    }
    return 0;
}
