#include "encode/samples.h"

#include <string.h>

#include "format/columns.h"
#include "format/gpu_order.h"

/* A late sample gets a chunk of its own, or a reader would inflate its neighbours for every chunk
 * of calls in between. */
#define LARGEST_GAP (1U << 18)

_Static_assert(offsetof(struct trace_frame, gpu_ns) == FRAMES_COLUMN_COUNT * sizeof(uint64_t),
               "each field before gpu_ns is a column");

static void write_gpu_chunk(struct output *output, const struct trace_gpu_sample *samples,
                            size_t count)
{
    struct bytes columns[GPU_COLUMN_COUNT] = {0};
    struct chunk_header header = {
        .type = CHUNK_GPU, .first = samples[0].call, .end = samples[count - 1].call + 1};
    struct trace_gpu_sample last = {.call = header.first};
    uint64_t last_end = 0;
    for (const struct trace_gpu_sample *sample = samples; sample < samples + count; sample++) {
        uint8_t tag = sample->kind == TRACE_GPU_SPAN ? GPU_TAG_SPAN : 0;
        bytes_put_varint(&columns[GPU_CALLS], sample->call - last.call);
        last.call = sample->call;
        if (sample->duration_ns >= 0 && (uint64_t)sample->duration_ns <= FORMAT_MAX_VALUE) {
            tag |= GPU_TAG_DURATION;
            bytes_put_varint(&columns[GPU_DURATIONS], (uint64_t)sample->duration_ns);
            header.gpu.measured++;
        }
        if (sample->start_ns >= 0 && (uint64_t)sample->start_ns <= FORMAT_MAX_VALUE) {
            tag |= GPU_TAG_START;
            bytes_put_difference(&columns[GPU_STARTS], (uint64_t)sample->start_ns, last_end);
            last_end = (uint64_t)sample->start_ns +
                       (tag & GPU_TAG_DURATION ? (uint64_t)sample->duration_ns : 0);
        }
        if (sample->context != last.context) {
            tag |= GPU_TAG_CONTEXT;
            bytes_put_varint(&columns[GPU_CONTEXTS], sample->context);
            last.context = sample->context;
        }
        bytes_put(&columns[GPU_TAGS], tag);
    }
    header.gpu.lost = (uint32_t)count - header.gpu.measured;
    output_columns(output, FILE_TIME, &header, columns, GPU_COLUMN_COUNT);
    columns_release(columns, GPU_COLUMN_COUNT);
}

void samples_write_gpu(struct output *output, struct bytes *samples)
{
    struct trace_gpu_sample *all = (struct trace_gpu_sample *)samples->data;
    size_t count = samples->size / sizeof *all;
    gpu_samples_sort(all, count);
    for (size_t first = 0, end = 1; first < count; end++) {
        if (end == count || end - first == GPU_MAX_SAMPLES ||
            all[end].call - all[end - 1].call > LARGEST_GAP) {
            write_gpu_chunk(output, all + first, end - first);
            first = end;
        }
    }
    samples->size = 0;
}

void samples_write_frames(struct output *output, struct bytes *frames)
{
    const struct trace_frame *rows = (const struct trace_frame *)frames->data;
    size_t count = frames->size / sizeof *rows;
    if (!count)
        return;
    struct bytes columns[FRAMES_COLUMN_COUNT] = {0};
    uint64_t last[FRAMES_COLUMN_COUNT] = {0};
    for (size_t row = 0; row < count; row++) {
        uint64_t fields[FRAMES_COLUMN_COUNT];
        memcpy(fields, &rows[row], sizeof fields);
        for (size_t i = 0; i < FRAMES_COLUMN_COUNT; i++)
            bytes_put_difference(&columns[i], fields[i], last[i]);
        memcpy(last, fields, sizeof last);
    }
    struct chunk_header header = {.type = CHUNK_FRAMES,
                                  .first = rows[0].first_call,
                                  .end = rows[count - 1].last_call + 1,
                                  .frames.rows = (uint32_t)count};
    output_columns(output, FILE_TIME, &header, columns, FRAMES_COLUMN_COUNT);
    columns_release(columns, FRAMES_COLUMN_COUNT);
    frames->size = 0;
}
