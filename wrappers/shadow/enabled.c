#include "shadow/enabled.h"

#include "gl/state.h"
#include "shadow/pointers.h"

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

/* From SHADOW_VERTEX on. */
static const struct fixed_array fixed_arrays[] = {
    {GL_VERTEX_ARRAY, 0, GL_VERTEX_ARRAY_SIZE, STATE_OF(GL_VERTEX_ARRAY), 11, 11},
    {GL_NORMAL_ARRAY, 3, GL_NONE, STATE_OF(GL_NORMAL_ARRAY), 11, 11},
    {GL_COLOR_ARRAY, 0, GL_COLOR_ARRAY_SIZE, STATE_OF(GL_COLOR_ARRAY), 11, 11},
    {GL_SECONDARY_COLOR_ARRAY, 0, GL_SECONDARY_COLOR_ARRAY_SIZE, STATE_OF(GL_SECONDARY_COLOR_ARRAY),
     14, NEVER},
    {GL_FOG_COORD_ARRAY, 1, GL_NONE, STATE_OF(GL_FOG_COORD_ARRAY), 14, NEVER},
    {GL_INDEX_ARRAY, 1, GL_NONE, STATE_OF(GL_INDEX_ARRAY), 11, NEVER},
    {GL_EDGE_FLAG_ARRAY, 1, GL_NONE, GL_NONE, GL_EDGE_FLAG_ARRAY_STRIDE,
     GL_EDGE_FLAG_ARRAY_BUFFER_BINDING, GL_EDGE_FLAG_ARRAY_POINTER, 11, NEVER},
    {GL_POINT_SIZE_ARRAY_OES, 1, GL_NONE, GL_POINT_SIZE_ARRAY_TYPE_OES,
     GL_POINT_SIZE_ARRAY_STRIDE_OES, GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES,
     GL_POINT_SIZE_ARRAY_POINTER_OES, NEVER, 11},
    {GL_TEXTURE_COORD_ARRAY, 0, GL_TEXTURE_COORD_ARRAY_SIZE, STATE_OF(GL_TEXTURE_COORD_ARRAY), 11,
     11},
};

static const struct fixed_array *fixed_array(unsigned slot)
{
    return &fixed_arrays[(slot < SHADOW_TEX_COORD ? slot : SHADOW_TEX_COORD) - SHADOW_VERTEX];
}

static uint64_t slots_from(unsigned first, unsigned most, GLint count)
{
    unsigned taken = count < 0 ? 0 : (unsigned)count < most ? (unsigned)count : most;
    return (SHADOW_BIT(taken) - 1) << first;
}

uint64_t shadow_ask_existing_slots(const struct gl_caps *caps)
{
    uint64_t slots = 0;
    if (caps->shaders)
        slots = slots_from(SHADOW_GENERIC, SHADOW_VERTEX, gl_state_integer(GL_MAX_VERTEX_ATTRIBS));
    if (!caps->legacy && (!caps->es || caps->shaders))
        return slots;
    for (unsigned slot = SHADOW_VERTEX; slot <= SHADOW_TEX_COORD; slot++)
        if (gl_state_has(caps, fixed_array(slot)->version, fixed_array(slot)->es_version, NULL))
            slots |= SHADOW_BIT(slot);
    if (gl_state_has(caps, 13, 11, "GL_ARB_multitexture"))
        slots |= slots_from(
            SHADOW_TEX_COORD, SHADOW_SLOT_COUNT - SHADOW_TEX_COORD,
            gl_state_integer(caps->shaders ? GL_MAX_TEXTURE_COORDS : GL_MAX_TEXTURE_UNITS));
    return slots;
}

GLuint shadow_ask_client_unit(const struct tracer_context *context)
{
    if (!(context->shadow.existing_slots & SHADOW_BIT(SHADOW_TEX_COORD + 1)))
        return 0;
    return (GLuint)gl_state_integer(GL_CLIENT_ACTIVE_TEXTURE) - GL_TEXTURE0;
}

/* All generic attributes accept the same formats, and so do all texture units. */
static uint64_t format_key(unsigned slot, struct shadow_format format)
{
    unsigned kind = slot < SHADOW_VERTEX ? 0 : slot < SHADOW_TEX_COORD ? slot : SHADOW_TEX_COORD;
    if ((uint32_t)format.size > UINT16_MAX || format.variety > UINT8_MAX)
        return UINT64_MAX;
    return map_pair(format.type, (uint32_t)format.size << 16 | format.variety << 8 | kind);
}

static bool is_floating(GLenum type)
{
    return type == GL_FLOAT || type == GL_DOUBLE;
}

