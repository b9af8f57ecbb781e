#include "capture/draws.h"

#include <stdlib.h>

#include "capture/client.h"
#include "capture/contents.h"
#include "capture/shader_buffers.h"
#include "gl/counts.h"
#include "gl/readable.h"
#include "shadow/enabled.h"
#include "warn.h"

/* To compare this much of the mappings is cheaper than to stall for the indices. */
#define CHEAPER_THAN_A_STALL ((size_t)1 << 20)

/* One call, which may make several draws. Client arrays are recorded once, at its end. */
struct batch {
    struct tracer_thread *thread;
    struct tracer_context *context;
    const struct shadow_arrays *arrays;
    uint64_t own_begun;
    bool is_locked;
    uint64_t watched; /* a bit for each of the arrays */
    size_t watched_bytes;
    struct shadow_ref element_buffer;
    struct gl_span spans[SHADOW_SLOT_COUNT]; /* of each client array */
};

/* The commands in an indirect buffer. */
struct arrays_command {
    uint32_t count, instances, first, base_instance;
};

struct elements_command {
    uint32_t count, instances, first_index;
    int32_t base_vertex;
    uint32_t base_instance;
};

static void batch_lock(struct batch *batch)
{
    if (!batch->is_locked)
        shadow_lock(batch->context);
    batch->is_locked = true;
}

/* Between glBegin and glEnd, the arrays are as glBegin found them. */
static void batch_begin(struct batch *batch, struct tracer_thread *thread, bool has_indices)
{
    struct tracer_context *context = thread->context;
    bool can_ask = context->shadow.is_following;
    batch->thread = thread;
    batch->context = context;
    batch->own_begun = trace_lane_own_begin(&thread->lane);
    batch->arrays = can_ask ? shadow_enabled_arrays(context) : context->shadow.arrays;
    batch->element_buffer =
        has_indices ? shadow_bound(context, GL_BINDING_ELEMENT) : (struct shadow_ref){0, 0};
    batch->is_locked = false;
    batch->watched = batch->watched_bytes = 0;
    if (capture_is_watching(thread))
        batch_lock(batch);
    if (batch->is_locked && can_ask)
        capture_shader_buffers_use(thread);
    for (unsigned i = 0; i < batch->arrays->count; i++) {
        batch->spans[i] = GL_EMPTY_SPAN;
        const struct capture_mapping *mapping =
            batch->is_locked ? capture_watched(context, batch->arrays->enabled[i].buffer) : NULL;
        batch->watched |= mapping ? SHADOW_BIT(i) : 0;
        batch->watched_bytes += mapping ? mapping->changes.length : 0;
    }
}

/* There GL refuses every draw but glArrayElement. */
static bool begin_draws(struct batch *batch, struct tracer_thread *thread, bool has_indices)
{
    if (!shadow_context(thread))
        return false;
    batch_begin(batch, thread, has_indices);
    return true;
}

static void batch_end(struct batch *batch)
{
    if (batch->is_locked)
        shadow_unlock(batch->context);
    for (unsigned i = 0; i < batch->arrays->count; i++) {
        struct gl_span span = batch->spans[i];
        if (span.first <= span.last)
            capture_client_array(batch->thread, &batch->arrays->enabled[i], (uint64_t)span.first,
                                 (uint64_t)(span.last - span.first + 1));
    }
    trace_lane_own_end(&batch->thread->lane, batch->own_begun);
}

static bool needs_vertices(const struct batch *batch)
{
    return batch->arrays->has_client || batch->watched;
}

static void use_range(struct batch *batch, struct shadow_range range)
{
    if (batch->is_locked)
        capture_use_range(batch->thread, range);
}

static void use_items(struct batch *batch, unsigned place, struct gl_span span)
{
    const struct shadow_array *array = &batch->arrays->enabled[place];
    span.first = span.first < 0 ? 0 : span.first;
    span.last = span.last > UINT32_MAX ? UINT32_MAX : span.last;
    if (span.first > span.last)
        return;
    if (!array->buffer.name) {
        struct gl_span *all = &batch->spans[place];
        all->first = span.first < all->first ? span.first : all->first;
        all->last = span.last > all->last ? span.last : all->last;
    } else if (batch->watched & SHADOW_BIT(place)) {
        int64_t stride = array->layout.stride;
        use_range(batch,
                  (struct shadow_range){array->buffer,
                                        (int64_t)(array->pointer + (uint64_t)(span.first * stride)),
                                        (span.last - span.first) * stride + array->item_size});
    }
}

