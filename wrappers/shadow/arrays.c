/* Follows the calls that change a vertex array object. enabled.c says which formats GL accepts. */
#include "shadow/arrays.h"

#include <stdlib.h>

#include "gl/readable.h"
#include "shadow/enabled.h"

/* The least that GL lets a driver's limits be. */
#define SURE_STRIDE 2048
#define SURE_RELATIVE_OFFSET 2047
#define SURE_BINDINGS 16

static GLuint client_unit(struct tracer_context *context)
{
    struct shadow_client *client = &context->shadow.client;
    if (SHADOW_UNLIKELY(client->is_unit_unsure))
        client->unit = shadow_ask_client_unit(context);
    client->is_unit_unsure = false;
    return client->unit;
}

static uint64_t slot_of(struct tracer_context *context, GLenum array, GLuint index)
{
    if (array == GL_VERTEX_ATTRIB_ARRAY_POINTER)
        return index < SHADOW_VERTEX ? index : SHADOW_SLOT_COUNT;
    if (array != GL_TEXTURE_COORD_ARRAY)
        return shadow_fixed_slot(array);
    if (index == ARRAY_ACTIVE_UNIT)
        return (uint64_t)SHADOW_TEX_COORD + client_unit(context);
    return (uint64_t)SHADOW_TEX_COORD + (index < GL_TEXTURE0 ? index : index - GL_TEXTURE0);
}

uint64_t shadow_slot_bit(struct tracer_context *context, GLenum array, GLuint index)
{
    uint64_t slot = slot_of(context, array, index);
    return slot < SHADOW_SLOT_COUNT ? SHADOW_BIT(slot) & context->shadow.existing_slots : 0;
}

struct shadow_attribute *shadow_attribute(struct shadow_vertex_array *object, unsigned slot)
{
    if (SHADOW_UNLIKELY(slot >= object->count)) {
        unsigned count = (slot | 3) + 1;
        struct shadow_attribute *grown = realloc(object->attributes, count * sizeof *grown);
        if (!grown) {
            shadow_arrays_forget(object);
            return NULL;
        }
        for (object->attributes = grown; object->count < count; object->count++)
            grown[object->count] = (struct shadow_attribute){
                .format = {4, GL_FLOAT, ARRAY_PLAIN, 0}, .binding = object->count, .stride = 16};
    }
    return &object->attributes[slot];
}

/* What a call changes: nothing if the object is NULL. */
struct change {
    struct tracer_context *context;
    struct shadow_vertex_array *object;
    struct shadow_attribute *attribute;
    unsigned slot;
    uint64_t bit;
};

static struct shadow_vertex_array *object_of(struct tracer_context *context, GLuint name)
{
    if (!context)
        return NULL;
    if (name == SHADOW_BOUND)
        return shadow_vertex_array(context);
    struct shadow_vertex_array **place = map_find(&context->shadow.vertex_arrays, name);
    if (!place)
        return NULL;
    /* One extension makes the object here, and the other refuses. */
    if (!(*place)->exists || !name) {
        shadow_arrays_forget(*place);
        return NULL;
    }
    return *place;
}

static inline struct change begin(struct tracer_context *context, GLuint name, GLenum array,
                                  GLuint index)
{
    struct change change = {.context = context, .object = object_of(context, name)};
    change.bit = change.object ? shadow_slot_bit(context, array, index) : 0;
    if (change.bit) {
        change.slot = (unsigned)__builtin_ctzll(change.bit);
        change.attribute = shadow_attribute(change.object, change.slot);
    }
    if (!change.attribute)
        change.object = NULL;
    return change;
}

/* For a change to part of a slot, which must not be taken for part of an earlier pointer. */
static struct change begin_partial(struct tracer_context *context, GLuint name, GLuint index)
{
    struct change change = begin(context, name, GL_VERTEX_ATTRIB_ARRAY_POINTER, index);
    if (change.object && change.object->unchecked_pointers & change.bit)
        shadow_check_format(context, change.object, change.slot);
    return change;
}

void shadow_elements_attached(struct tracer_thread *thread, GLuint object, GLuint buffer)
{
    struct tracer_context *context = shadow_change(thread);
    struct shadow_vertex_array *changed = object_of(context, object);
    if (changed)
        changed->elements = shadow_ref_of(context, buffer, false);
}

void shadow_client_unit_chosen(struct tracer_thread *thread, GLenum unit)
{
    struct tracer_context *context = shadow_change(thread);
    if (!context)
        return;
    context->shadow.client.unit = unit - GL_TEXTURE0;
    context->shadow.client.is_unit_unsure =
        unit < GL_TEXTURE0 || unit > GL_TEXTURE31 ||
        !shadow_slot_bit(context, GL_TEXTURE_COORD_ARRAY, unit - GL_TEXTURE0);
}

