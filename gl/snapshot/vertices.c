#include "gl/inspect/vertices.h"
#include "inspect/fixed_arrays.h"
#include "snapshot/parts.h"

#define INITIAL_STRIDE 16

struct writer {
    struct gl_ledger *ledger;
    bool all;
    GLuint buffer, unit; /* as the trace has them */
};

static void bind(struct writer *writer, GLuint buffer)
{
    if (buffer != writer->buffer)
        EMIT(writer->ledger, glBindBuffer, GL_ARRAY_BUFFER, buffer);
    writer->buffer = buffer;
}

static void select_unit(struct writer *writer, GLuint unit)
{
    if (unit != writer->unit)
        EMIT(writer->ledger, glClientActiveTexture, GL_TEXTURE0 + unit);
    writer->unit = unit;
}

/* A buffer that is gone matters only to an array that is enabled. */
static bool is_abandoned(const struct writer *writer, const struct gl_vertex_array *array,
                         GLuint buffer)
{
    return buffer && !array->enabled && !gl_name_is_ours(buffer) &&
           !gl_object_find(writer->ledger, GL_KIND_BUFFER, buffer);
}

static void write_fixed(struct writer *writer, const struct gl_vertex_array *array)
{
    const struct gl_fixed_array *fixed = gl_fixed_array_of(array->array);
    bool is_set = (array->buffer || array->pointer) && !is_abandoned(writer, array, array->buffer);
    if (array->array == GL_TEXTURE_COORD_ARRAY && (is_set || array->enabled || writer->all))
        select_unit(writer, array->index);
    if (is_set) {
        double scalars[4], *at = scalars;
        if (fixed->size)
            *at++ = array->size;
        if (fixed->type)
            *at++ = array->type;
        at[0] = array->stride;
        at[1] = (double)array->pointer;
        bind(writer, array->buffer);
        emit_call(writer->ledger, fixed->setter, scalars, NULL, 0);
    }
    if (array->enabled)
        EMIT(writer->ledger, glEnableClientState, array->array);
    else if (writer->all)
        EMIT(writer->ledger, glDisableClientState, array->array);
}

static void write_pointer(struct writer *writer, const struct gl_vertex_array *a, GLint stride,
                          uint64_t pointer)
{
    struct gl_ledger *ledger = writer->ledger;
    bind(writer, a->buffer);
    if (a->is_long)
        EMIT(ledger, glVertexAttribLPointer, a->index, a->size, a->type, stride, pointer);
    else if (a->integer)
        EMIT(ledger, glVertexAttribIPointer, a->index, a->size, a->type, stride, pointer);
    else
        EMIT(ledger, glVertexAttribPointer, a->index, a->size, a->type, a->normalized, stride,
             pointer);
}

static void write_format(struct gl_ledger *ledger, const struct gl_vertex_array *a)
{
    if (a->is_long)
        EMIT(ledger, glVertexAttribLFormat, a->index, a->size, a->type, a->relative_offset);
    else if (a->integer)
        EMIT(ledger, glVertexAttribIFormat, a->index, a->size, a->type, a->relative_offset);
    else
        EMIT(ledger, glVertexAttribFormat, a->index, a->size, a->type, a->normalized,
             a->relative_offset);
    EMIT(ledger, glVertexAttribBinding, a->index, a->binding);
}

static bool has_initial_format(const struct gl_vertex_array *array)
{
    return array->size == 4 && array->type == GL_FLOAT && !array->normalized;
}

static bool lends_binding(const struct gl_vertex_arrays *arrays, GLuint index)
{
    for (const struct gl_vertex_array *a = arrays->arrays; a < arrays->arrays + arrays->count; a++)
        if (!a->array && a->index != index && a->binding == index)
            return true;
    return false;
}

/* Whether a pointer says all there is, so that a driver without bindings can replay it. */
static bool is_classic(const struct gl_vertex_arrays *arrays, const struct gl_vertex_array *array)
{
    return !arrays->binding_count ||
           (array->binding == array->index && !array->relative_offset &&
            !lends_binding(arrays, array->index) &&
            (array->buffer ? arrays->bindings[array->index].stride != 0
                           : array->pointer || has_initial_format(array)));
}

