#include "capture/client.h"

#include "capture/gather.h"
#include "gl/ids.h"
#include "gl/readable.h"

#define ARRAY_WORDS (8 + TRACE_POINTER_WORDS)
/* Indices far apart may have unreadable memory between them. Past this they are taken as wrong. */
#define MAX_SPAN_WITH_HOLES (64U << 20)

static uint64_t stride_of(const struct shadow_array *array)
{
    return (uint32_t)array->layout.stride;
}

/*
 * An array that no shader reads may be left enabled after its memory is freed. So not even a range
 * inside one page is taken on trust.
 */
static uint64_t readable_items(const struct shadow_array *array, uint64_t first, uint64_t count)
{
    uint64_t start = array->pointer + first * stride_of(array);
    if (start > UINTPTR_MAX)
        return 0;
    uint64_t span = (count - 1) * stride_of(array) + array->item_size;
    size_t readable = gl_probe_readable((const void *)(uintptr_t)start, span);
    return readable < array->item_size ? 0 : (readable - array->item_size) / stride_of(array) + 1;
}

/* From an item that cannot be read to the first that starts in a later page. */
static uint64_t items_to_next_page(const struct shadow_array *array, uint64_t item)
{
    uint64_t rest =
        GL_READABLE_PAGE - (array->pointer + item * stride_of(array)) % GL_READABLE_PAGE;
    return (rest + stride_of(array) - 1) / stride_of(array);
}

/* The first `run` items are known to be readable. Holes become zeros. */
static void gather_items(struct capture_gather *gather, const struct shadow_array *array,
                         uint64_t item, uint64_t end, uint64_t run)
{
    for (;;) {
        if (run) {
            const char *data = (const char *)array->pointer + item * stride_of(array);
            capture_gather_items(gather, data, run, array->item_size, stride_of(array));
        } else {
            run = items_to_next_page(array, item);
            run = run < end - item ? run : end - item;
            capture_gather_add(gather, NULL, run * array_stored_stride(array->item_size));
        }
        item += run;
        if (item == end)
            return;
        run = readable_items(array, item, end - item);
    }
}

void capture_client_array(struct tracer_thread *thread, const struct shadow_array *array,
                          uint64_t first, uint64_t count)
{
    size_t stride = array_stored_stride(array->item_size);
    uint64_t run = readable_items(array, first, count);
    if (run < count && count * stride_of(array) > MAX_SPAN_WITH_HOLES)
        count = run;
    if (!run)
        return;

    uint32_t *cursor = tracer_event_begin(thread, GL_ID_client_array, ARRAY_WORDS);
    cursor = trace_put_u32(cursor, array->layout.array);
    cursor = trace_put_u32(cursor, array->layout.index);
    cursor = trace_put_u32(cursor, (uint32_t)array->layout.size);
    cursor = trace_put_u32(cursor, array->layout.type);
    cursor = trace_put_u32(cursor, array->layout.variety);
    cursor = trace_put_u32(cursor, (uint32_t)stride);
    cursor = trace_put_u64(cursor, first * stride);
    struct capture_gather gather;
    if (thread->capturing && capture_gather_start(&gather, &thread->lane, count * stride)) {
        gather_items(&gather, array, first, first + count, run);
        cursor = capture_gather_finish(&gather, cursor);
    } else {
        cursor = trace_put_omitted(cursor, count * stride);
    }
    trace_lane_commit_event(&thread->lane, cursor, count * array->item_size);
}

void capture_client_indices(struct tracer_thread *thread, uint32_t draw, const void *indices,
                            uint64_t size)
{
    size = gl_readable(indices, size);
    uint32_t *cursor = tracer_event_begin(thread, GL_ID_client_indices, 1 + TRACE_POINTER_WORDS);
    cursor = trace_put_u32(cursor, draw);
    cursor = thread->capturing ? trace_lane_put_data(&thread->lane, cursor, indices, size)
                               : trace_put_omitted(cursor, size);
    trace_lane_commit_event(&thread->lane, cursor, size);
}
