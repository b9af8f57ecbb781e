#include "trim/vertex_ranges.h"

#include <stdlib.h>

#include "gl/counts.h"
#include "gl/indices.h"
#include "gl/inspect/buffers.h"
#include "gl/inspect/vertices.h"
#include "schema/arrays.h"
#include "state/ledgers.h"

#define MOST_SINGLE_INDICES 1024
#define NOWHERE TRACE_MAX_PARAMS

struct draw {
    struct replay *replay;
    struct gl_inspector *inspector;
    vertex_range_visitor *visit;
    struct gl_vertex_arrays arrays;
};

static unsigned place_of(const struct replay *replay, const char *name, enum trace_passing passing)
{
    const struct trace_signature *signature = &replay->signatures[replay->call->signature];
    for (unsigned i = 0; i < signature->param_count; i++)
        if (signature->params[i].passing == passing && !strcmp(signature->params[i].name, name))
            return i;
    return NOWHERE;
}

static int32_t number_at(const struct replay *replay, unsigned place)
{
    return place == NOWHERE ? 0 : (int32_t)replay->call->args[place].u;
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
    int64_t base = number_at(draw->replay, place_of(draw->replay, "basevertex", TRACE_BY_VALUE));
    for (size_t at = 0; at < size; at += step) {
        struct gl_span span = gl_indices_span(indices + at, step, type, restart);
        visit_vertices(draw, (struct gl_span){span.first + base, span.last + base});
    }
}

static void visit_elements(const struct draw *draw, int32_t count, bool singly)
{
    struct replay *replay = draw->replay;
    unsigned place = place_of(replay, "indices", TRACE_POINTER_IN);
    GLenum type = (GLenum)number_at(replay, place_of(replay, "type", TRACE_BY_VALUE));
    int64_t size = gl_count_indices(count, type);
    if (place == NOWHERE || size <= 0)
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
    struct draw draw = {replay, ledger ? gl_ledger_inspector(ledger) : NULL, visit, {0}};
    int32_t count = number_at(replay, place_of(replay, "count", TRACE_BY_VALUE));
    if (!draw.inspector || count <= 0)
        return;
    gl_vertex_arrays_read(draw.inspector, &draw.arrays);
    unsigned place = place_of(replay, "first", TRACE_BY_VALUE);
    int64_t first = number_at(replay, place);
    if (place == NOWHERE)
        visit_elements(&draw, count, singly);
    else
        visit_vertices(&draw, (struct gl_span){first, first + count - 1});
}