static void write_generic(struct writer *writer, const struct gl_vertex_arrays *arrays,
                          const struct gl_vertex_array *array)
{
    struct gl_ledger *ledger = writer->ledger;
    const struct gl_vertex_binding *binding = &arrays->bindings[array->index];
    bool is_bound = array->buffer && arrays->binding_count;
    if (!is_classic(arrays, array)) {
        write_format(ledger, array);
    } else if ((array->buffer || array->pointer) && !is_abandoned(writer, array, array->buffer)) {
        write_pointer(writer, array, is_bound ? binding->stride : array->stride,
                      is_bound ? (uint64_t)binding->offset : array->pointer);
    }
    if (is_classic(arrays, array) && ledger->inspector->caps.instanced_arrays &&
        (array->divisor || writer->all))
        EMIT(ledger, glVertexAttribDivisor, array->index, array->divisor);
    if (array->enabled)
        EMIT(ledger, glEnableVertexAttribArray, array->index);
    else if (writer->all)
        EMIT(ledger, glDisableVertexAttribArray, array->index);
}

/* Those that no pointer has set. */
static void write_bindings(struct gl_ledger *ledger, const struct gl_vertex_arrays *arrays)
{
    uint32_t done = 0;
    for (const struct gl_vertex_array *a = arrays->arrays; a < arrays->arrays + arrays->count; a++)
        done |= (uint32_t)(!a->array && is_classic(arrays, a)) << a->index;
    for (size_t index = 0; index < arrays->binding_count; index++) {
        const struct gl_vertex_binding *binding = &arrays->bindings[index];
        if (done >> index & 1)
            continue;
        if (binding->buffer || binding->stride != INITIAL_STRIDE)
            EMIT(ledger, glBindVertexBuffer, index, binding->buffer,
                 binding->buffer ? binding->offset : 0, binding->stride);
        if (binding->divisor)
            EMIT(ledger, glVertexBindingDivisor, index, binding->divisor);
    }
}

static void name_orphans(struct gl_ledger *ledger, GLuint holder, struct gl_vertex_arrays *arrays)
{
    const enum gl_kind kind = GL_KIND_VERTEX_ARRAY;
    const GLenum generic = GL_VERTEX_BINDING_BUFFER;
    for (struct gl_vertex_array *a = arrays->arrays; a < arrays->arrays + arrays->count; a++)
        a->buffer = snapshot_attached(ledger, kind, holder, a->array ? a->array : generic,
                                      a->array || !arrays->binding_count ? a->index : a->binding,
                                      a->buffer);
    for (GLuint i = 0; i < arrays->binding_count; i++)
        arrays->bindings[i].buffer =
            snapshot_attached(ledger, kind, holder, generic, i, arrays->bindings[i].buffer);
    arrays->element_buffer =
        snapshot_attached(ledger, kind, holder, GL_ELEMENT_ARRAY_BUFFER, 0, arrays->element_buffer);
}

void snapshot_arrays(struct gl_ledger *ledger, GLuint name, bool all)
{
    struct gl_vertex_arrays arrays;
    struct writer writer = {ledger, all, 0, 0};
    gl_vertex_arrays_read(ledger->inspector, &arrays);
    name_orphans(ledger, name, &arrays);
    for (const struct gl_vertex_array *a = arrays.arrays; a < arrays.arrays + arrays.count; a++) {
        if (a->array)
            write_fixed(&writer, a);
        else
            write_generic(&writer, &arrays, a);
    }
    write_bindings(ledger, &arrays);
    if (arrays.element_buffer || (all && arrays.count && ledger->inspector->caps.vertex_buffers))
        EMIT(ledger, glBindBuffer, GL_ELEMENT_ARRAY_BUFFER, arrays.element_buffer);
    bind(&writer, 0);
    select_unit(&writer, 0);
}

void snapshot_vertex_array(struct gl_ledger *ledger, struct gl_object *object)
{
    GLuint name = (GLuint)object->name;
    bool is_old_es = !gl_inspector_has(ledger->inspector, 10, 30, "");
    GLuint bound = ledger->inspector->caps.vertex_array_objects
                       ? (GLuint)gl_state_integer(GL_VERTEX_ARRAY_BINDING)
                       : 0;
    if (name && !(is_old_es ? GL_REAL(glIsVertexArrayOES) : GL_REAL(glIsVertexArray))(name))
        return;
    if (name != bound)
        (is_old_es ? GL_REAL(glBindVertexArrayOES) : GL_REAL(glBindVertexArray))(name);
    if (name)
        EMIT(ledger, glBindVertexArray, name);
    snapshot_arrays(ledger, name, object->defined);
    emit_label(ledger, object);
    if (name)
        EMIT(ledger, glBindVertexArray, 0);
    if (name != bound)
        (is_old_es ? GL_REAL(glBindVertexArrayOES) : GL_REAL(glBindVertexArray))(bound);
}
