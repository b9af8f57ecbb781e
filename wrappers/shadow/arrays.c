/* Follows the calls that change a vertex array object. enabled.c says which formats GL accepts. */
#include "shadow/arrays.h"

#include <stdlib.h>

#include "gl/readable.h"
#include "shadow/enabled.h"
#include "shadow/pointers.h"

/* The least that GL lets a driver's limits be. */
#define SURE_RELATIVE_OFFSET 2047
#define SURE_BINDINGS 16

GLuint shadow_find_client_unit(struct tracer_context *context)
{
    context->shadow.client.is_unit_unsure = false;
    return context->shadow.client.unit = shadow_ask_client_unit(context);
}

struct shadow_attribute *shadow_add_attribute(struct shadow_vertex_array *object, unsigned slot)
{
    unsigned count = (slot | 3) + 1;
    struct shadow_attribute *grown = realloc(object->attributes, count * sizeof *grown);
    if (!grown) {
        shadow_arrays_forget(object);
        return NULL;
    }
    for (object->attributes = grown; object->count < count; object->count++)
        grown[object->count] = (struct shadow_attribute){
            .format = {4, GL_FLOAT, ARRAY_PLAIN, 0}, .binding = object->count, .stride = 16};
    return &grown[slot];
}

/* What a call changes: nothing if the object is NULL. */
struct change {
    struct tracer_context *context;
    struct shadow_vertex_array *object;
    struct shadow_attribute *attribute;
    unsigned slot;
    uint64_t bit;
};

struct shadow_vertex_array *shadow_named_vertex_array(struct tracer_context *context, GLuint name)
{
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
    struct change change = {.context = context, .object = shadow_changed_object(context, name)};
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
    struct shadow_vertex_array *changed = shadow_changed_object(context, object);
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
    if (offset < 0 || (uint32_t)stride > SHADOW_SURE_STRIDE || binding >= SURE_BINDINGS ||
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
    shadow_arrays_forget(shadow_changed_object(shadow_change(thread), object));
}
