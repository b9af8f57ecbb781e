/* The columns, codes and limits of each kind of chunk, which encoder and decoder share. */
#ifndef TRACE_FORMAT_COLUMNS_H
#define TRACE_FORMAT_COLUMNS_H

#include <stdint.h>

/* No time, count or number in a file is larger, so that sums of a few cannot overflow. */
#define FORMAT_MAX_VALUE ((uint64_t)1 << 56)

#define CALLS_MAX_RECORDS (1U << 18)
#define CALLS_MAX_THREADS 256U
/* Over the records that are new or changed: each counts its words and CALLS_RECORD_WEIGHT. */
#define CALLS_MAX_WORDS (1U << 21)
#define CALLS_RECORD_WEIGHT 5U

enum calls_column {
    CALLS_OPERATIONS,
    CALLS_THREADS,
    CALLS_DISTANCES,
    CALLS_HEADS,
    CALLS_MASKS,
    CALLS_PLANES, /* four, from the lowest byte of each word's difference */
    CALLS_EXTENTS = CALLS_PLANES + 4,
    CALLS_COLUMN_COUNT
};

/* A record is told by its model: an earlier record of its thread, a distance back. */
enum calls_operation {
    MODEL_SAME_DISTANCE,
    MODEL_OTHER_DISTANCE,
    MODEL_NEW_DISTANCE,
    MODEL_NEW_HEAD, /* a signature, flags, size and site, with words of zero */
    MODEL_MASK = 3,
    OPERATION_CHANGED = 4,
    OPERATION_SWITCH_THREAD = 8
};

enum cpu_column {
    CPU_CODES, /* the gap in the high four bits, the duration in the low */
    CPU_LONG_GAPS,
    CPU_LONG_DURATIONS,
    CPU_OWN_TIMES,
    CPU_WAITS, /* not in format 1 */
    CPU_COLUMN_COUNT
};

#define CPU_CODE_LONG 15U

static inline unsigned cpu_column_count(uint32_t format_version)
{
    return format_version == 1 ? CPU_WAITS : CPU_COLUMN_COUNT;
}

/* How much of the time between a call's clock readings is the tracer's. The call keeps 1 ns. */
static inline int64_t cpu_inner_cost(int64_t measured_ns, int64_t inner_cost_ns)
{
    int64_t most = measured_ns - (measured_ns > 0);
    return inner_cost_ns < most ? inner_cost_ns : most;
}

#define GPU_MAX_SAMPLES (1U << 16)

enum gpu_column {
    GPU_CALLS,
    GPU_TAGS,
    GPU_DURATIONS,
    GPU_STARTS,
    GPU_CONTEXTS,
    GPU_COLUMN_COUNT
};

enum gpu_tag {
    GPU_TAG_SPAN = 1,
    GPU_TAG_DURATION = 2,
    GPU_TAG_START = 4,
    GPU_TAG_CONTEXT = 8
};

#define FRAMES_MAX_ROWS (1U << 14)
/* The fields of struct trace_frame up to upload_bytes, a column each. */
#define FRAMES_COLUMN_COUNT 14

#define BULK_MAX_SIZE (1U << 20)
#define BULK_MAX_EXTENTS (1U << 22)
#define BULK_MAX_LIST_DEPTH 4096U

/* The body of a totals chunk; the last one holds. Times may be TRACE_UNMEASURED. */
struct run_totals {
    int64_t duration_ns;
    int64_t tracer_ns;
    int64_t writer_ns;
    int64_t stall_ns;
    uint64_t stalls;
    uint64_t gpu_expected;
};

#endif