void shadow_check_format(struct tracer_context *context, struct shadow_vertex_array *object,
                         unsigned slot)
{
    struct shadow_attribute *attribute = &object->attributes[slot];
    uint64_t pointed = object->unchecked_pointers & SHADOW_BIT(slot);
    object->unchecked &= ~SHADOW_BIT(slot);
    object->unchecked_pointers &= ~pointed;
    if (attribute->format.variety == ARRAY_NORMALIZED && is_floating(attribute->format.type))
        attribute->format.variety = ARRAY_PLAIN;
    if (!map_find(&context->shadow.accepted_formats, format_key(slot, attribute->format))) {
        object->unsure_formats |= SHADOW_BIT(slot);
        object->unsure_bindings |= pointed;
    } else if (pointed && !attribute->stride) {
        attribute->stride = array_item_size(attribute->format.size, attribute->format.type);
    }
}

static GLuint attribute_integer(GLuint index, GLenum pname)
{
    GLint value = 0;
    GL_REAL(glGetVertexAttribiv)(index, pname, &value);
    return (GLuint)value;
}

static enum array_variety ask_variety(const struct gl_caps *caps, GLuint index, GLenum type)
{
    if (type == GL_DOUBLE && gl_state_has(caps, 43, NEVER, NULL) &&
        attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_LONG))
        return ARRAY_DOUBLE;
    if (is_floating(type))
        return ARRAY_PLAIN;
    if (caps->integer_attribs && attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_INTEGER))
        return ARRAY_INTEGER;
    return attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED) ? ARRAY_NORMALIZED
                                                                       : ARRAY_PLAIN;
}

/* The format and binding number are the attribute's own, and the rest is of that binding. */
static struct shadow_attribute ask_generic(struct tracer_context *context, GLuint index)
{
    const struct gl_caps *caps = &context->caps;
    struct shadow_attribute asked = {
        .format = {.size = (GLint)attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_SIZE),
                   .type = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_TYPE)},
        .binding = index,
        .buffer = shadow_ref_answered(
            context, attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING)),
    };
    asked.format.variety = ask_variety(caps, index, asked.format.type);
    if (caps->instanced_arrays && (!caps->es || caps->version >= 30))
        asked.divisor = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR);
    if (caps->vertex_attrib_binding && caps->version >= 31) {
        GLint64 offset = 0;
        GLint stride = 0;
        asked.binding = attribute_integer(index, GL_VERTEX_ATTRIB_BINDING) % SHADOW_VERTEX;
        asked.format.relative_offset = attribute_integer(index, GL_VERTEX_ATTRIB_RELATIVE_OFFSET);
        GL_REAL(glGetInteger64i_v)(GL_VERTEX_BINDING_OFFSET, asked.binding, &offset);
        GL_REAL(glGetIntegeri_v)(GL_VERTEX_BINDING_STRIDE, asked.binding, &stride);
        asked.offset = (uintptr_t)offset;
        asked.stride = (uint32_t)stride;
        if (asked.buffer.name || asked.binding != index)
            return asked;
    }
    void *pointer = NULL;
    GL_REAL(glGetVertexAttribPointerv)(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    asked.offset = (uintptr_t)pointer;
    asked.stride = attribute_integer(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    if (!asked.stride)
        asked.stride = array_item_size(asked.format.size, asked.format.type);
    return asked;
}

static struct shadow_attribute ask_fixed(struct tracer_context *context, unsigned slot)
{
    const struct fixed_array *fixed = fixed_array(slot);
    void *pointer = NULL;
    GL_REAL(glGetPointerv)(fixed->pointer_name, &pointer);
    GLint buffer = context->caps.vertex_buffers ? gl_state_integer(fixed->buffer_name) : 0;
    struct shadow_attribute asked = {
        .format = {.size = fixed->size ? fixed->size : gl_state_integer(fixed->size_name),
                   .type = fixed->type_name ? (GLenum)gl_state_integer(fixed->type_name)
                                            : GL_UNSIGNED_BYTE},
        .binding = slot,
        .stride = (uint32_t)gl_state_integer(fixed->stride_name),
        .buffer = shadow_ref_answered(context, (GLuint)buffer),
        .offset = (uintptr_t)pointer,
    };
    if (!asked.stride)
        asked.stride = array_item_size(asked.format.size, asked.format.type);
    return asked;
}

static void ask_attribute(struct tracer_context *context, struct shadow_vertex_array *object,
                          unsigned slot)
{
    struct shadow_attribute asked =
        slot < SHADOW_VERTEX ? ask_generic(context, slot) : ask_fixed(context, slot);
    struct shadow_attribute *binding = shadow_attribute(object, asked.binding);
    if (!binding)
        return;
    if (object->unchecked & SHADOW_BIT(asked.binding))
        shadow_check_format(context, object, asked.binding);
    *binding = (struct shadow_attribute){binding->format, binding->binding, asked.stride,
                                         asked.divisor,   asked.buffer,     asked.offset};
    object->attributes[slot].format = asked.format;
    object->attributes[slot].binding = asked.binding;
    object->unsure_formats &= ~SHADOW_BIT(slot);
    object->unsure_bindings &= ~SHADOW_BIT(asked.binding);
    map_obtain(&context->shadow.accepted_formats, format_key(slot, asked.format));
}

static bool is_sure(struct tracer_context *context, struct shadow_vertex_array *object,
                    unsigned slot)
{
    if (object->unchecked & SHADOW_BIT(slot))
        shadow_check_format(context, object, slot);
    unsigned binding = object->attributes[slot].binding;
    if (object->unchecked & SHADOW_BIT(binding))
        shadow_check_format(context, object, binding);
    return !(object->unsure_formats & SHADOW_BIT(slot)) &&
           !(object->unsure_bindings & SHADOW_BIT(binding)) && binding < object->count;
}

/* Texture coordinates are asked for through the client's active unit, which is put back. */
static void ask(struct tracer_context *context, struct shadow_vertex_array *object, unsigned slot)
{
    GLuint active = slot < SHADOW_TEX_COORD ? 0 : shadow_ask_client_unit(context);
    bool is_elsewhere = slot >= SHADOW_TEX_COORD && slot - SHADOW_TEX_COORD != active;
    if (is_elsewhere)
        GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + slot - SHADOW_TEX_COORD);
    if (object->unsure_enabled & SHADOW_BIT(slot)) {
        bool enabled = slot < SHADOW_VERTEX
                           ? attribute_integer(slot, GL_VERTEX_ATTRIB_ARRAY_ENABLED)
                           : GL_REAL(glIsEnabled)(fixed_array(slot)->array);
        object->enabled = (object->enabled & ~SHADOW_BIT(slot)) | (uint64_t)enabled << slot;
        object->unsure_enabled &= ~SHADOW_BIT(slot);
    } else {
        ask_attribute(context, object, slot);
    }
    if (is_elsewhere)
        GL_REAL(glClientActiveTexture)(GL_TEXTURE0 + active);
}

