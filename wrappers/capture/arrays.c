#include "capture/arrays.h"

#include <stdlib.h>

#include "capture/follow.h"
#include "gl/counts.h"
#include "gl/state.h"
#include "values.h"

struct fixed_array {
    GLenum array;
    GLint size; /* 0 if size_name gives it */
    GLenum size_name;
    GLenum type_name;
    GLenum stride_name;
    GLenum buffer_name;
    GLenum pointer_name;
    unsigned version;
    unsigned es_version;
};

#define NEVER GL_STATE_NEVER
#define STATE_OF(array) array##_TYPE, array##_STRIDE, array##_BUFFER_BINDING, array##_POINTER

static const struct fixed_array fixed_arrays[] = {
    [CAPTURE_VERTEX] = {GL_VERTEX_ARRAY, 0, GL_VERTEX_ARRAY_SIZE, STATE_OF(GL_VERTEX_ARRAY), 11,
                        11},
    [CAPTURE_NORMAL] = {GL_NORMAL_ARRAY, 3, GL_NONE, STATE_OF(GL_NORMAL_ARRAY), 11, 11},
    [CAPTURE_COLOR] = {GL_COLOR_ARRAY, 0, GL_COLOR_ARRAY_SIZE, STATE_OF(GL_COLOR_ARRAY), 11, 11},
    [CAPTURE_SECONDARY_COLOR] = {GL_SECONDARY_COLOR_ARRAY, 0, GL_SECONDARY_COLOR_ARRAY_SIZE,
                                 STATE_OF(GL_SECONDARY_COLOR_ARRAY), 14, NEVER},
    [CAPTURE_FOG_COORD] = {GL_FOG_COORD_ARRAY, 1, GL_NONE, STATE_OF(GL_FOG_COORD_ARRAY), 14, NEVER},
    [CAPTURE_INDEX] = {GL_INDEX_ARRAY, 1, GL_NONE, STATE_OF(GL_INDEX_ARRAY), 11, NEVER},
    [CAPTURE_EDGE_FLAG] = {GL_EDGE_FLAG_ARRAY, 1, GL_NONE, GL_NONE, GL_EDGE_FLAG_ARRAY_STRIDE,
                           GL_EDGE_FLAG_ARRAY_BUFFER_BINDING, GL_EDGE_FLAG_ARRAY_POINTER, 11,
                           NEVER},
    [CAPTURE_POINT_SIZE] = {GL_POINT_SIZE_ARRAY_OES, 1, GL_NONE, GL_POINT_SIZE_ARRAY_TYPE_OES,
                            GL_POINT_SIZE_ARRAY_STRIDE_OES, GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES,
                            GL_POINT_SIZE_ARRAY_POINTER_OES, NEVER, 11},
    [CAPTURE_TEX_COORD] = {GL_TEXTURE_COORD_ARRAY, 0, GL_TEXTURE_COORD_ARRAY_SIZE,
                           STATE_OF(GL_TEXTURE_COORD_ARRAY), 11, 11},
};

static uint32_t item_size(GLint size, GLenum type)
{
    switch (type) {
    case GL_INT_2_10_10_10_REV:
    case GL_UNSIGNED_INT_2_10_10_10_REV:
    case GL_UNSIGNED_INT_10F_11F_11F_REV:
    case GL_INT_10_10_10_2_OES:
    case GL_UNSIGNED_INT_10_10_10_2_OES:
        return 4;
    default: {
        int64_t bytes = gl_count_values(size >= 1 && size <= 4 ? size : 4, type);
        return bytes < 0 ? 0 : (uint32_t)bytes;
    }
    }
}

/* stride is as the program gave it. */
static struct capture_array *add(struct capture_arrays *arrays, struct capture_array array)
{
    array.item_size = item_size(array.size, array.type);
    if (!array.item_size || (!array.buffer && gl_address_is_low((const void *)array.pointer)))
        return NULL;
    if (!array.stride)
        array.stride = array.item_size;
    arrays->has_client |= !array.buffer;
    arrays->enabled[arrays->count] = array;
    return &arrays->enabled[arrays->count++];
}

static void read_fixed(struct capture_arrays *arrays, const struct gl_caps *caps,
                       enum capture_slot slot, GLuint unit)
{
    const struct fixed_array *fixed = &fixed_arrays[slot];
    if (!gl_state_has(caps, fixed->version, fixed->es_version, NULL) ||
        !GL_REAL(glIsEnabled)(fixed->array))
        return;
    void *pointer = NULL;
    GL_REAL(glGetPointerv)(fixed->pointer_name, &pointer);
    struct capture_array array = {
        .array = fixed->array,
        .index = unit,
        .size = fixed->size ? fixed->size : gl_state_integer(fixed->size_name),
        .type = fixed->type_name ? (GLenum)gl_state_integer(fixed->type_name) : GL_UNSIGNED_BYTE,
        .stride = (uint32_t)gl_state_integer(fixed->stride_name),
        .buffer = caps->vertex_buffers ? (GLuint)gl_state_integer(fixed->buffer_name) : 0,
        .pointer = (uintptr_t)pointer,
    };
    add(arrays, array);
}

/* These are asked for through the client's active unit, which is put back. */
static void read_texture_units(struct capture_arrays *arrays, const struct gl_caps *caps,
                               uint64_t slots)
{
    if (!((slots & CAPTURE_FIXED_SLOTS) >> (CAPTURE_TEX_COORD + 1)) ||
        !gl_state_has(caps, 13, 11, "GL_ARB_multitexture")) {
        if (slots & capture_texture_slot(0))
            read_fixed(arrays, caps, CAPTURE_TEX_COORD, 0);
        return;
    }
    GLuint units =
        (GLuint)gl_state_integer(caps->shaders ? GL_MAX_TEXTURE_COORDS : GL_MAX_TEXTURE_UNITS);
    GLenum active = (GLenum)gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE);
    for (GLuint unit = 0; unit < units; unit++) {
        if (slots & capture_texture_slot(unit)) {
            GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + unit);
            read_fixed(arrays, caps, CAPTURE_TEX_COORD, unit);
        }
    }
    GL_REAL(glClientActiveTexture)(active);
}

