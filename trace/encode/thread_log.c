#include "encode/thread_log.h"

#include <string.h>

#include "format/columns.h"
#include "format/usage_columns.h"
#include "trace/stack.h"

#define STACKS_LIMIT (256U << 10)

bool thread_log_add_usage(struct thread_log *log, const void *rows, size_t size)
{
    struct trace_usage_row row;
    for (size_t at = 0; at + sizeof row <= size; at += sizeof row) {
        memcpy(&row, (const char *)rows + at, sizeof row);
        if (row.frame < FORMAT_MAX_VALUE)
            bytes_append(&log->usage, &row, sizeof row);
    }
    return log->usage.size / sizeof row >= USAGE_MAX_ROWS / 2;
}

bool thread_log_add_stack(struct thread_log *log, const void *stack, size_t size,
                          uint64_t origin_ns)
{
    const struct trace_stack *given = stack;
    if (size < sizeof *given || given->word_count > TRACE_STACK_MAX_WORDS ||
        trace_stack_size(given) != size || (uint64_t)given->time_ns - origin_ns >= FORMAT_MAX_VALUE)
        return false;
    struct trace_stack *kept = bytes_extend(&log->stacks, size);
    if (kept) {
        memcpy(kept, given, size);
        kept->time_ns = (int64_t)((uint64_t)kept->time_ns - origin_ns);
    }
    return log->stacks.size >= STACKS_LIMIT;
}

static void cover(struct chunk_header *header, uint64_t key)
{
    header->first = key < header->first ? key : header->first;
    header->end = key >= header->end ? key + 1 : header->end;
}

static void write_usage(struct output *output, const struct trace_usage_row *rows, size_t count)
{
    struct bytes columns[USAGE_COLUMN_COUNT] = {0};
    struct chunk_header header = {
        .type = CHUNK_USAGE, .first = UINT64_MAX, .frames.rows = (uint32_t)count};
    int64_t last[USAGE_COLUMN_COUNT] = {0};
    for (const struct trace_usage_row *row = rows; row < rows + count; row++) {
        int64_t fields[USAGE_COLUMN_COUNT];
        memcpy(fields, row, sizeof fields);
        for (size_t i = 0; i < USAGE_COLUMN_COUNT; i++) {
            int64_t stored = fields[i] < 0 ? TRACE_UNMEASURED : fields[i] / usage_units[i];
            bytes_put_difference(&columns[i], (uint64_t)stored, (uint64_t)last[i]);
            last[i] = stored;
        }
        cover(&header, row->frame);
    }
    output_columns(output, FILE_TIME, &header, columns, USAGE_COLUMN_COUNT);
    columns_release(columns, USAGE_COLUMN_COUNT);
}

static void write_stacks(struct output *output, const struct bytes *stacks)
{
    struct chunk_header header = {.type = CHUNK_STACKS, .first = UINT64_MAX};
    for (size_t at = 0; at < stacks->size;) {
        const struct trace_stack *stack = (const struct trace_stack *)(stacks->data + at);
        cover(&header, (uint64_t)stack->time_ns);
        at += trace_stack_size(stack);
    }
    output_chunk(output, FILE_TIME, &header, stacks->data, stacks->size, true);
}

void thread_log_flush(struct thread_log *log, struct output *output)
{
    if (log->usage.size)
        write_usage(output, (const struct trace_usage_row *)log->usage.data,
                    log->usage.size / sizeof(struct trace_usage_row));
    if (log->stacks.size)
        write_stacks(output, &log->stacks);
    log->usage.size = log->stacks.size = 0;
}

void thread_log_release(struct thread_log *log)
{
    bytes_release(&log->usage);
    bytes_release(&log->stacks);
}