void shadow_array_pointed(struct tracer_thread *thread, GLuint object, struct array_layout layout,
                          GLuint buffer, uintptr_t pointer)
{
    struct change change = begin(shadow_change(thread), object, layout.array, layout.index);
    if (!change.object)
        return;
    struct shadow_ref ref = buffer == SHADOW_BOUND ? change.context->shadow.bound[GL_BINDING_ARRAY]
                                                   : shadow_ref_of(change.context, buffer, false);
    *change.attribute = (struct shadow_attribute){
        .format = {layout.size, layout.type, layout.variety, 0},
        .binding = change.slot,
        .stride = (uint32_t)layout.stride,
        .divisor = change.attribute->divisor,
        .buffer = ref,
        .offset = pointer,
    };
    if (!ref.name && !gl_address_is_low((const void *)pointer))
        change.object->maybe_client |= change.bit;
    change.object->unchecked |= change.bit;
    change.object->unchecked_pointers |= change.bit;
    change.object->unsure_formats &= ~change.bit;
    if (SHADOW_UNLIKELY((uint32_t)layout.stride > SURE_STRIDE || shadow_is_unsure(ref) ||
                        (!ref.name && pointer && change.object->name))) {
        change.object->unsure_formats |= change.bit;
        change.object->unsure_bindings |= change.bit;
    }
}

void shadow_array_enabled(struct tracer_thread *thread, GLuint object, GLenum array, GLuint index,
                          bool enabled)
{
    struct tracer_context *context = shadow_change(thread);
    struct shadow_vertex_array *changed = object_of(context, object);
    if (!changed)
        return;
    if (SHADOW_UNLIKELY(array == GL_PRIMITIVE_RESTART_NV))
        context->shadow.client.is_restart_unsure = true;
    bool is_unit = object != SHADOW_BOUND && array >= GL_TEXTURE0 && array <= GL_TEXTURE31;
    uint64_t bit = is_unit ? shadow_slot_bit(context, GL_TEXTURE_COORD_ARRAY, array)
                           : shadow_slot_bit(context, array, index);
    changed->enabled = enabled ? changed->enabled | bit : changed->enabled & ~bit;
    changed->unsure_enabled &= ~bit;
}

void shadow_format_set(struct tracer_thread *thread, GLuint object, GLuint index,
                       struct shadow_format format)
{
    struct change change = begin_partial(shadow_change(thread), object, index);
    if (!change.object)
        return;
    change.attribute->format = format;
    change.object->unchecked |= change.bit;
    if (format.relative_offset > SURE_RELATIVE_OFFSET)
        change.object->unsure_formats |= change.bit;
}

void shadow_attribute_binding_set(struct tracer_thread *thread, GLuint object, GLuint index,
                                  GLuint binding)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_ARRAYS);
    struct change change = index == binding
                               ? begin(context, object, GL_VERTEX_ATTRIB_ARRAY_POINTER, index)
                               : begin_partial(context, object, index);
    if (!change.object)
        return;
    if (binding < SURE_BINDINGS && context->shadow.existing_slots >> binding & 1)
        change.attribute->binding = binding;
    else
        change.object->unsure_formats |= change.bit;
    if (change.object->maybe_client)
        change.object->maybe_client |= change.bit;
}

void shadow_divisor_set(struct tracer_thread *thread, GLuint object, GLuint binding, GLuint divisor)
{
    struct tracer_context *context = shadow_change_listable(thread, SHADOW_LISTS_ARRAYS);
    struct change change = begin(context, object, GL_VERTEX_ATTRIB_ARRAY_POINTER, binding);
    if (change.object && context->caps.instanced_arrays)
        change.attribute->divisor = divisor;
    if (change.object && binding >= SURE_BINDINGS)
        change.object->unsure_bindings |= change.bit;
}

void shadow_vertex_buffer_bound(struct tracer_thread *thread, GLuint object, GLuint binding,
                                GLuint buffer, GLintptr offset, GLsizei stride)
{
    struct change change = begin_partial(shadow_change(thread), object, binding);
    if (!change.object)
        return;
    change.attribute->buffer = shadow_ref_of(change.context, buffer, false);
    change.attribute->offset = (uintptr_t)offset;
    change.attribute->stride = (uint32_t)stride;
    /* Drivers differ on where an array without a buffer then points. */
    if (offset < 0 || (uint32_t)stride > SURE_STRIDE || binding >= SURE_BINDINGS ||
        !change.attribute->buffer.name)
        change.object->unsure_bindings |= change.bit;
}

void shadow_vertex_buffers_bound(struct tracer_thread *thread, GLuint object, GLuint first,
                                 GLsizei count, const GLuint *buffers, const GLintptr *offsets,
                                 const GLsizei *strides)
{
    size_t total = count < 0 ? 0 : (size_t)count;
    if (first > SURE_BINDINGS || total > SURE_BINDINGS - first ||
        (buffers && (shadow_readable_names(buffers, count) < total ||
                     gl_readable(offsets, total * sizeof *offsets) < total * sizeof *offsets ||
                     gl_readable(strides, total * sizeof *strides) < total * sizeof *strides))) {
        shadow_arrays_changed(thread, object);
        return;
    }
    for (GLuint i = 0; i < total; i++)
        shadow_vertex_buffer_bound(thread, object, first + i, buffers ? buffers[i] : 0,
                                   buffers ? offsets[i] : 0, buffers ? strides[i] : 0);
}

void shadow_arrays_changed(struct tracer_thread *thread, GLuint object)
{
    shadow_arrays_forget(object_of(shadow_change(thread), object));
}
