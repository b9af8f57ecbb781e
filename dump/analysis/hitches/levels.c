#include "analysis/hitches/levels.h"

#include <math.h>
#include <stdlib.h>

#include "collections/array.h"
#include "collections/map.h"

/* A level is the median of its last frames. It ends where nearly all of the next few differ. */
#define RECENT 15U
#define AHEAD 8U
#define AHEAD_THAT_DIFFER 7U
#define RING (RECENT + AHEAD + 1)
#define STEP_FACTOR 1.5
#define MAX_SURFACES 1024U
#define MAX_RUNS 65536U

/* What comes back is a burst if it is short, or brief beside the calm, or very slow. */
#define LONGEST_BURST_NS 15e9
#define SHORT_FRAMES 64U
#define SHARE_OF_CALM 0.75
#define VERY_SLOW_FACTOR 8
#define VERY_SLOW_FRAMES 240U

struct run {
    struct trace_frame first;
    uint64_t frames;
    int64_t first_level_ns;
    struct stretch last_median;
};

struct surface {
    uint64_t count;
    uint64_t next_call;
    uint64_t run_start;
    struct run run;
    struct stretch ring[RING];
};

struct search {
    struct hitch_limits step;
    struct run *runs;
    size_t count;
    size_t capacity;
    bool failed;
};

