/* The arrays of the vertex array object that is bound. */
#ifndef GL_INSPECT_VERTICES_H
#define GL_INSPECT_VERTICES_H

#include "gl/inspect/inspector.h"

#define GL_MOST_VERTEX_ARRAYS 64
#define GL_MOST_VERTEX_BINDINGS 32

struct gl_vertex_array {
    GLenum array; /* GL_VERTEX_ARRAY and its kin; GL_NONE for a generic attribute */
    GLuint index; /* of the attribute or the texture unit */
    bool enabled;
    GLint size;
    GLenum type;
    bool normalized, integer, is_long;
    GLint stride; /* as given with the pointer, so 0 may mean packed */
    GLuint buffer;
    uint64_t pointer; /* as given: an offset into the buffer, or an address */
    GLuint divisor;
    /* For a generic attribute, in a context that has bindings. These have the last word. */
    GLuint binding, relative_offset;
};

struct gl_vertex_binding {
    GLuint buffer;
    int64_t offset;
    GLint stride;
    GLuint divisor;
};

struct gl_vertex_arrays {
    GLuint element_buffer;
    size_t count, binding_count;
    struct gl_vertex_array arrays[GL_MOST_VERTEX_ARRAYS];
    struct gl_vertex_binding bindings[GL_MOST_VERTEX_BINDINGS];
};

/* A core context with no object bound has none. */
void gl_vertex_arrays_read(const struct gl_inspector *inspector, struct gl_vertex_arrays *arrays);

#endif
