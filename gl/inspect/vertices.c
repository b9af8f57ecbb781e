#include "gl/inspect/vertices.h"

#include "inspect/context.h"
#include "inspect/fixed_arrays.h"

#define MOST_GENERIC 32
#define MOST_COORDINATE_UNITS 16

#define PLACE(array) array##_STRIDE, array##_BUFFER_BINDING, array##_POINTER

/* GLES 1 has the first four. */
static const struct gl_fixed_array fixed_arrays[] = {
    {GL_VERTEX_ARRAY, GL_VERTEX_ARRAY_SIZE, GL_VERTEX_ARRAY_TYPE, PLACE(GL_VERTEX_ARRAY),
     GL_ID_glVertexPointer, 4},
    {GL_NORMAL_ARRAY, GL_NONE, GL_NORMAL_ARRAY_TYPE, PLACE(GL_NORMAL_ARRAY), GL_ID_glNormalPointer,
     3},
    {GL_COLOR_ARRAY, GL_COLOR_ARRAY_SIZE, GL_COLOR_ARRAY_TYPE, PLACE(GL_COLOR_ARRAY),
     GL_ID_glColorPointer, 4},
    {GL_TEXTURE_COORD_ARRAY, GL_TEXTURE_COORD_ARRAY_SIZE, GL_TEXTURE_COORD_ARRAY_TYPE,
     PLACE(GL_TEXTURE_COORD_ARRAY), GL_ID_glTexCoordPointer, 4},
    {GL_SECONDARY_COLOR_ARRAY, GL_SECONDARY_COLOR_ARRAY_SIZE, GL_SECONDARY_COLOR_ARRAY_TYPE,
     PLACE(GL_SECONDARY_COLOR_ARRAY), GL_ID_glSecondaryColorPointer, 3},
    {GL_FOG_COORD_ARRAY, GL_NONE, GL_FOG_COORD_ARRAY_TYPE, PLACE(GL_FOG_COORD_ARRAY),
     GL_ID_glFogCoordPointer, 1},
    {GL_INDEX_ARRAY, GL_NONE, GL_INDEX_ARRAY_TYPE, PLACE(GL_INDEX_ARRAY), GL_ID_glIndexPointer, 1},
    {GL_EDGE_FLAG_ARRAY, GL_NONE, GL_NONE, PLACE(GL_EDGE_FLAG_ARRAY), GL_ID_glEdgeFlagPointer, 1},
};

const struct gl_fixed_array *gl_fixed_array_of(GLenum array)
{
    const struct gl_fixed_array *fixed = fixed_arrays;
    while (fixed->array != array)
        fixed++;
    return fixed;
}

static GLuint limit(GLenum pname, GLuint most)
{
    GLuint value = (GLuint)gl_state_integer(pname);
    return value < most ? value : most;
}

static struct gl_vertex_array read_fixed(const struct gl_caps *caps,
                                         const struct gl_fixed_array *fixed, GLuint unit)
{
    void *pointer = NULL;
    GL_REAL(glGetPointerv)(fixed->pointer, &pointer);
    return (struct gl_vertex_array){
        .array = fixed->array,
        .index = unit,
        .enabled = GL_REAL(glIsEnabled)(fixed->array),
        .size = fixed->size ? gl_state_integer(fixed->size) : fixed->initial_size,
        .type = fixed->type ? (GLenum)gl_state_integer(fixed->type) : GL_UNSIGNED_BYTE,
        .stride = gl_state_integer(fixed->stride),
        .buffer = caps->vertex_buffers ? (GLuint)gl_state_integer(fixed->buffer) : 0,
        .pointer = (uintptr_t)pointer};
}