static void add(struct shadow_arrays *arrays, struct shadow_vertex_array *object, unsigned slot)
{
    const struct shadow_format *format = &object->attributes[slot].format;
    const struct shadow_attribute *binding = &object->attributes[object->attributes[slot].binding];
    bool is_generic = slot < SHADOW_VERTEX;
    struct shadow_array array = {
        .layout = {is_generic ? GL_VERTEX_ATTRIB_ARRAY_POINTER : fixed_array(slot)->array,
                   is_generic                ? slot
                   : slot < SHADOW_TEX_COORD ? 0
                                             : slot - SHADOW_TEX_COORD,
                   format->size, format->type, format->variety, (int32_t)binding->stride},
        .item_size = array_item_size(format->size, format->type),
        .divisor = binding->divisor,
        .buffer = binding->buffer,
        .pointer = binding->offset + format->relative_offset,
    };
    bool is_client =
        !array.buffer.name && binding->stride && !gl_address_is_low((const void *)array.pointer);
    if (!is_client)
        object->maybe_client &= ~SHADOW_BIT(slot);
    if (array.item_size && (is_client || array.buffer.name)) {
        arrays->has_client |= is_client;
        arrays->enabled[arrays->count++] = array;
    }
}

/* The fixed-function arrays come first. */
static unsigned first_of(uint64_t slots)
{
    uint64_t fixed = slots >> SHADOW_VERTEX << SHADOW_VERTEX;
    return (unsigned)__builtin_ctzll(fixed ? fixed : slots);
}

const struct shadow_arrays *shadow_enabled_arrays(struct tracer_context *context)
{
    struct shadow_vertex_array *object = shadow_vertex_array(context);
    struct shadow_arrays *arrays = context->shadow.arrays;
    arrays->count = 0;
    arrays->has_client = false;
    /* A core profile has nothing to ask about until an object is bound. */
    if (!object->name && !context->caps.legacy && !context->caps.es)
        return arrays;
    object->unsure_enabled &= context->shadow.existing_slots;
    while (object->unsure_enabled)
        ask(context, object, first_of(object->unsure_enabled));
    for (uint64_t slots = object->enabled; slots; slots &= ~SHADOW_BIT(first_of(slots))) {
        unsigned slot = first_of(slots);
        if (!shadow_attribute(object, slot))
            break;
        if (!is_sure(context, object, slot))
            ask(context, object, slot);
        if (is_sure(context, object, slot))
            add(arrays, object, slot);
    }
    return arrays;
}