static GLuint attribute(GLuint index, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetVertexAttribiv)(index, pname, &value);
    return (GLuint)value;
}

static enum capture_variety variety(const struct gl_caps *caps, GLuint index, GLenum type)
{
    if (type == GL_FLOAT)
        return CAPTURE_PLAIN;
    if (type == GL_DOUBLE)
        return gl_state_has(caps, 43, NEVER, NULL) && attribute(index, GL_VERTEX_ATTRIB_ARRAY_LONG)
                   ? CAPTURE_DOUBLE
                   : CAPTURE_PLAIN;
    if (caps->integer_attribs && attribute(index, GL_VERTEX_ATTRIB_ARRAY_INTEGER))
        return CAPTURE_INTEGER;
    return attribute(index, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED) ? CAPTURE_NORMALIZED : CAPTURE_PLAIN;
}

/* With separate formats and buffers, the attribute's own pointer and stride are not in effect. */
static void read_vertex_binding(struct capture_array *array)
{
    GLuint binding = attribute(array->index, GL_VERTEX_ATTRIB_BINDING);
    GLint64 offset = 0;
    GLint stride = 0;
    GL_REAL(glGetInteger64i_v)(GL_VERTEX_BINDING_OFFSET, binding, &offset);
    GL_REAL(glGetIntegeri_v)(GL_VERTEX_BINDING_STRIDE, binding, &stride);
    array->pointer = (uintptr_t)offset + attribute(array->index, GL_VERTEX_ATTRIB_RELATIVE_OFFSET);
    array->stride = (uint32_t)stride;
}

static void read_generic(struct capture_arrays *arrays, const struct gl_caps *caps, GLuint index)
{
    if (!attribute(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED))
        return;
    void *pointer = NULL;
    GL_REAL(glGetVertexAttribPointerv)(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    struct capture_array array = {
        .array = GL_VERTEX_ATTRIB_ARRAY_POINTER,
        .index = index,
        .size = (GLint)attribute(index, GL_VERTEX_ATTRIB_ARRAY_SIZE),
        .type = attribute(index, GL_VERTEX_ATTRIB_ARRAY_TYPE),
        .stride = attribute(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE),
        .buffer = attribute(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING),
        .pointer = (uintptr_t)pointer,
    };
    array.variety = variety(caps, index, array.type);
    if (caps->instanced_arrays && (!caps->es || caps->version >= 30))
        array.divisor = attribute(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR);
    struct capture_array *added = add(arrays, array);
    if (added && added->buffer && caps->vertex_attrib_binding && caps->version >= 31)
        read_vertex_binding(added);
}

static void read_all(struct capture_arrays *arrays, const struct gl_caps *caps, uint64_t slots)
{
    arrays->count = 0;
    arrays->has_client = false;
    if (caps->legacy || (caps->es && !caps->shaders)) {
        for (enum capture_slot slot = 0; slot < CAPTURE_TEX_COORD; slot++)
            if (slots & CAPTURE_SLOT_BIT(slot))
                read_fixed(arrays, caps, slot, 0);
        read_texture_units(arrays, caps, slots);
    }
    /* A core profile has nothing to ask about until an object is bound. */
    if (!caps->shaders || !(slots >> CAPTURE_GENERIC) ||
        (!caps->legacy && !caps->es && !arrays->vertex_array))
        return;
    GLuint count = (GLuint)gl_state_integer(GL_MAX_VERTEX_ATTRIBS);
    for (GLuint index = 0; index < count; index++)
        if (slots & capture_generic_slot(index))
            read_generic(arrays, caps, index);
}

static struct capture_arrays **cached(struct capture_context *capture)
{
    return &capture->arrays[capture->vertex_array % CAPTURE_CACHED_VERTEX_ARRAYS];
}

static struct capture_arrays *refresh(struct capture_context *capture, const struct gl_caps *caps)
{
    if (caps->vertex_array_objects)
        capture->vertex_array = (uint32_t)gl_state_integer(GL_VERTEX_ARRAY_BINDING);
    struct capture_arrays *arrays = *cached(capture);
    unsigned capacity = (unsigned)__builtin_popcountll(capture->used_slots);
    if (!arrays || arrays->capacity < capacity) {
        free(arrays);
        arrays = *cached(capture) = malloc(sizeof *arrays + capacity * sizeof *arrays->enabled);
        if (!arrays)
            return NULL;
        arrays->capacity = capacity;
    }
    arrays->vertex_array = capture->vertex_array;
    arrays->epoch = capture->epoch;
    read_all(arrays, caps, capture->used_slots);
    return arrays;
}

const struct capture_arrays *capture_arrays_current(struct tracer_thread *thread)
{
    struct capture_context *capture = &thread->context->capture;
    const struct gl_caps *caps = tracer_caps(thread);
    struct capture_arrays *arrays = *cached(capture);
    if (arrays && arrays->vertex_array != capture->vertex_array)
        arrays = NULL;
    if (!caps)
        return arrays;
    if (!arrays || arrays->epoch != capture->epoch)
        arrays = refresh(capture, caps);
    if (arrays)
        capture->may_draw_client = arrays->has_client;
    return arrays;
}

void capture_arrays_free(struct capture_context *capture)
{
    for (size_t i = 0; i < CAPTURE_CACHED_VERTEX_ARRAYS; i++)
        free(capture->arrays[i]);
}