static void use_vertices(struct batch *batch, const struct capture_draw *draw,
                         struct gl_span vertices)
{
    for (unsigned i = 0; i < batch->arrays->count; i++) {
        uint32_t divisor = batch->arrays->enabled[i].divisor;
        int64_t base = draw->base_instance;
        use_items(batch, i,
                  divisor ? (struct gl_span){base, base + (draw->instances - 1) / divisor}
                          : vertices);
    }
}

static void use_unknown_vertices(struct batch *batch)
{
    if (batch->arrays->has_client)
        tracer_note_once(TRACE_NOTE_WARNING, "a draw's client arrays are left out, because GL "
                                             "would not say which vertices it reads");
    for (unsigned i = 0; i < batch->arrays->count; i++)
        if (batch->watched & SHADOW_BIT(i))
            use_items(batch, i, (struct gl_span){0, UINT32_MAX});
}

static struct capture_bytes read_buffer(struct batch *batch, GLenum target,
                                        struct shadow_range range)
{
    batch_lock(batch);
    return capture_contents_read(batch->thread, target, range,
                                 batch->arrays->has_client ||
                                     batch->watched_bytes > CHEAPER_THAN_A_STALL);
}

/* False if the indices cannot be had. */
static bool find_indexed(struct batch *batch, const struct capture_draw *draw,
                         struct shadow_range range, struct gl_span *span)
{
    int64_t restart = gl_restart_index(shadow_restart(batch->context), draw->index_type);
    if (!range.buffer.name) {
        size_t size = gl_readable(draw->indices, (uint64_t)range.size);
        *span = gl_indices_span(draw->indices, size, draw->index_type, restart);
        return true;
    }
    /* A promise is believed where client memory is not read. */
    bool is_promised = draw->end != UINT32_MAX;
    struct capture_bytes indices = {0};
    if (!is_promised || batch->arrays->has_client)
        indices = read_buffer(batch, GL_ELEMENT_ARRAY_BUFFER, range);
    *span = indices.data
                ? gl_indices_span(indices.data, (size_t)range.size, draw->index_type, restart)
                : (struct gl_span){draw->start, draw->end};
    free(indices.owned);
    return indices.data || is_promised;
}

static void batch_add(struct batch *batch, const struct capture_draw *draw)
{
    if (draw->count <= 0 || draw->instances <= 0 || (!draw->index_type && draw->first < 0))
        return;
    struct gl_span span = {0, draw->count - 1};
    if (draw->index_type) {
        struct shadow_range indices = {batch->element_buffer, (int64_t)(uintptr_t)draw->indices,
                                       gl_count_indices(draw->count, draw->index_type)};
        if (indices.size < 0)
            return;
        use_range(batch, indices);
        if (!needs_vertices(batch))
            return;
        if (!find_indexed(batch, draw, indices, &span)) {
            use_unknown_vertices(batch);
            return;
        }
    }
    use_vertices(batch, draw, (struct gl_span){span.first + draw->first, span.last + draw->first});
}

void capture_draw_arrays(struct tracer_thread *thread, struct capture_draw draw)
{
    struct batch batch;
    if (!begin_draws(&batch, thread, draw.index_type))
        return;
    batch_add(&batch, &draw);
    batch_end(&batch);
}

void capture_draw_elements(struct tracer_thread *thread, struct capture_draw draw)
{
    if (draw.index_type)
        capture_draw_arrays(thread, draw);
}

static bool can_read(const void *array, GLsizei count, size_t element_size)
{
    uint64_t size = (uint64_t)count * element_size;
    return count > 0 && gl_readable(array, size) == size;
}

static void add_multi_draw(struct tracer_thread *thread, const struct capture_multi_draw *draws)
{
    struct batch batch;
    if (!begin_draws(&batch, thread, draws->index_type))
        return;
    for (GLsizei i = 0; i < draws->draw_count; i++)
        batch_add(&batch,
                  &(struct capture_draw){.count = draws->counts[i],
                                         .first = draws->firsts ? draws->firsts[i] : 0,
                                         .index_type = draws->index_type,
                                         .indices = draws->indices ? draws->indices[i] : NULL,
                                         .instances = 1,
                                         .end = UINT32_MAX});
    batch_end(&batch);
}

void capture_multi_draw_arrays(struct tracer_thread *thread, struct capture_multi_draw draws)
{
    if (can_read(draws.firsts, draws.draw_count, sizeof *draws.firsts) &&
        can_read(draws.counts, draws.draw_count, sizeof *draws.counts))
        add_multi_draw(thread, &draws);
}

