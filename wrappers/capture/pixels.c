#include "capture/pixels.h"

#include "capture/gather.h"
#include "gl/readable.h"
#include "values.h"

static bool is_readable(const char *data, int64_t start, int64_t size)
{
    return (uint64_t)(start + size) <= UINTPTR_MAX - (uintptr_t)data &&
           gl_readable(data + start, (uint64_t)size) == (uint64_t)size;
}

/* Rows overlap if the row length is below the width. Then each adds only what is new. */
static void gather_rows(struct capture_gather *gather, const char *data,
                        const struct gl_pixel_layout *layout)
{
    bool has_holes = !is_readable(data, layout->skip, layout->extent - layout->skip);
    int64_t done = 0;
    for (int32_t image = 0; image < layout->images; image++) {
        for (int32_t row = 0; row < layout->rows; row++) {
            int64_t start = layout->skip + image * layout->image_stride + row * layout->row_stride;
            int64_t end = start + layout->row_size;
            if (end <= done)
                continue;
            start = start < done ? done : start;
            bool is_hole = has_holes && !is_readable(data, start, end - start);
            capture_gather_add(gather, NULL, (uint64_t)(start - done));
            capture_gather_add(gather, is_hole ? NULL : data + start, (uint64_t)(end - start));
            done = end;
        }
    }
}

uint32_t *capture_put_pixels(struct tracer_thread *thread, uint32_t *cursor, const void *data,
                             struct gl_pixel_layout layout)
{
    int64_t size;
    if (layout.extent <= 0 ||
        __builtin_mul_overflow((int64_t)layout.rows * layout.images, layout.row_size, &size) ||
        (size == layout.extent && !layout.skip))
        return tracer_put_upload(thread, cursor, data, layout.extent);
    if (!thread->capturing)
        return tracer_put_upload(thread, cursor, data, size);

    /* GL would fault on these too, so it must be refusing the call. */
    if (!is_readable(data, layout.skip, layout.row_size) ||
        !is_readable(data, layout.extent - layout.row_size, layout.row_size))
        return trace_put_address(cursor, (uintptr_t)data);

    struct capture_gather gather;
    if (!capture_gather_start(&gather, &thread->lane, (uint64_t)layout.extent))
        return tracer_put_upload(thread, cursor, data, layout.extent);
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    gather_rows(&gather, data, &layout);
    cursor = capture_gather_finish(&gather, cursor);
    thread->details.upload_bytes += (uint64_t)size;
    trace_lane_own_end(&thread->lane, begun);
    return cursor;
}
