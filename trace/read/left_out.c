#include "read/left_out.h"

#include <stdlib.h>

static int64_t subtract_next(int64_t *total, char **fields)
{
    int64_t part = strtoll(*fields, fields, 10);
    if (part < 0 || part > *total)
        return 0;
    *total -= part;
    return part;
}

int64_t left_out_subtract(const struct trace_reader *reader, struct run_totals *totals)
{
    char *fields = (char *)trace_reader_note(reader, TRACE_NOTE_LEFT_OUT);
    if (!fields)
        return 0;
    int64_t stalls = (int64_t)(totals->stalls & INT64_MAX);
    int64_t length_ns = subtract_next(&totals->duration_ns, &fields);
    subtract_next(&totals->tracer_ns, &fields);
    subtract_next(&totals->writer_ns, &fields);
    subtract_next(&totals->stall_ns, &fields);
    subtract_next(&stalls, &fields);
    totals->stalls = (uint64_t)stalls;
    /* Results are in flight at both of its ends. */
    totals->gpu_expected = 0;
    return length_ns;
}
