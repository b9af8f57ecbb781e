/* The targets of glBindBuffer. */
#ifndef GL_BINDINGS_H
#define GL_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "gl/api.h"

struct gl_caps;

enum gl_binding {
    /* These also have bindings by index. */
    GL_BINDING_UNIFORM,
    GL_BINDING_STORAGE,
    GL_BINDING_ATOMIC_COUNTER,
    GL_BINDING_FEEDBACK,
    /* These turn a pointer argument into an offset. */
    GL_BINDING_ARRAY,
    GL_BINDING_ELEMENT,
    GL_BINDING_INDIRECT,
    GL_BINDING_PACK,
    GL_BINDING_UNPACK,
    GL_BINDING_QUERY,

    GL_BINDING_COPY_READ,
    GL_BINDING_COPY_WRITE,
    GL_BINDING_TEXTURE,
    GL_BINDING_DISPATCH,
    GL_BINDING_PARAMETER,
    GL_BINDING_COUNT
};

#define GL_INDEXED_BINDING_COUNT (GL_BINDING_FEEDBACK + 1)

/* GL_BINDING_COUNT for what is no target. */
static inline enum gl_binding gl_binding_of(GLenum target)
{
    switch (target) {
    case GL_ARRAY_BUFFER:
        return GL_BINDING_ARRAY;
    case GL_ELEMENT_ARRAY_BUFFER:
        return GL_BINDING_ELEMENT;
    case GL_UNIFORM_BUFFER:
        return GL_BINDING_UNIFORM;
    case GL_SHADER_STORAGE_BUFFER:
        return GL_BINDING_STORAGE;
    case GL_ATOMIC_COUNTER_BUFFER:
        return GL_BINDING_ATOMIC_COUNTER;
    case GL_TRANSFORM_FEEDBACK_BUFFER:
        return GL_BINDING_FEEDBACK;
    case GL_DRAW_INDIRECT_BUFFER:
        return GL_BINDING_INDIRECT;
    case GL_PIXEL_PACK_BUFFER:
        return GL_BINDING_PACK;
    case GL_PIXEL_UNPACK_BUFFER:
        return GL_BINDING_UNPACK;
    case GL_QUERY_BUFFER:
        return GL_BINDING_QUERY;
    case GL_COPY_READ_BUFFER:
        return GL_BINDING_COPY_READ;
    case GL_COPY_WRITE_BUFFER:
        return GL_BINDING_COPY_WRITE;
    case GL_TEXTURE_BUFFER:
        return GL_BINDING_TEXTURE;
    case GL_DISPATCH_INDIRECT_BUFFER:
        return GL_BINDING_DISPATCH;
    case GL_PARAMETER_BUFFER:
        return GL_BINDING_PARAMETER;
    default:
        return GL_BINDING_COUNT;
    }
}

/* False if caps is NULL, and for GL_BINDING_COUNT. */
bool gl_binding_exists(const struct gl_caps *caps, enum gl_binding binding);
/* Asks the driver, and raises no error: 0 if the binding does not exist. */
uint32_t gl_bound_buffer(const struct gl_caps *caps, enum gl_binding binding);

/* Linux maps nothing this low. */
static inline bool gl_address_is_low(const void *pointer)
{
    return (uintptr_t)pointer < 0x10000;
}

/* Whether the pointer must not be followed. Without caps no call that takes one would do so. */
static inline bool gl_pointer_is_offset(const struct gl_caps *caps, enum gl_binding binding,
                                        const void *pointer)
{
    return gl_address_is_low(pointer) || !caps || gl_bound_buffer(caps, binding);
}

#endif
