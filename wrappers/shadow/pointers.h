/* The hooks that point and enable vertex arrays. Games call them for each draw, so they are inline.
 */
#ifndef WRAPPERS_SHADOW_POINTERS_H
#define WRAPPERS_SHADOW_POINTERS_H

#include "gate.h"
#include "shadow/arrays.h"

/* The least that GL lets a driver's limit be. */
#define SHADOW_SURE_STRIDE 2048

GLuint shadow_find_client_unit(struct tracer_context *context);
struct shadow_attribute *shadow_add_attribute(struct shadow_vertex_array *object, unsigned slot);
struct shadow_vertex_array *shadow_named_vertex_array(struct tracer_context *context, GLuint name);

/* SHADOW_SLOT_COUNT or more if there is none. A texture unit may also be GL_TEXTURE0 + i. */
TRACER_INLINE uint64_t shadow_slot_of(struct tracer_context *context, GLenum array, GLuint index)
{
    const struct shadow_client *client = &context->shadow.client;
    switch (array) {
    case GL_VERTEX_ATTRIB_ARRAY_POINTER:
        return index < SHADOW_VERTEX ? index : SHADOW_SLOT_COUNT;
    case GL_VERTEX_ARRAY:
        return SHADOW_VERTEX;
    case GL_NORMAL_ARRAY:
        return SHADOW_NORMAL;
    case GL_COLOR_ARRAY:
        return SHADOW_COLOR;
    case GL_SECONDARY_COLOR_ARRAY:
        return SHADOW_SECONDARY_COLOR;
    case GL_FOG_COORD_ARRAY:
        return SHADOW_FOG_COORD;
    case GL_INDEX_ARRAY:
        return SHADOW_INDEX;
    case GL_EDGE_FLAG_ARRAY:
        return SHADOW_EDGE_FLAG;
    case GL_POINT_SIZE_ARRAY_OES:
        return SHADOW_POINT_SIZE;
    case GL_TEXTURE_COORD_ARRAY:
        if (index == ARRAY_ACTIVE_UNIT)
            index = client->is_unit_unsure ? shadow_find_client_unit(context) : client->unit;
        return (uint64_t)SHADOW_TEX_COORD + (index < GL_TEXTURE0 ? index : index - GL_TEXTURE0);
    default:
        return SHADOW_SLOT_COUNT;
    }
}

/* 0 if the context has no such array. */
TRACER_INLINE uint64_t shadow_slot_bit(struct tracer_context *context, GLenum array, GLuint index)
{
    uint64_t slot = shadow_slot_of(context, array, index);
    return slot < SHADOW_SLOT_COUNT ? SHADOW_BIT(slot) & context->shadow.existing_slots : 0;
}

/* NULL if memory ran out. It lasts until a higher slot is obtained. */
static inline struct shadow_attribute *shadow_attribute(struct shadow_vertex_array *object,
                                                        unsigned slot)
{
    return SHADOW_UNLIKELY(slot >= object->count) ? shadow_add_attribute(object, slot)
                                                  : &object->attributes[slot];
}

/* NULL if there is nothing to follow. The context may be NULL too. */
TRACER_INLINE struct shadow_vertex_array *shadow_changed_object(struct tracer_context *context,
                                                                GLuint name)
{
    if (!context)
        return NULL;
    return name == SHADOW_BOUND ? shadow_vertex_array(context)
                                : shadow_named_vertex_array(context, name);
}

TRACER_INLINE void shadow_array_pointed(struct tracer_thread *thread, GLuint name,
                                        struct array_layout layout, GLuint buffer,
                                        uintptr_t pointer)
{
    struct tracer_context *context = shadow_change(thread);
    struct shadow_vertex_array *object = shadow_changed_object(context, name);
    uint64_t bit = object ? shadow_slot_bit(context, layout.array, layout.index) : 0;
    unsigned slot = bit ? (unsigned)__builtin_ctzll(bit) : 0;
    struct shadow_attribute *attribute = bit ? shadow_attribute(object, slot) : NULL;
    if (!attribute)
        return;
    struct shadow_ref ref = buffer == SHADOW_BOUND ? context->shadow.bound[GL_BINDING_ARRAY]
                                                   : shadow_ref_of(context, buffer, false);
    attribute->format = (struct shadow_format){layout.size, layout.type, layout.variety, 0};
    attribute->binding = slot;
    attribute->stride = (uint32_t)layout.stride;
    attribute->buffer = ref;
    attribute->offset = pointer;
    object->unchecked |= bit;
    object->unchecked_pointers |= bit;
    object->unsure_formats &= ~bit;
    if (!ref.name && !gl_address_is_low((const void *)pointer))
        object->maybe_client |= bit;
    if (SHADOW_UNLIKELY((uint32_t)layout.stride > SHADOW_SURE_STRIDE || shadow_is_unsure(ref) ||
                        (!ref.name && pointer && object->name))) {
        object->unsure_formats |= bit;
        object->unsure_bindings |= bit;
    }
}

TRACER_INLINE void shadow_array_enabled(struct tracer_thread *thread, GLuint name, GLenum array,
                                        GLuint index, bool enabled)
{
    struct tracer_context *context = shadow_change(thread);
    struct shadow_vertex_array *object = shadow_changed_object(context, name);
    if (!object)
        return;
    if (SHADOW_UNLIKELY(array == GL_PRIMITIVE_RESTART_NV))
        context->shadow.client.is_restart_unsure = true;
    bool is_unit = name != SHADOW_BOUND && array >= GL_TEXTURE0 && array <= GL_TEXTURE31;
    uint64_t bit =
        shadow_slot_bit(context, is_unit ? GL_TEXTURE_COORD_ARRAY : array, is_unit ? array : index);
    object->enabled = enabled ? object->enabled | bit : object->enabled & ~bit;
    object->unsure_enabled &= ~bit;
}

#endif
