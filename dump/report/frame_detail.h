/* One frame's calls as slices on lanes, at about the detail that a screen can show. */
#ifndef DUMP_REPORT_FRAME_DETAIL_H
#define DUMP_REPORT_FRAME_DETAIL_H

#include "attribution/tracker.h"

#define FRAME_DETAIL_HEAVIEST 8

enum lane_kind {
    LANE_PASSES, /* of a thread, at one depth */
    LANE_CALLS,  /* of a thread */
    LANE_GPU     /* of a context */
};

/* Short neighbours share a slice, which is named after the longest of them. */
struct slice {
    int64_t start_ns;
    int64_t busy_ns;
    int64_t longest_ns;
    const struct trace_signature *signature; /* NULL for a pass */
    uint32_t pass;
    uint32_t count;
};

struct lane {
    enum lane_kind kind;
    uint32_t owner;
    uint32_t depth;
    struct slice *slices;
    size_t count;
    /* Private. */
    size_t capacity;
    struct slice open_pass; /* none if its count is 0 */
};

struct heavy_call {
    uint64_t no;
    const struct trace_signature *signature;
    int64_t cpu_ns;
    int64_t gpu_ns;
    uint64_t bytes;
    uint32_t pass;
    uint32_t program;
};

/* Start with {.frame = frame}. */
struct frame_detail {
    const struct trace_frame *frame;
    struct lane *lanes;
    size_t lane_count;
    size_t slice_count;
    bool lanes_left_out;
    struct heavy_call heaviest[FRAME_DETAIL_HEAVIEST];
    size_t heavy_count;
    /* Private. */
    size_t lane_capacity;
};

/*
 * passes must have seen the whole trace. gpu_start_ns is where the call's GPU sample, if it has a
 * measured one, lies. These two return false if memory ran out.
 */
bool frame_detail_add(struct frame_detail *detail, const struct trace_call *call,
                      const struct scope *scope, const struct passes *passes, int64_t gpu_start_ns);
bool frame_detail_finish(struct frame_detail *detail);
/* Leaves it empty. */
void frame_detail_free(struct frame_detail *detail);

#endif