static const struct stretch *median_of(const struct surface *surface, uint64_t first, uint64_t end)
{
    const struct stretch *sorted[RECENT];
    size_t count = 0;
    for (uint64_t index = end - first > RECENT ? end - RECENT : first; index < end; index++) {
        const struct stretch *frame = &surface->ring[index % RING];
        size_t place = count++;
        for (; place && sorted[place - 1]->row.frame_ns > frame->row.frame_ns; place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = frame;
    }
    return sorted[(count - 1) / 2];
}

static int64_t length_at(const struct surface *surface, uint64_t index)
{
    return surface->ring[index % RING].row.frame_ns;
}

/* 1 for a step up, -1 for one down, or 0. */
static int direction(const struct search *search, int64_t from_ns, int64_t to_ns)
{
    return hitch_limits_passed(search->step, to_ns, from_ns) -
           hitch_limits_passed(search->step, from_ns, to_ns);
}

static void end_run(struct search *search, struct surface *surface, uint64_t end)
{
    surface->run.frames = end - surface->run_start;
    surface->run.last_median = *median_of(surface, surface->run_start, end);
    if (search->count == MAX_RUNS)
        return;
    if (array_reserve(&search->runs, &search->capacity, search->count + 1, sizeof *search->runs))
        search->runs[search->count++] = surface->run;
    else
        search->failed = true;
}

static bool begins_a_run(const struct search *search, const struct surface *surface, uint64_t index)
{
    int64_t ns = length_at(surface, index);
    /* Most frames are like those just before, which is quicker to see than the median. */
    if (!direction(search, length_at(surface, index - 1), ns) &&
        !direction(search, length_at(surface, index - 2), ns) &&
        !direction(search, length_at(surface, index - 3), ns))
        return false;
    int64_t level_ns = median_of(surface, surface->run_start, index)->row.frame_ns;
    int way = direction(search, level_ns, ns);
    if (!way)
        return false;
    double middle_ns =
        sqrt((double)level_ns * (double)median_of(surface, index, index + AHEAD)->row.frame_ns);
    unsigned differing = 0;
    for (unsigned i = 0; i < AHEAD; i++) {
        ns = length_at(surface, index + i);
        differing +=
            direction(search, level_ns, ns) == way && ((double)ns > middle_ns) == (way > 0);
        /* A lone spike just before a burst is no part of it. */
        if (i == 2 && differing < 3)
            return false;
    }
    return differing >= AHEAD_THAT_DIFFER;
}

static void add_frame(struct search *search, struct surface *surface, const struct trace_frame *row)
{
    uint64_t first_call = surface->next_call;
    surface->next_call = row->last_call + 1;
    /* A surface's first frame holds the start-up. */
    if (!first_call)
        return;
    if (!surface->count)
        surface->run.first = *row;
    surface->ring[surface->count++ % RING] = (struct stretch){*row, first_call};
    uint64_t index = surface->count - AHEAD;
    if (surface->count < surface->run_start + AHEAD + 3 || !begins_a_run(search, surface, index))
        return;
    end_run(search, surface, index);
    surface->run_start = index;
    surface->run =
        (struct run){.first = surface->ring[index % RING].row,
                     .first_level_ns = median_of(surface, index, surface->count)->row.frame_ns};
}

static void end_surfaces(struct search *search, struct map *surfaces)
{
    for (uint32_t i = 0; i < surfaces->count; i++) {
        struct surface *surface = map_item(surfaces, i);
        if (surface->run_start)
            end_run(search, surface, surface->count);
    }
    map_free(surfaces);
}

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_runs(const void *left, const void *right)
{
    const struct trace_frame *a = &((const struct run *)left)->first;
    const struct trace_frame *b = &((const struct run *)right)->first;
    return a->surface != b->surface ? compare_numbers(a->surface, b->surface)
                                    : compare_numbers(a->number, b->number);
}

static int compare_changes(const void *left, const void *right)
{
    return compare_numbers(((const struct level_change *)left)->frame,
                           ((const struct level_change *)right)->frame);
}

static void find_runs(struct search *search, struct trace_reader *reader)
{
    struct map surfaces = MAP_OF(struct surface, MAX_SURFACES);
    trace_reader_rewind_frames(reader);
    for (const struct trace_frame *row;
         !search->failed && (row = trace_reader_next_frame(reader));) {
        if (row->frame_ns < 0)
            continue;
        if (surfaces.count == MAX_SURFACES && !map_find(&surfaces, row->surface))
            end_surfaces(search, &surfaces);
        struct surface *surface = map_obtain(&surfaces, row->surface);
        search->failed |= !surface;
        if (surface)
            add_frame(search, surface, row);
    }
    end_surfaces(search, &surfaces);
    trace_reader_rewind_frames(reader);
    if (search->count)
        qsort(search->runs, search->count, sizeof *search->runs, compare_runs);
}

static bool follows_on(const struct search *search, const struct run *run)
{
    return run < search->runs + search->count && run->first_level_ns &&
           run->first.surface == run[-1].first.surface;
}

/* The run in which a burst that follows the calm one has ended, or NULL if none follows. */
static const struct run *find_return(const struct search *search, const struct run *calm)
{
    int64_t calm_ns = calm->last_median.row.frame_ns;
    const struct run *after = calm + 1;
    uint64_t frames = 0;
    for (; follows_on(search, after); frames += after++->frames) {
        if ((double)(after->first.start_ns - calm[1].first.start_ns) > LONGEST_BURST_NS)
            return NULL;
        /* Nearer to the calm than to the burst will do, since the calm is noisy too. */
        double level_ns = (double)after->first_level_ns;
        if (direction(search, calm_ns, after->first_level_ns) <= 0 ||
            level_ns * level_ns < (double)calm_ns * (double)calm[1].first_level_ns)
            break;
    }
    if (!frames || !follows_on(search, after))
        return NULL;
    uint64_t calm_frames = calm->frames > after->frames ? calm->frames : after->frames;
    bool very_slow = calm[1].first_level_ns / VERY_SLOW_FACTOR >= calm_ns;
    return frames <= (very_slow ? VERY_SLOW_FRAMES : SHORT_FRAMES) ||
                   (double)frames <= SHARE_OF_CALM * (double)calm_frames
               ? after
               : NULL;
}

static void add_change(struct levels *levels, const struct search *search,
                       const struct selection *selection, const struct run *before,
                       const struct run *run)
{
    int64_t before_ns = before->last_median.row.frame_ns;
    if (run->frames >= RECENT && before->frames >= RECENT &&
        direction(search, before_ns, run->first_level_ns) &&
        direction(search, before_ns, run->last_median.row.frame_ns) &&
        (!selection || selection_has_frame(selection, &run->first)))
        levels->changes[levels->change_count++] =
            (struct level_change){run->first.number, run->first.surface, run->first.start_ns,
                                  before_ns, run->first_level_ns};
}

bool levels_find(struct levels *levels, struct trace_reader *reader,
                 const struct selection *selection, struct hitch_limits limits)
{
    struct search search = {.step = {fmin(limits.factor, STEP_FACTOR), limits.min_excess_ns / 2}};
    find_runs(&search, reader);
    levels->bursts = calloc(search.count + 1, sizeof *levels->bursts);
    levels->changes = calloc(search.count + 1, sizeof *levels->changes);
    bool fits = !search.failed && levels->bursts && levels->changes;
    for (size_t i = 0; fits && i + 1 < search.count;) {
        const struct run *calm = &search.runs[i];
        const struct run *after = find_return(&search, calm);
        if (after) {
            int64_t before_ns = calm->last_median.row.frame_ns;
            levels->bursts[levels->burst_count++] = (struct burst){
                calm->first.surface, calm[1].first.number, after->first.number, calm->last_median,
                before_ns > after->first_level_ns ? before_ns : after->first_level_ns};
        }
        after = after ? after : calm + 1;
        if (follows_on(&search, after))
            add_change(levels, &search, selection, calm, after);
        i = (size_t)(after - search.runs);
    }
    if (fits)
        qsort(levels->changes, levels->change_count, sizeof *levels->changes, compare_changes);
    free(search.runs);
    return fits;
}

void levels_free(struct levels *levels)
{
    free(levels->bursts);
    free(levels->changes);
}

static int compare_with_burst(const void *key, const void *item)
{
    const struct trace_frame *row = key;
    const struct burst *burst = item;
    return row->surface != burst->surface
               ? compare_numbers(row->surface, burst->surface)
               : (row->number >= burst->end_frame) - (row->number < burst->first_frame);
}

const struct burst *levels_burst_at(const struct levels *levels, const struct trace_frame *row)
{
    return bsearch(row, levels->bursts, levels->burst_count, sizeof *levels->bursts,
                   compare_with_burst);
}