static void read_fixed_arrays(const struct gl_caps *caps, struct gl_vertex_arrays *arrays)
{
    size_t kinds = caps->es ? 4 : sizeof fixed_arrays / sizeof *fixed_arrays;
    for (const struct gl_fixed_array *fixed = fixed_arrays; fixed < fixed_arrays + kinds; fixed++)
        if (fixed->array != GL_TEXTURE_COORD_ARRAY)
            arrays->arrays[arrays->count++] = read_fixed(caps, fixed, 0);
    GLenum active_unit = (GLenum)gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE);
    GLuint units =
        limit(caps->shaders ? GL_MAX_TEXTURE_COORDS : GL_MAX_TEXTURE_UNITS, MOST_COORDINATE_UNITS);
    for (GLuint unit = 0; unit < units; unit++) {
        GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + unit);
        arrays->arrays[arrays->count++] =
            read_fixed(caps, gl_fixed_array_of(GL_TEXTURE_COORD_ARRAY), unit);
    }
    GL_REAL(glClientActiveTexture)(active_unit);
}

static GLint attribute_integer(GLuint index, GLenum pname, bool exists)
{
    GLint value = 0;
    if (exists)
        GL_REAL(glGetVertexAttribiv)(index, pname, &value);
    return value;
}

static struct gl_vertex_array read_generic(const struct gl_inspector *inspector, GLuint index)
{
    const struct gl_caps *caps = &inspector->caps;
    bool has_long = gl_inspector_has(inspector, 43, NEVER, "");
    bool has_bindings = caps->vertex_attrib_binding;
    void *pointer = NULL;
    GL_REAL(glGetVertexAttribPointerv)(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    return (struct gl_vertex_array){
        .index = index,
        .enabled = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED, true),
        .size = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_SIZE, true),
        .type = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_TYPE, true),
        .normalized = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED, true),
        .integer = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_INTEGER, caps->integer_attribs),
        .is_long = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_LONG, has_long),
        .stride = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE, true),
        .buffer = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, true),
        .pointer = (uintptr_t)pointer,
        .divisor = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, caps->instanced_arrays),
        .binding =
            has_bindings ? (GLuint)attribute_integer(index, GL_VERTEX_ATTRIB_BINDING, true) : index,
        .relative_offset =
            attribute_integer(index, GL_VERTEX_ATTRIB_RELATIVE_OFFSET, has_bindings)};
}

static int64_t binding_integer(GLenum pname, GLuint index)
{
    GLint64 value = 0;
    GL_REAL(glGetInteger64i_v)(pname, index, &value);
    return value;
}

void gl_vertex_arrays_read(const struct gl_inspector *inspector, struct gl_vertex_arrays *arrays)
{
    const struct gl_caps *caps = &inspector->caps;
    *arrays = (struct gl_vertex_arrays){0};
    if (!caps->es && !caps->legacy && !gl_state_integer(GL_VERTEX_ARRAY_BINDING))
        return;
    if (caps->vertex_buffers)
        arrays->element_buffer = (GLuint)gl_state_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING);
    if (gl_inspector_is_fixed(inspector))
        read_fixed_arrays(caps, arrays);
    GLuint generic = caps->shaders ? limit(GL_MAX_VERTEX_ATTRIBS, MOST_GENERIC) : 0;
    for (GLuint index = 0; index < generic; index++)
        arrays->arrays[arrays->count++] = read_generic(inspector, index);
    if (caps->vertex_attrib_binding && gl_inspector_has(inspector, 32, 31, ""))
        arrays->binding_count = limit(GL_MAX_VERTEX_ATTRIB_BINDINGS, GL_MOST_VERTEX_BINDINGS);
    for (GLuint index = 0; index < arrays->binding_count; index++)
        arrays->bindings[index] = (struct gl_vertex_binding){
            .buffer = (GLuint)binding_integer(GL_VERTEX_BINDING_BUFFER, index),
            .offset = binding_integer(GL_VERTEX_BINDING_OFFSET, index),
            .stride = (GLint)binding_integer(GL_VERTEX_BINDING_STRIDE, index),
            .divisor = (GLuint)binding_integer(GL_VERTEX_BINDING_DIVISOR, index)};
}
