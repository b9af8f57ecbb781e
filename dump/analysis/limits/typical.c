#include "analysis/limits/typical.h"

#include <math.h>

/* In logarithms. An earlier frame is quicker to replay to, so the first this near will do. */
#define NEAR_ENOUGH 0.1
/* The first frames build what the others use, and cannot be repeated. */
#define FIRST_FRAMES 2
#define FIRST_FRAME_DISTANCE 100

static double distance(int64_t value, int64_t median)
{
    return value < 0 || median < 0 ? 0 : fabs(log(((double)value + 1) / ((double)median + 1)));
}

static void choose_frame(struct typical *typical, struct source *source, int64_t calls,
                         int64_t upload_bytes)
{
    double least = INFINITY;
    for (const struct trace_frame *row; least > NEAR_ENOUGH && (row = source_next_frame(source));) {
        double off = distance(row->frame_ns, typical->median_ns) + distance(row->calls, calls) +
                     distance(row->upload_bytes, upload_bytes) / 10;
        if (row->number < FIRST_FRAMES)
            off += FIRST_FRAME_DISTANCE * (double)(FIRST_FRAMES - row->number);
        if (row->surface == typical->surface && off < least) {
            least = off;
            typical->frame = row->number;
            typical->exists = true;
        }
    }
}

bool typical_find(struct typical *typical, struct source *source)
{
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES];
    size_t count = 0;
    bool fits = source_summarize_frames(source, surfaces, &count);
    *typical = (struct typical){.surface = count ? surfaces[0].surface : 0};
    source_rewind(source);
    struct distribution times = {0}, calls = {0}, uploads = {0};
    for (const struct trace_frame *row; fits && (row = source_next_frame(source));)
        fits = row->surface != typical->surface ||
               (distribution_add(&times, row->frame_ns) && distribution_add(&calls, row->calls) &&
                distribution_add(&uploads, row->upload_bytes));
    typical->low_ns = distribution_percentile(&times, 25);
    typical->median_ns = distribution_percentile(&times, 50);
    typical->high_ns = distribution_percentile(&times, 75);
    /* Of so few, the upper quartile may be a frame that loads. */
    if (times.count < 8)
        typical->high_ns = typical->median_ns;
    source_rewind(source);
    choose_frame(typical, source, distribution_percentile(&calls, 50),
                 distribution_percentile(&uploads, 50));
    source_rewind(source);
    distribution_free(&times);
    distribution_free(&calls);
    distribution_free(&uploads);
    return fits;
}
