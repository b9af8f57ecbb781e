/* Buffer bindings that turn a pointer argument into an offset. */
#ifndef GL_BINDINGS_H
#define GL_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

struct gl_caps;

enum gl_binding {
    GL_BINDING_ARRAY,
    GL_BINDING_ELEMENT,
    GL_BINDING_INDIRECT,
    GL_BINDING_PACK,
    GL_BINDING_UNPACK,
    GL_BINDING_QUERY
};

/* Asks the driver, and raises no error: 0 if caps is NULL or the context lacks the binding. */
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
