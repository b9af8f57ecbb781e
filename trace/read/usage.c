#include "read/usage.h"

#include <string.h>

#include "format/columns.h"
#include "format/usage_columns.h"

static int64_t take(int64_t *rest, int64_t wanted)
{
    if (wanted < 0)
        return TRACE_UNMEASURED;
    int64_t taken = wanted < *rest ? wanted : *rest;
    *rest -= taken;
    return taken;
}

/* The counters are read a little after the swap, so they may pass the frame's length. */
static void apply(struct trace_frame *frame, const struct trace_usage_row *row)
{
    int64_t rest = frame->frame_ns;
    struct trace_usage *usage = &frame->usage;
    usage->running_ns = take(&rest, row->running_ns);
    usage->kernel_ns = row->kernel_ns < usage->running_ns ? row->kernel_ns : usage->running_ns;
    usage->preempted_ns = take(&rest, row->preempted_ns);
    usage->blocked_ns = row->preempted_ns < 0 ? TRACE_UNMEASURED : rest;
    usage->page_faults = row->page_faults;
    usage->major_faults = row->major_faults;
}

static bool join_chunk(const struct chunk_header *header, const struct bytes *body,
                       struct trace_frame *rows, size_t count)
{
    struct cursor columns[USAGE_COLUMN_COUNT];
    if (header->frames.rows > USAGE_MAX_ROWS || !columns_split(body, columns, USAGE_COLUMN_COUNT))
        return false;
    uint64_t stored[USAGE_COLUMN_COUNT] = {0};
    for (uint32_t left = header->frames.rows; left; left--) {
        int64_t fields[USAGE_COLUMN_COUNT];
        for (size_t i = 0; i < USAGE_COLUMN_COUNT; i++) {
            stored[i] = cursor_difference(&columns[i], stored[i]);
            if (__builtin_mul_overflow((int64_t)stored[i], usage_units[i], &fields[i]) ||
                fields[i] > (int64_t)FORMAT_MAX_VALUE)
                return false;
            fields[i] = fields[i] < 0 ? TRACE_UNMEASURED : fields[i];
        }
        struct trace_usage_row row;
        memcpy(&row, fields, sizeof row);
        /* Numbers jump only between chunks of frames. */
        uint64_t place = row.frame - rows->number;
        if (place < count && rows[place].number == row.frame && rows[place].thread == row.thread &&
            rows[place].frame_ns >= 0)
            apply(&rows[place], &row);
    }
    return !columns_overrun(columns, USAGE_COLUMN_COUNT);
}

void usage_join(struct index *index, struct trace_frame *rows, size_t count, struct bytes *body)
{
    for (size_t i = 0; i < count; i++)
        rows[i].usage = TRACE_USAGE_UNMEASURED;
    uint64_t first = rows->number, last = rows[count - 1].number;
    size_t chunk_count;
    const struct chunk *chunks = index_list(index, LIST_USAGE, &chunk_count);
    for (size_t i = index_search(index, LIST_USAGE, first);
         i < chunk_count && chunks[i].first_from_here <= last; i++)
        if (chunks[i].header.end > first && chunks[i].header.first <= last &&
            index_inflate(index, &chunks[i], body) &&
            !join_chunk(&chunks[i].header, body, rows, count))
            index_damage(index, &chunks[i], "its usage rows are malformed");
}
