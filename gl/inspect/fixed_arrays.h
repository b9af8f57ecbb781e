/* The vertex arrays of the fixed pipeline. */
#ifndef GL_INSPECT_FIXED_ARRAYS_H
#define GL_INSPECT_FIXED_ARRAYS_H

#include "gl/ids.h"

/* The setter takes a size and a type only if there is a parameter for them. */
struct gl_fixed_array {
    GLenum array, size, type, stride, buffer, pointer;
    enum gl_id setter;
    GLint initial_size;
};

/* The array must be one. */
const struct gl_fixed_array *gl_fixed_array_of(GLenum array);

#endif
