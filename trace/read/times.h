/* Finds the CPU times and GPU samples of one chunk of calls. */
#ifndef TRACE_READ_TIMES_H
#define TRACE_READ_TIMES_H

#include "format/columns.h"
#include "read/index.h"

/* A column that has a time for only some calls. */
struct sparse_times {
    struct cursor *column;
    uint64_t next_call;
};

struct times {
    struct index *index;
    const struct chunk *cpu_chunk; /* NULL if these calls have no CPU times */
    struct bytes body;
    struct cursor columns[CPU_COLUMN_COUNT];
    uint64_t unit_ns;
    uint64_t latest; /* FORMAT_MAX_VALUE nanoseconds, in that unit */
    int64_t call_cost_ns;
    int64_t inner_cost_ns;
    int64_t usual_wait_ns; /* 0, or TRACE_UNMEASURED */
    struct sparse_times own;
    struct sparse_times waits;
    struct bytes samples;
    const struct trace_gpu_sample *next_sample;
    const struct trace_gpu_sample *samples_end;
};

void times_start(struct times *times, const struct chunk_header *calls);
void times_release(struct times *times);
int64_t times_take_sparse(const struct times *times, struct sparse_times *sparse);
void times_abandon_cpu(struct times *times);

/* Appends the samples of calls first to end, by rising call; scratch holds each chunk's body. */
void times_load_gpu(struct index *index, uint64_t first, uint64_t end, struct bytes *scratch,
                    struct bytes *samples);

static inline uint64_t times_long_code(struct cursor *column, unsigned code)
{
    return code < CPU_CODE_LONG ? code : CPU_CODE_LONG + cursor_varint(column) % FORMAT_MAX_VALUE;
}

static inline void times_fill_cpu(struct times *times, uint64_t *last_end, struct trace_call *call)
{
    unsigned codes = *times->columns[CPU_CODES].at++;
    uint64_t gap = times_long_code(&times->columns[CPU_LONG_GAPS], codes >> 4);
    uint64_t start = *last_end + gap;
    uint64_t duration = times_long_code(&times->columns[CPU_LONG_DURATIONS], codes & 15);
    *last_end = start + duration;
    if (*last_end > times->latest || times->columns[CPU_LONG_GAPS].overrun ||
        times->columns[CPU_LONG_DURATIONS].overrun) {
        times_abandon_cpu(times);
        return;
    }
    int64_t measured_ns = (int64_t)(duration * times->unit_ns);
    int64_t inner_ns = cpu_inner_cost(measured_ns, times->inner_cost_ns);
    int64_t gap_ns = (int64_t)(gap * times->unit_ns) + inner_ns, own_ns = times->call_cost_ns;
    int64_t wait_ns = times->usual_wait_ns;
    if (call->no == times->own.next_call)
        own_ns += times_take_sparse(times, &times->own);
    if (call->no == times->waits.next_call)
        wait_ns = times_take_sparse(times, &times->waits);
    call->start_ns = (int64_t)(start * times->unit_ns) + inner_ns;
    call->tracer_ns = own_ns < gap_ns ? own_ns : gap_ns;
    if (call->flags & TRACE_RECORD_INCOMPLETE)
        return;
    call->cpu_ns = measured_ns - inner_ns;
    call->wait_ns = wait_ns < call->cpu_ns ? wait_ns : call->cpu_ns;
}

/* For each numbered call of the chunk in turn. last_end is its thread's, and 0 at first. */
static inline void times_fill(struct times *times, uint64_t *last_end, struct trace_call *call)
{
    if (times->cpu_chunk)
        times_fill_cpu(times, last_end, call);
    for (; times->next_sample != times->samples_end && times->next_sample->call == call->no;
         times->next_sample++) {
        call->gpu = times->next_sample;
        if (call->gpu->kind == TRACE_GPU_CALL)
            call->gpu_ns = call->gpu->duration_ns;
    }
}

#endif
