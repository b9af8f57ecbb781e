#include "drawables/checksums.h"

#include <stdlib.h>

#include "gl/picture.h"
#include "gl/readable.h"
#include "gl/sample.h"
#include "settings.h"
#include "shadow/buffers.h"
#include "values.h"

#define PIXEL_BYTES 4
/* With checksums alone, the bytes of whole pictures that are kept: at first, and for each hash. */
#define PICTURE_BYTES_AT_FIRST (8U << 20)
#define PICTURE_BYTES_A_HASH (8U << 10)
#define SAMPLE_PIXELS 2048

static _Thread_local struct {
    uint64_t hashes, picture_bytes;
} kept __attribute__((tls_model("initial-exec")));

static bool may_keep_whole(int width, int height)
{
    uint64_t size = PIXEL_BYTES * (uint64_t)width * (uint64_t)height;
    uint64_t allowed = PICTURE_BYTES_AT_FIRST + kept.hashes++ * PICTURE_BYTES_A_HASH;
    if (!tracer_settings.pictures && kept.picture_bytes + size > allowed)
        return false;
    kept.picture_bytes += size;
    return true;
}

static uint32_t *begin_event(struct tracer_thread *thread, uint16_t id, int width, int height)
{
    uint32_t *cursor = tracer_event_begin(thread, id, 4 + TRACE_POINTER_WORDS);
    return trace_put_u32(trace_put_u32(cursor, (uint32_t)width), (uint32_t)height);
}

/* The sample takes the place of the first pixels. */
static void record_sample(struct tracer_thread *thread, uint8_t *pixels, int width, int height,
                          bool whole)
{
    size_t area = (size_t)width * (size_t)height;
    uint32_t step = whole ? 1 : (uint32_t)((area - 1) / SAMPLE_PIXELS + 1);
    uint32_t seed = step > 1 ? (uint32_t)kept.hashes : 0;
    for (size_t i = 0; step > 1 && i < area / step; i++)
        memmove(pixels + i * PIXEL_BYTES, pixels + gl_sample_place(i, step, seed) * PIXEL_BYTES,
                PIXEL_BYTES);
    uint32_t *cursor = begin_event(thread, GL_ID_pixel_sample, width, height);
    cursor = trace_put_u32(trace_put_u32(cursor, step), seed);
    cursor = trace_lane_put_data(&thread->lane, cursor, pixels, area / step * PIXEL_BYTES);
    trace_lane_commit_event(&thread->lane, cursor, 0);
}

static void record_frame(struct tracer_thread *thread, uint8_t *pixels, int width, int height)
{
    bool whole = thread->capturing && may_keep_whole(width, height);
    if (whole) {
        uint32_t *cursor = begin_event(thread, GL_ID_frame_picture, width, height);
        cursor = trace_lane_put_data(&thread->lane, cursor, pixels,
                                     PIXEL_BYTES * (uint64_t)width * (uint64_t)height);
        trace_lane_commit_event(&thread->lane, cursor, 0);
    }
    uint64_t hash = gl_picture_hash(pixels, width, height);
    uint32_t *cursor = begin_event(thread, GL_ID_frame_hash, width, height);
    trace_lane_commit_event(&thread->lane, trace_put_u64(cursor, hash), 0);
    if (thread->capturing && !whole)
        record_sample(thread, pixels, width, height, false);
}

void checksum_before_present(struct tracer_thread *thread, const struct drawable *drawable,
                             bool from_front)
{
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    uint8_t *pixels = (from_front ? gl_picture_read_front : gl_picture_read)(
        tracer_caps(thread), drawable->width, drawable->height);
    if (pixels)
        record_frame(thread, pixels, drawable->width, drawable->height);
    free(pixels);
    trace_lane_own_end(&thread->lane, begun);
}

void checksum_after_read(struct tracer_thread *thread, int width, int height, GLenum format,
                         GLenum type, int64_t room, const void *data)
{
    if (!tracer_settings.checksums || !tracer_caps(thread) || !gl_output_is_readable(data) ||
        shadow_pointer_is_offset(thread, GL_BINDING_PACK, data))
        return;
    uint64_t begun = trace_lane_own_begin(&thread->lane);
    struct gl_pixel_layout layout =
        gl_pixels_within(gl_pixels_image(shadow_caps(thread), GL_PIXELS_PACK, format, type,
                                         gl_pixels_box(2, width, height, 1)),
                         room);
    size_t size = layout.extent > 0 ? (size_t)(layout.extent - layout.skip) : 0;
    uint8_t *pixels = size && gl_readable((const char *)data + layout.skip, size) == size
                          ? gl_sample_from_readback(data, layout, format, type)
                          : NULL;
    if (pixels)
        record_sample(thread, pixels, width, height, may_keep_whole(width, height));
    free(pixels);
    trace_lane_own_end(&thread->lane, begun);
}
