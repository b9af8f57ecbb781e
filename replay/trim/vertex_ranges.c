#include "trim/vertex_ranges.h"

#include <stdlib.h>

#include "gl/counts.h"
#include "gl/indices.h"
#include "gl/inspect/buffers.h"
#include "gl/inspect/vertices.h"
#include "schema/arrays.h"
#include "schema/effects.h"
#include "state/ledgers.h"

#define MOST_SINGLE_INDICES 1024

struct draw {
    struct replay *replay;
    const struct function_effects *function;
    struct gl_inspector *inspector;
    vertex_range_visitor *visit;
    struct gl_vertex_arrays arrays;
};

static int32_t number_of(const struct draw *draw, enum argument argument)
{
    int place = effects_place(draw->function, argument);
    return place < 0 ? 0 : (int32_t)draw->replay->call->args[place].u;
}

static struct vertex_range range_of(const struct gl_vertex_arrays *arrays,
                                    const struct gl_vertex_array *array, struct gl_span span)
{
    uint64_t item = array_item_size(array->size, array->type);
    uint64_t start = array->pointer, stride = array->stride ? (uint64_t)array->stride : item;
    if (!array->array && array->binding < arrays->binding_count) {
        start = (uint64_t)arrays->bindings[array->binding].offset + array->relative_offset;
        stride = (uint64_t)arrays->bindings[array->binding].stride;
    }
    if (array->divisor || span.first < 0 || !item)
        return (struct vertex_range){array->buffer, 0, VERTEX_RANGE_WHOLE};
    return (struct vertex_range){array->buffer, start + (uint64_t)span.first * stride,
                                 (uint64_t)(span.last - span.first) * stride + item};
}

static void visit_vertices(const struct draw *draw, struct gl_span span)
{
    const struct gl_vertex_arrays *arrays = &draw->arrays;
    if (span.last < span.first)
        return;
    if (span.first >= 0)
        draw->visit(draw->replay, (struct vertex_range){0, (uint64_t)span.first,
                                                        (uint64_t)(span.last - span.first + 1)});
    for (const struct gl_vertex_array *a = arrays->arrays; a < arrays->arrays + arrays->count; a++)
        if (a->enabled && a->buffer)
            draw->visit(draw->replay, range_of(arrays, a, span));
}

static void visit_indexed(const struct draw *draw, const char *indices, size_t size, GLenum type,
                          size_t step)
{
    int64_t restart = gl_restart_index(gl_restart_read(gl_inspector_caps(draw->inspector)), type);
    int64_t base = number_of(draw, ARGUMENT_FIRST_VERTEX);
    for (size_t at = 0; at < size; at += step) {
        struct gl_span span = gl_indices_span(indices + at, step, type, restart);
        visit_vertices(draw, (struct gl_span){span.first + base, span.last + base});
    }
}

static void visit_elements(const struct draw *draw, int32_t count, bool singly)
{
    struct replay *replay = draw->replay;
    unsigned place = (unsigned)effects_place(draw->function, ARGUMENT_INDICES);
    GLenum type = (GLenum)number_of(draw, ARGUMENT_INDEX_TYPE);
    int64_t size = gl_count_indices(count, type);
    if (size <= 0)
        return;
    size_t step = (size_t)(singly && count <= MOST_SINGLE_INDICES ? size / count : size);
    struct replay_data own = replay_call_data(replay->call, place);
    if (own.start && own.size >= (size_t)size)
        visit_indexed(draw, own.start, (size_t)size, type, step);
    struct vertex_range range = {draw->arrays.element_buffer, replay->call->args[place].u, size};
    struct gl_buffer buffer;
    if (own.start || !gl_buffer_describe(draw->inspector, range.buffer, &buffer) ||
        range.offset > (uint64_t)buffer.size || range.size > (uint64_t)buffer.size - range.offset)
        return;
    char *indices = malloc(range.size);
    if (indices && gl_buffer_read(draw->inspector, &buffer, (int64_t)range.offset, size, indices)) {
        draw->visit(replay, range);
        visit_indexed(draw, indices, range.size, type, step);
    }
    free(indices);
}

void vertex_ranges_visit(struct replay *replay, bool singly, vertex_range_visitor *visit)
{
    if (replay->call->flaw ||
        replay->signatures[replay->call->signature].call_class != TRACE_CLASS_DRAW)
        return;
    struct gl_ledger *ledger = replay_ledger(replay);
    struct draw draw = {replay,
                        effects_of(&replay->signatures[replay->call->signature]),
                        ledger ? gl_ledger_inspector(ledger) : NULL,
                        visit,
                        {0}};
    int32_t count = number_of(&draw, ARGUMENT_VERTEX_COUNT);
    if (!draw.inspector || count <= 0)
        return;
    gl_vertex_arrays_read(draw.inspector, &draw.arrays);
    int64_t first = number_of(&draw, ARGUMENT_FIRST_VERTEX);
    if (effects_place(draw.function, ARGUMENT_INDICES) >= 0)
        visit_elements(&draw, count, singly);
    else
        visit_vertices(&draw, (struct gl_span){first, first + count - 1});
}
