#include "summary/frame_stats.h"

#include <math.h>
#include <stdlib.h>

/* Over two hours at 60 frames a second, in 4 MiB a surface. */
#define EXACT_FRAMES (1 << 19)

struct mean {
    double sum;
    double count;
};

struct surface_stats {
    struct frame_summary summary;
    struct distribution times;
    struct mean gl, swap, app, tracer, gpu, preempted, upload_bytes, calls, draws;
};

struct frame_stats {
    struct surface_stats surfaces[FRAME_STATS_MAX_SURFACES];
    size_t count;
};

struct frame_stats *frame_stats_create(void)
{
    return calloc(1, sizeof(struct frame_stats));
}

void frame_stats_destroy(struct frame_stats *stats)
{
    for (size_t i = 0; stats && i < stats->count; i++)
        distribution_free(&stats->surfaces[i].times);
    free(stats);
}

static struct surface_stats *find_surface(struct frame_stats *stats, uint64_t handle)
{
    for (size_t i = 0; i < stats->count; i++)
        if (stats->surfaces[i].summary.surface == handle)
            return &stats->surfaces[i];
    bool full = stats->count == FRAME_STATS_MAX_SURFACES;
    struct surface_stats *surface = &stats->surfaces[full ? stats->count - 1 : stats->count++];
    surface->summary.several_surfaces = full;
    if (!full) {
        surface->summary.surface = handle;
        surface->summary.slowest_frame = TRACE_UNMEASURED;
        surface->times.exact_limit = EXACT_FRAMES;
    }
    return surface;
}

static void mean_add(struct mean *mean, int64_t value)
{
    if (value >= 0) {
        mean->sum += (double)value;
        mean->count++;
    }
}

static double mean_of(struct mean mean)
{
    return mean.count ? mean.sum / mean.count : NAN;
}

static int64_t whole_mean_of(struct mean mean)
{
    return mean.count ? llround(mean_of(mean)) : TRACE_UNMEASURED;
}

bool frame_stats_add(struct frame_stats *stats, const struct trace_frame *frame)
{
    struct surface_stats *surface = find_surface(stats, frame->surface);
    surface->summary.frames++;
    if (frame->frame_ns > surface->times.max)
        surface->summary.slowest_frame = (int64_t)frame->number;
    mean_add(&surface->gl, frame->gl_ns);
    mean_add(&surface->swap, frame->swap_ns);
    mean_add(&surface->app, frame->app_ns);
    mean_add(&surface->tracer, frame->tracer_ns);
    if (!frame->gpu_lost)
        mean_add(&surface->gpu, frame->gpu_ns);
    mean_add(&surface->preempted, frame->usage.preempted_ns);
    mean_add(&surface->upload_bytes, frame->upload_bytes);
    mean_add(&surface->calls, frame->calls);
    mean_add(&surface->draws, frame->draws);
    return distribution_add(&surface->times, frame->frame_ns);
}

static double rate(double frames, int64_t ns)
{
    return ns > 0 ? frames * 1e9 / (double)ns : NAN;
}

static struct frame_summary summarize(struct surface_stats *surface)
{
    struct distribution *times = &surface->times;
    struct frame_summary summary = surface->summary;
    summary.exact = distribution_is_exact(times);
    summary.total_ns = times->count ? times->sum : TRACE_UNMEASURED;
    summary.mean_ns = distribution_mean(times);
    summary.min_ns = times->count ? times->min : TRACE_UNMEASURED;
    summary.p50_ns = distribution_percentile(times, 50);
    summary.p90_ns = distribution_percentile(times, 90);
    summary.p95_ns = distribution_percentile(times, 95);
    summary.p99_ns = distribution_percentile(times, 99);
    summary.p999_ns = distribution_percentile(times, 99.9);
    summary.max_ns = times->count ? times->max : TRACE_UNMEASURED;
    summary.fps = rate((double)times->count, summary.total_ns);
    summary.low_1_percent_fps = rate(1, distribution_tail_mean(times, 1));
    summary.low_01_percent_fps = rate(1, distribution_tail_mean(times, 0.1));
    summary.gl_ns = whole_mean_of(surface->gl);
    summary.swap_ns = whole_mean_of(surface->swap);
    summary.app_ns = whole_mean_of(surface->app);
    summary.tracer_ns = whole_mean_of(surface->tracer);
    summary.gpu_ns = whole_mean_of(surface->gpu);
    summary.preempted_ns = whole_mean_of(surface->preempted);
    summary.upload_bytes = whole_mean_of(surface->upload_bytes);
    summary.calls = mean_of(surface->calls);
    summary.draws = mean_of(surface->draws);
    return summary;
}

static int compare_frame_counts(const void *left, const void *right)
{
    const struct frame_summary *a = left;
    const struct frame_summary *b = right;
    return (a->frames < b->frames) - (a->frames > b->frames);
}

size_t frame_stats_summarize(struct frame_stats *stats,
                             struct frame_summary summaries[FRAME_STATS_MAX_SURFACES])
{
    for (size_t i = 0; i < stats->count; i++)
        summaries[i] = summarize(&stats->surfaces[i]);
    qsort(summaries, stats->count, sizeof *summaries, compare_frame_counts);
    return stats->count;
}
