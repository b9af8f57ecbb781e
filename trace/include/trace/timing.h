/* What a .time file holds. Times are nanoseconds; moments count from the trace's origin. */
#ifndef TRACE_TIMING_H
#define TRACE_TIMING_H

#include <stdint.h>

#define TRACE_UNMEASURED (-1)

enum trace_gpu_kind {
    /* The call's own GPU work. */
    TRACE_GPU_CALL,
    /* The context's work since its last span, which this call ends: the pass and frame modes. */
    TRACE_GPU_SPAN
};

/* A call has at most one. Samples of one context never overlap, so they may be summed. */
struct trace_gpu_sample {
    uint64_t call;
    int64_t duration_ns; /* TRACE_UNMEASURED for a result that was lost or refused */
    int64_t start_ns;    /* TRACE_UNMEASURED if no timestamp placed it */
    uint32_t context;    /* counts from 0 */
    uint32_t kind;       /* enum trace_gpu_kind */
};

/* What the kernel counted for the presenting thread in one frame. Each may be unmeasured. */
struct trace_usage {
    /* These three add up to the frame's time. */
    int64_t running_ns;
    int64_t preempted_ns; /* waiting for a core */
    int64_t blocked_ns;
    int64_t kernel_ns; /* of running_ns; as coarse as the kernel's tick */
    int64_t page_faults;
    int64_t major_faults; /* those of page_faults that read from a disk */
};

#define TRACE_USAGE_UNMEASURED ((struct trace_usage){-1, -1, -1, -1, -1, -1})

/* The same as it is recorded, apart from the frame's own row. */
struct trace_usage_row {
    uint64_t frame;
    uint64_t thread;
    int64_t running_ns;
    int64_t kernel_ns;
    int64_t preempted_ns;
    int64_t page_faults;
    int64_t major_faults;
};

struct trace_frame {
    uint64_t number;
    uint64_t surface; /* the drawable's or surface's handle */
    uint64_t thread;  /* the presenting thread */
    /* The calls of all threads since the swap before, on any surface; the last is the swap. */
    uint64_t first_call;
    uint64_t last_call;
    /* From the end of this surface's last swap to the end of this one. */
    int64_t start_ns;
    int64_t frame_ns;
    /* The presenting thread's; they add up to frame_ns. Where only swaps were recorded, gl_ns and
     * app_ns are not measured. */
    int64_t gl_ns;
    int64_t swap_ns;
    int64_t app_ns;
    int64_t tracer_ns;
    /* Of first_call to last_call; not measured where only swaps were recorded. */
    int64_t calls;
    int64_t draws;
    int64_t upload_bytes;
    /* The sum of the measured GPU samples of those calls, and how many more were lost. */
    int64_t gpu_ns;
    uint64_t gpu_lost;
    /* The same if it is all calls' own work; and if any of it is spans, which take in idle time. */
    int64_t gpu_busy_ns;
    int64_t gpu_span_ns;
    struct trace_usage usage;
};

#endif
