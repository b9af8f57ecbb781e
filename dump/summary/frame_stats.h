/* A summary of frame rows, for each surface. */
#ifndef DUMP_SUMMARY_FRAME_STATS_H
#define DUMP_SUMMARY_FRAME_STATS_H

#include "summary/distribution.h"
#include "trace/timing.h"

/* Surfaces past the limit share the last entry. */
#define FRAME_STATS_MAX_SURFACES 16

/* Each may be TRACE_UNMEASURED or NAN. */
struct frame_summary {
    uint64_t surface;
    bool several_surfaces;
    bool exact; /* whether the percentiles are */
    int64_t frames;
    int64_t total_ns;
    int64_t mean_ns, min_ns, p50_ns, p90_ns, p95_ns, p99_ns, p999_ns, max_ns;
    int64_t slowest_frame;
    double fps; /* frames over time */
    /* The rate of the slowest 1% and 0.1% of frames: their number over their time. */
    double low_1_percent_fps, low_01_percent_fps;
    /* Means over the frames in which each was measured. */
    int64_t gl_ns, swap_ns, app_ns, tracer_ns, gpu_ns, preempted_ns, upload_bytes;
    double calls, draws;
};

struct frame_stats;

/* NULL and false mean that memory ran out. */
struct frame_stats *frame_stats_create(void);
bool frame_stats_add(struct frame_stats *stats, const struct trace_frame *frame);
void frame_stats_destroy(struct frame_stats *stats);

/* Fills in a summary for each surface, the one with most frames first, and returns their number. */
size_t frame_stats_summarize(struct frame_stats *stats,
                             struct frame_summary summaries[FRAME_STATS_MAX_SURFACES]);

#endif
