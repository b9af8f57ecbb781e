#include "read/frames.h"

#include "read/times.h"
#include "read/usage.h"

/* The fields before this one are numbers and handles; the rest are amounts. */
#define FIRST_AMOUNT (offsetof(struct trace_frame, start_ns) / sizeof(uint64_t))

static bool decode_rows(struct frames *frames, const struct chunk_header *header)
{
    struct cursor columns[FRAMES_COLUMN_COUNT];
    if (header->frames.rows > FRAMES_MAX_ROWS ||
        !columns_split(&frames->body, columns, FRAMES_COLUMN_COUNT))
        return false;
    uint64_t fields[FRAMES_COLUMN_COUNT] = {0}, next_call = header->first;
    for (uint32_t row = 0; row < header->frames.rows; row++) {
        for (size_t i = 0; i < FRAMES_COLUMN_COUNT; i++) {
            fields[i] = cursor_difference(&columns[i], fields[i]);
            if (i >= FIRST_AMOUNT && fields[i] + 1 > FORMAT_MAX_VALUE)
                return false;
        }
        struct trace_frame frame = {.gpu_ns = TRACE_UNMEASURED,
                                    .gpu_busy_ns = TRACE_UNMEASURED,
                                    .gpu_span_ns = TRACE_UNMEASURED};
        memcpy(&frame, fields, sizeof fields);
        if (frame.first_call < next_call || frame.last_call < frame.first_call ||
            frame.last_call >= header->end || frame.number > FORMAT_MAX_VALUE)
            return false;
        next_call = frame.last_call + 1;
        if (frame.last_call < frames->call_end)
            bytes_append(&frames->rows, &frame, sizeof frame);
    }
    return !columns_overrun(columns, FRAMES_COLUMN_COUNT) && !frames->rows.failed;
}

static void add_sample(struct trace_frame *frame, const struct trace_gpu_sample *sample)
{
    if (sample->duration_ns == TRACE_UNMEASURED)
        frame->gpu_lost++;
    else if (frame->gpu_ns == TRACE_UNMEASURED)
        frame->gpu_ns = sample->duration_ns;
    else if ((uint64_t)(frame->gpu_ns + sample->duration_ns) <= FORMAT_MAX_VALUE)
        frame->gpu_ns += sample->duration_ns;
    bool spans = sample->kind == TRACE_GPU_SPAN || frame->gpu_span_ns != TRACE_UNMEASURED;
    frame->gpu_busy_ns = spans ? TRACE_UNMEASURED : frame->gpu_ns;
    frame->gpu_span_ns = spans ? frame->gpu_ns : TRACE_UNMEASURED;
}

/* A frame may have any number of calls, so samples are loaded a chunk of calls at a time. */
static void add_gpu_times(struct frames *frames, struct trace_frame *row, size_t row_count)
{
    uint64_t first = row->first_call, end = row[row_count - 1].last_call + 1;
    size_t count;
    const struct chunk *calls = index_list(frames->index, LIST_CALLS, &count);
    for (size_t i = index_search(frames->index, LIST_CALLS, first);
         i < count && calls[i].header.first < end; i++) {
        frames->samples.size = 0;
        times_load_gpu(frames->index, calls[i].header.first > first ? calls[i].header.first : first,
                       calls[i].header.end < end ? calls[i].header.end : end, &frames->body,
                       &frames->samples);
        const struct trace_gpu_sample *samples = (struct trace_gpu_sample *)frames->samples.data;
        for (size_t s = 0; s < frames->samples.size / sizeof *samples; s++) {
            while (samples[s].call > row->last_call)
                row++;
            if (samples[s].call >= row->first_call)
                add_sample(row, &samples[s]);
        }
    }
}

static bool load_next_chunk(struct frames *frames)
{
    size_t count;
    const struct chunk *chunks = index_list(frames->index, LIST_FRAMES, &count);
    if (frames->next_chunk >= count)
        return false;
    const struct chunk *chunk = &chunks[frames->next_chunk++];
    if (frames->next_row + chunk->header.frames.rows > FRAMES_MAX_ROWS) {
        frames->rows.size = frames->next_row = 0;
        frames->has_dropped_rows = true;
    }
    if (!index_inflate(frames->index, chunk, &frames->body) ||
        !decode_rows(frames, &chunk->header)) {
        frames->next_chunk = count;
        frames->rows.size = frames->next_row * sizeof(struct trace_frame);
        return index_damage(frames->index, chunk, "its frames are malformed");
    }
    size_t row_count = frames->rows.size / sizeof(struct trace_frame) - frames->next_row;
    if (row_count) {
        struct trace_frame *rows = (struct trace_frame *)frames->rows.data + frames->next_row;
        add_gpu_times(frames, rows, row_count);
        usage_join(frames->index, rows, row_count, &frames->body);
    }
    return true;
}

const struct trace_frame *frames_next(struct frames *frames)
{
    while (frames->next_row == frames->rows.size / sizeof(struct trace_frame))
        if (!load_next_chunk(frames))
            return NULL;
    return (const struct trace_frame *)frames->rows.data + frames->next_row++;
}

void frames_rewind(struct frames *frames)
{
    if (frames->has_dropped_rows)
        frames->next_chunk = frames->rows.size = 0;
    frames->next_row = 0;
    frames->has_dropped_rows = false;
}

void frames_release(struct frames *frames)
{
    bytes_release(&frames->rows);
    bytes_release(&frames->body);
    bytes_release(&frames->samples);
}
