#include "capture/draws.h"

#include <stdlib.h>

#include "capture/arrays.h"
#include "capture/client.h"
#include "capture/shader_buffers.h"
#include "gl/counts.h"
#include "gl/readable.h"
#include "values.h"
#include "warn.h"

/* One call, which may make several draws. Client arrays are recorded once, at its end. */
struct batch {
    struct tracer_thread *thread;
    const struct gl_caps *caps;
    const struct capture_arrays *arrays;
    uint64_t own_begun;
    uint64_t watched; /* a bit for each of the arrays */
    GLuint element_buffer;
    struct gl_span spans[CAPTURE_SLOT_COUNT]; /* of each client array */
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

static bool batch_begin(struct batch *batch, struct tracer_thread *thread, bool has_indices)
{
    batch->thread = thread;
    batch->caps = tracer_caps(thread);
    batch->own_begun = trace_lane_own_begin(&thread->lane);
    batch->arrays = capture_arrays_current(thread);
    if (!batch->arrays)
        return false;
    bool watching = capture_is_watching(thread);
    if (watching && batch->caps)
        capture_shader_buffers_use(thread, batch->caps);
    batch->element_buffer = has_indices ? gl_bound_buffer(batch->caps, GL_BINDING_ELEMENT) : 0;
    batch->watched = 0;
    for (unsigned i = 0; i < batch->arrays->count; i++) {
        batch->spans[i] = GL_EMPTY_SPAN;
        if (watching && capture_is_watched(thread, batch->arrays->enabled[i].buffer))
            batch->watched |= CAPTURE_SLOT_BIT(i);
    }
    return true;
}

static void batch_end(struct batch *batch)
{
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

static void use_items(struct batch *batch, unsigned place, struct gl_span span)
{
    const struct capture_array *array = &batch->arrays->enabled[place];
    span.first = span.first < 0 ? 0 : span.first;
    span.last = span.last > UINT32_MAX ? UINT32_MAX : span.last;
    if (span.first > span.last)
        return;
    if (!array->buffer) {
        struct gl_span *all = &batch->spans[place];
        all->first = span.first < all->first ? span.first : all->first;
        all->last = span.last > all->last ? span.last : all->last;
    } else if (batch->watched & CAPTURE_SLOT_BIT(place)) {
        struct capture_range range = {
            array->buffer, (int64_t)(array->pointer + (uint64_t)span.first * array->stride),
            (span.last - span.first) * array->stride + array->item_size};
        capture_use_range(batch->thread, range, CAPTURE_READS);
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
        if (batch->watched & CAPTURE_SLOT_BIT(i))
            use_items(batch, i, (struct gl_span){0, UINT32_MAX});
}

/* Returns memory to free, or NULL. */
static void *read_buffer(struct batch *batch, GLenum target, struct capture_range range)
{
    void *data = (uint64_t)range.size <= SIZE_MAX ? malloc((size_t)range.size) : NULL;
    if (data && !capture_copy_watched(batch->thread, range, data) &&
        !capture_buffer_read(batch->caps, target, (uint64_t)range.offset, (size_t)range.size,
                             data)) {
        free(data);
        return NULL;
    }
    return data;
}

/* False if the indices cannot be had. */
static bool find_indexed(struct batch *batch, const struct capture_draw *draw,
                         struct capture_range range, struct gl_span *span)
{
    if (!range.buffer) {
        size_t size = gl_readable(draw->indices, (uint64_t)range.size);
        *span = gl_indices_span(draw->indices, size, draw->index_type,
                                gl_restart_index(batch->caps, draw->index_type));
        return true;
    }
    /* Reading a buffer back may stall, so a promise is believed where client memory is not read. */
    void *indices = draw->promised && !batch->arrays->has_client
                        ? NULL
                        : read_buffer(batch, GL_ELEMENT_ARRAY_BUFFER, range);
    if (!indices) {
        *span = draw->promised ? *draw->promised : GL_EMPTY_SPAN;
        return draw->promised != NULL;
    }
    *span = gl_indices_span(indices, (size_t)range.size, draw->index_type,
                            gl_restart_index(batch->caps, draw->index_type));
    free(indices);
    return true;
}

static void batch_add(struct batch *batch, const struct capture_draw *draw)
{
    if (draw->count <= 0 || draw->instances <= 0 || (!draw->index_type && draw->first < 0))
        return;
    struct gl_span span = {0, draw->count - 1};
    if (draw->index_type) {
        struct capture_range indices = {batch->element_buffer, (int64_t)(uintptr_t)draw->indices,
                                        gl_count_indices(draw->count, draw->index_type)};
        if (indices.size < 0 || !batch->caps)
            return;
        capture_use_range(batch->thread, indices, CAPTURE_READS);
        if (!needs_vertices(batch))
            return;
        if (!find_indexed(batch, draw, indices, &span)) {
            use_unknown_vertices(batch);
            return;
        }
    }
    use_vertices(batch, draw, (struct gl_span){span.first + draw->first, span.last + draw->first});
}

/* Between glBegin and glEnd GL refuses every draw but glArrayElement. */
static bool begin_draws(struct batch *batch, struct tracer_thread *thread, bool has_indices)
{
    return capture_draw_needs_look(thread) && tracer_caps(thread) &&
           batch_begin(batch, thread, has_indices);
}

void capture_draw(struct tracer_thread *thread, const struct capture_draw *draw)
{
    struct batch batch;
    if (!begin_draws(&batch, thread, draw->index_type))
        return;
    batch_add(&batch, draw);
    batch_end(&batch);
}

static bool can_read(const void *array, GLsizei count, size_t element_size)
{
    uint64_t size = (uint64_t)count * element_size;
    return count > 0 && gl_readable(array, size) == size;
}

void capture_multi_draw_arrays(struct tracer_thread *thread, const GLint *firsts,
                               const GLsizei *counts, GLsizei draw_count)
{
    struct batch batch;
    if (!begin_draws(&batch, thread, false))
        return;
    if (can_read(firsts, draw_count, sizeof *firsts) &&
        can_read(counts, draw_count, sizeof *counts))
        for (GLsizei i = 0; i < draw_count; i++)
            batch_add(&batch, &(struct capture_draw){
                                  .count = counts[i], .first = firsts[i], .instances = 1});
    batch_end(&batch);
}

void capture_multi_draw_elements(struct tracer_thread *thread, const GLsizei *counts, GLenum type,
                                 const void *const *indices, GLsizei draw_count,
                                 const GLint *base_vertices)
{
    if (!thread->context || !can_read(indices, 1, sizeof *indices) ||
        (!capture_draw_needs_look(thread) &&
         capture_pointer_is_offset(thread, GL_BINDING_ELEMENT, indices[0]) &&
         capture_is_bound(thread, GL_BINDING_ELEMENT)))
        return;
    if (gl_count_indices(1, type) < 0 || !can_read(counts, draw_count, sizeof *counts) ||
        !can_read(indices, draw_count, sizeof *indices) ||
        (base_vertices && !can_read(base_vertices, draw_count, sizeof *base_vertices)))
        return;
    for (GLsizei i = 0; i < draw_count; i++)
        if (counts[i] > 0 && !capture_pointer_is_offset(thread, GL_BINDING_ELEMENT, indices[i]))
            capture_client_indices(thread, (uint32_t)i, indices[i],
                                   (uint64_t)gl_count_indices(counts[i], type));

    struct batch batch;
    if (!begin_draws(&batch, thread, true))
        return;
    for (GLsizei i = 0; i < draw_count; i++)
        batch_add(&batch,
                  &(struct capture_draw){type, counts[i], base_vertices ? base_vertices[i] : 0,
                                         indices[i], 1, 0, NULL});
    batch_end(&batch);
}

static struct capture_draw decode_command(GLenum type, const char *data)
{
    if (!type) {
        struct arrays_command command;
        memcpy(&command, data, sizeof command);
        return (struct capture_draw){GL_NONE,           command.count,         command.first, NULL,
                                     command.instances, command.base_instance, NULL};
    }
    struct elements_command command;
    memcpy(&command, data, sizeof command);
    const void *offset = (const void *)(uintptr_t)gl_count_indices(command.first_index, type);
    return (struct capture_draw){type,   command.count,     command.base_vertex,
                                 offset, command.instances, command.base_instance,
                                 NULL};
}

static void add_commands(struct batch *batch, GLenum type, struct capture_range range,
                         GLsizei draw_count, int64_t stride)
{
    const char *commands = (const char *)(uintptr_t)range.offset;
    char *copy = NULL;
    if (range.buffer)
        commands = copy = read_buffer(batch, GL_DRAW_INDIRECT_BUFFER, range);
    else if (gl_readable(commands, (uint64_t)range.size) < (uint64_t)range.size)
        return;
    if (!commands)
        use_unknown_vertices(batch);
    for (GLsizei i = 0; commands && i < draw_count; i++) {
        struct capture_draw draw = decode_command(type, commands + i * stride);
        batch_add(batch, &draw);
    }
    free(copy);
}

void capture_draw_indirect(struct tracer_thread *thread, GLenum type, const void *indirect,
                           GLsizei draw_count, GLsizei stride)
{
    struct batch batch;
    if (draw_count <= 0 || stride < 0 || !begin_draws(&batch, thread, type))
        return;
    int64_t size = type ? sizeof(struct elements_command) : sizeof(struct arrays_command);
    struct capture_range range = {gl_bound_buffer(batch.caps, GL_BINDING_INDIRECT),
                                  (int64_t)(uintptr_t)indirect,
                                  gl_count_strided(draw_count, stride, size)};
    capture_use_range(thread, range, CAPTURE_READS);
    if ((!type || batch.element_buffer) &&
        (needs_vertices(&batch) || capture_is_watched(thread, batch.element_buffer)))
        add_commands(&batch, type, range, draw_count, stride ? stride : size);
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
    if (!capture_draw_needs_look(thread) || !batch_begin(&batch, thread, false))
        return;
    batch_add(&batch, &(struct capture_draw){.count = 1, .first = element, .instances = 1});
    batch_end(&batch);
}

/* It also reads the arrays while that is allowed, for any glArrayElement that follows. */
void capture_run_shaders(struct tracer_thread *thread)
{
    struct batch batch;
    if (begin_draws(&batch, thread, false))
        batch_end(&batch);
}
