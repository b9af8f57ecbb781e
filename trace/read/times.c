#include "read/times.h"

#include "format/gpu_order.h"

#define MAX_SAMPLES_AT_ONCE (2 * (size_t)CALLS_MAX_RECORDS)

static bool read_sample(struct cursor *columns, struct trace_gpu_sample *sample, uint64_t *last_end)
{
    uint8_t tag = cursor_byte(&columns[GPU_TAGS]);
    uint64_t duration = tag & GPU_TAG_DURATION ? cursor_varint(&columns[GPU_DURATIONS]) : 0;
    uint64_t start = 0;
    if (tag & GPU_TAG_START) {
        start = cursor_difference(&columns[GPU_STARTS], *last_end);
        *last_end = start + duration;
    }
    if (tag & GPU_TAG_CONTEXT)
        sample->context = (uint32_t)cursor_varint(&columns[GPU_CONTEXTS]);
    sample->call += cursor_varint(&columns[GPU_CALLS]);
    sample->kind = tag & GPU_TAG_SPAN ? TRACE_GPU_SPAN : TRACE_GPU_CALL;
    sample->duration_ns = tag & GPU_TAG_DURATION ? (int64_t)duration : TRACE_UNMEASURED;
    sample->start_ns = tag & GPU_TAG_START ? (int64_t)start : TRACE_UNMEASURED;
    return duration <= FORMAT_MAX_VALUE && start <= FORMAT_MAX_VALUE;
}

static bool decode_gpu_chunk(const struct chunk_header *header, const struct bytes *body,
                             uint64_t first, uint64_t end, struct bytes *samples)
{
    struct cursor columns[GPU_COLUMN_COUNT];
    if (!columns_split(body, columns, GPU_COLUMN_COUNT))
        return false;
    size_t count = (size_t)(columns[GPU_TAGS].end - columns[GPU_TAGS].at);
    struct trace_gpu_sample sample = {.call = header->first};
    if (count > GPU_MAX_SAMPLES || samples->size > MAX_SAMPLES_AT_ONCE * sizeof sample ||
        !bytes_reserve(samples, count * sizeof sample))
        return false;
    for (uint64_t last_end = 0; count; count--) {
        if (!read_sample(columns, &sample, &last_end))
            return false;
        if (sample.call >= first && sample.call < end)
            *(struct trace_gpu_sample *)bytes_extend(samples, sizeof sample) = sample;
    }
    return !columns_overrun(columns, GPU_COLUMN_COUNT);
}

void times_load_gpu(struct index *index, uint64_t first, uint64_t end, struct bytes *scratch,
                    struct bytes *samples)
{
    size_t count;
    const struct chunk *chunks = index_list(index, LIST_GPU, &count);
    for (size_t i = index_search(index, LIST_GPU, first);
         i < count && chunks[i].first_from_here < end; i++) {
        const struct chunk_header *header = &chunks[i].header;
        size_t size_before = samples->size;
        if (header->end > first && header->first < end &&
            index_inflate(index, &chunks[i], scratch) &&
            !decode_gpu_chunk(header, scratch, first, end, samples)) {
            index_damage(index, &chunks[i], "its GPU samples are malformed");
            samples->size = size_before;
        }
    }
    gpu_samples_sort((struct trace_gpu_sample *)samples->data,
                     samples->size / sizeof(struct trace_gpu_sample));
}

void times_abandon_cpu(struct times *times)
{
    index_damage(times->index, times->cpu_chunk, "its CPU times are malformed");
    times->cpu_chunk = NULL;
}

static void find_next(struct sparse_times *sparse)
{
    struct cursor *column = sparse->column;
    sparse->next_call =
        column->at < column->end ? sparse->next_call + cursor_varint(column) : UINT64_MAX;
}

int64_t times_take_sparse(const struct times *times, struct sparse_times *sparse)
{
    uint64_t time = cursor_varint(sparse->column) % times->latest;
    find_next(sparse);
    return (int64_t)(time * times->unit_ns);
}

static void start_cpu(struct times *times, const struct chunk_header *calls)
{
    size_t count, place = index_search(times->index, LIST_CPU, calls->first);
    const struct chunk *chunks = index_list(times->index, LIST_CPU, &count);
    if (place == count || chunks[place].header.first != calls->first ||
        chunks[place].header.end != calls->end ||
        !index_inflate(times->index, &chunks[place], &times->body))
        return;
    times->cpu_chunk = &chunks[place];
    const struct chunk_header *header = &times->cpu_chunk->header;
    times->unit_ns = header->cpu.unit_ns;
    times->call_cost_ns = header->cpu.call_cost_ns;
    times->inner_cost_ns = header->cpu.inner_cost_ns;
    times->usual_wait_ns = header->cpu.has_waits ? 0 : TRACE_UNMEASURED;
    times->columns[CPU_WAITS] = (struct cursor){0};
    const struct cursor *codes = &times->columns[CPU_CODES];
    if (!times->unit_ns ||
        !columns_split(&times->body, times->columns,
                       cpu_column_count(times->index->header.version)) ||
        (uint64_t)(codes->end - codes->at) != calls->end - calls->first) {
        times_abandon_cpu(times);
        return;
    }
    times->latest = FORMAT_MAX_VALUE / times->unit_ns;
    times->own = (struct sparse_times){&times->columns[CPU_OWN_TIMES], calls->first};
    times->waits = (struct sparse_times){&times->columns[CPU_WAITS], calls->first};
    find_next(&times->own);
    find_next(&times->waits);
}

void times_start(struct times *times, const struct chunk_header *calls)
{
    times->samples.size = 0;
    times_load_gpu(times->index, calls->first, calls->end, &times->body, &times->samples);
    times->next_sample = times->samples_end = NULL;
    if (times->samples.size) {
        times->next_sample = (const struct trace_gpu_sample *)times->samples.data;
        times->samples_end = times->next_sample + times->samples.size / sizeof *times->next_sample;
    }
    times->cpu_chunk = NULL;
    start_cpu(times, calls);
}

void times_release(struct times *times)
{
    bytes_release(&times->body);
    bytes_release(&times->samples);
}
