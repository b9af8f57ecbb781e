#include "trim/vertex_ranges.h"

#include <stdlib.h>

#include "gl/counts.h"
#include "gl/indices.h"
#include "gl/inspect/buffers.h"

#define LARGEST_ITEM 32
#define WHOLE ((uint64_t)INT64_MAX)

static const struct trace_value *argument(const struct trace_signature *signature,
                                          const struct trace_value *values, const char *name)
{
    for (unsigned i = 0; i < signature->param_count; i++)
        if (!strcmp(signature->params[i].name, name))
            return &values[i];
    return NULL;
}

/* False if they cannot be read. */
static bool scan_indices(struct gl_inspector *inspector, struct vertex_range range, GLenum type,
                         struct gl_span *span)
{
    struct gl_buffer buffer;
    if (!gl_buffer_describe(inspector, range.buffer, &buffer) ||
        range.offset > (uint64_t)buffer.size || range.size > (uint64_t)buffer.size - range.offset)
        return false;
    void *indices = malloc(range.size);
    bool was_read = indices && gl_buffer_read(inspector, &buffer, (int64_t)range.offset,
                                              (int64_t)range.size, indices);
    if (was_read)
        *span =
            gl_indices_span(indices, range.size, type,
                            gl_restart_index(gl_restart_read(gl_inspector_caps(inspector)), type));
    free(indices);
    return was_read && span->last >= span->first;
}

static struct vertex_range range_of(const struct gl_vertex_arrays *arrays,
                                    const struct gl_vertex_array *array, struct gl_span span)
{
    uint64_t start = array->pointer, stride = (uint64_t)array->stride;
    if (!array->array && array->binding < arrays->binding_count) {
        start = (uint64_t)arrays->bindings[array->binding].offset + array->relative_offset;
        stride = (uint64_t)arrays->bindings[array->binding].stride;
    }
    if (array->divisor || span.first < 0)
        return (struct vertex_range){array->buffer, 0, WHOLE};
    /* Packed items lie no further apart than the largest. */
    uint64_t first = start + (uint64_t)span.first * stride;
    uint64_t last = start + (uint64_t)span.last * (stride ? stride : LARGEST_ITEM);
    return (struct vertex_range){array->buffer, first, last - first + LARGEST_ITEM};
}

size_t vertex_ranges_find(struct gl_inspector *inspector, const struct trace_signature *signature,
                          const struct trace_value *values,
                          struct vertex_range ranges[MOST_VERTEX_RANGES])
{
    const struct trace_value *count = argument(signature, values, "count");
    const struct trace_value *first = argument(signature, values, "first");
    const struct trace_value *type = argument(signature, values, "type");
    const struct trace_value *indices = argument(signature, values, "indices");
    const struct trace_value *base = argument(signature, values, "basevertex");
    if (!count || count->form != TRACE_FORM_SCALAR || count->i <= 0 ||
        !(first || (indices && type)))
        return 0;
    struct gl_vertex_arrays arrays;
    gl_vertex_arrays_read(inspector, &arrays);
    struct gl_span span = {first ? first->i : 0, (first ? first->i : 0) + count->i - 1};
    size_t found = 0;
    if (!first) {
        int64_t size = gl_count_indices(count->i, (GLenum)type->u);
        ranges[found++] = (struct vertex_range){
            arrays.element_buffer, indices->form == TRACE_FORM_ADDRESS ? indices->u : 0, size};
        if (size <= 0 || !scan_indices(inspector, ranges[0], (GLenum)type->u, &span))
            return 0;
        span.first += base ? base->i : 0;
        span.last += base ? base->i : 0;
    }
    for (const struct gl_vertex_array *a = arrays.arrays; a < arrays.arrays + arrays.count; a++)
        if (a->enabled && a->buffer)
            ranges[found++] = range_of(&arrays, a, span);
    return found;
}