void capture_multi_draw_elements(struct tracer_thread *thread, struct capture_multi_draw draws)
{
    struct tracer_context *context = shadow_context(thread);
    bool are_client = context && !shadow_bound(context, GL_BINDING_ELEMENT).name;
    if ((!are_client && !capture_draw_needs_look(thread)) ||
        gl_count_indices(1, draws.index_type) < 0 ||
        !can_read(draws.counts, draws.draw_count, sizeof *draws.counts) ||
        !can_read(draws.indices, draws.draw_count, sizeof *draws.indices) ||
        (draws.firsts && !can_read(draws.firsts, draws.draw_count, sizeof *draws.firsts)))
        return;
    for (GLsizei i = 0; are_client && i < draws.draw_count; i++)
        if (draws.counts[i] > 0 && !gl_address_is_low(draws.indices[i]))
            capture_client_indices(thread, (uint32_t)i, draws.indices[i],
                                   (uint64_t)gl_count_indices(draws.counts[i], draws.index_type));
    CAPTURE_IF_NEEDED(thread, add_multi_draw, &draws);
}

static struct capture_draw decode_command(GLenum type, const char *data)
{
    if (!type) {
        struct arrays_command command;
        memcpy(&command, data, sizeof command);
        return (struct capture_draw){.count = command.count,
                                     .first = command.first,
                                     .instances = command.instances,
                                     .base_instance = command.base_instance};
    }
    struct elements_command command;
    memcpy(&command, data, sizeof command);
    return (struct capture_draw){
        .count = command.count,
        .first = command.base_vertex,
        .index_type = type,
        .indices = (const void *)(uintptr_t)gl_count_indices(command.first_index, type),
        .instances = command.instances,
        .base_instance = command.base_instance,
        .end = UINT32_MAX};
}

static void add_commands(struct batch *batch, const struct capture_indirect_draw *draws,
                         struct shadow_range range, int64_t stride)
{
    struct capture_bytes commands = {draws->indirect, NULL};
    if (range.buffer.name)
        commands = read_buffer(batch, GL_DRAW_INDIRECT_BUFFER, range);
    else if (gl_readable(commands.data, (uint64_t)range.size) < (uint64_t)range.size)
        return;
    if (!commands.data) {
        use_range(batch, (struct shadow_range){batch->element_buffer, 0, SHADOW_TO_THE_END});
        use_unknown_vertices(batch);
    }
    for (GLsizei i = 0; commands.data && i < draws->draw_count; i++) {
        struct capture_draw draw = decode_command(draws->index_type, commands.data + i * stride);
        batch_add(batch, &draw);
    }
    free(commands.owned);
}

void capture_draw_indirect(struct tracer_thread *thread, struct capture_indirect_draw draws)
{
    struct batch batch;
    GLenum type = draws.index_type;
    if (draws.draw_count <= 0 || draws.stride < 0 || !begin_draws(&batch, thread, type))
        return;
    int64_t size = type ? sizeof(struct elements_command) : sizeof(struct arrays_command);
    struct shadow_range range = {shadow_bound(batch.context, GL_BINDING_INDIRECT),
                                 (int64_t)(uintptr_t)draws.indirect,
                                 gl_count_strided(draws.draw_count, draws.stride, size)};
    use_range(&batch, range);
    const struct capture_mapping *indices =
        batch.is_locked ? capture_watched(batch.context, batch.element_buffer) : NULL;
    batch.watched_bytes += indices ? indices->changes.length : 0;
    if ((!type || batch.element_buffer.name) && (needs_vertices(&batch) || indices))
        add_commands(&batch, &draws, range, draws.stride ? draws.stride : size);
    batch_end(&batch);
}

void capture_draw_feedback(struct tracer_thread *thread)
{
    struct batch batch;
    if (!begin_draws(&batch, thread, false))
        return;
    use_unknown_vertices(&batch);
    batch_end(&batch);
}

void capture_array_element(struct tracer_thread *thread, GLint element)
{
    struct batch batch;
    if (!thread->context->shadow.arrays)
        return;
    batch_begin(&batch, thread, false);
    batch_add(&batch, &(struct capture_draw){.count = 1, .first = element, .instances = 1});
    batch_end(&batch);
}

/* It also finds the arrays while that is allowed, for any glArrayElement that follows. */
void capture_run_shaders(struct tracer_thread *thread)
{
    struct batch batch;
    if (begin_draws(&batch, thread, false))
        batch_end(&batch);
}
