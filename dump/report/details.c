#include "report/details.h"

#include <stdlib.h>

#include "collections/map.h"

#define MOST_TIMELINES 3000
#define SLOWEST_FRAMES 50
/* Frames of different windows overlap in time. */
#define MOST_OVERLAPPING 32
#define MOST_CONTEXTS 4096

/* What the page spends on each. */
#define BYTES_A_FRAME 550
#define BYTES_A_LANE 60
#define BYTES_A_SLICE 25

struct candidate {
    const struct trace_frame *frame;
    int64_t weight;
};

struct gathering {
    struct details *details;
    struct frame_detail **waiting; /* by their frames' starts */
    size_t waiting_count;
    struct frame_detail *open[MOST_OVERLAPPING];
    size_t open_count;
    size_t used;
    size_t room;
};

static int by_weight(const void *left, const void *right)
{
    const struct candidate *a = left;
    const struct candidate *b = right;
    if (a->weight != b->weight)
        return a->weight < b->weight ? 1 : -1;
    return (a->frame > b->frame) - (a->frame < b->frame);
}

/* Frames at multiples of a higher power of two come first, so any first few are evenly spread. */
static void weigh_frames(struct candidate *candidates, const struct series *series,
                         const struct hitch_result *hitches)
{
    const int64_t slow = INT64_MAX / 4;
    const int64_t hitch = INT64_MAX / 2;
    for (size_t i = 0; i < series->count; i++)
        candidates[i] = (struct candidate){&series->frames[i], series->frames[i].frame_ns};
    qsort(candidates, series->count, sizeof *candidates, by_weight);
    struct candidate *by_place = candidates + series->count;
    for (size_t i = 0; i < series->count; i++) {
        size_t place = (size_t)(candidates[i].frame - series->frames);
        int64_t weight = i < SLOWEST_FRAMES ? slow - (int64_t)i : __builtin_ctzll(place + 1);
        by_place[place] = (struct candidate){candidates[i].frame, weight};
    }
    for (size_t i = 0; i < hitches->count; i++) {
        const struct trace_frame *frame = series_find(series, (uint64_t)hitches->hitches[i].frame);
        if (frame)
            by_place[frame - series->frames].weight = hitch + frame->frame_ns / 4;
    }
    memcpy(candidates, by_place, series->count * sizeof *candidates);
    qsort(candidates, series->count, sizeof *candidates, by_weight);
}

static bool choose_frames(struct details *details, const struct series *series,
                          const struct hitch_result *hitches)
{
    size_t count = series->count < MOST_TIMELINES ? series->count : MOST_TIMELINES;
    struct candidate *candidates = calloc(2 * series->count, sizeof *candidates);
    details->frames = calloc(count, sizeof *details->frames);
    if (candidates && details->frames) {
        weigh_frames(candidates, series, hitches);
        for (; details->count < count; details->count++)
            details->frames[details->count].frame = candidates[details->count].frame;
    }
    free(candidates);
    return details->count == count;
}

static size_t page_bytes(const struct frame_detail *detail)
{
    return (detail->lane_count ? BYTES_A_FRAME : 0) + detail->lane_count * BYTES_A_LANE +
           detail->slice_count * BYTES_A_SLICE;
}

static bool is_wanted(const struct gathering *gathering, const struct frame_detail *detail)
{
    return detail < gathering->details->frames + gathering->details->count;
}

/* How large a timeline is shows only once it is read, so the least wanted make way afterwards. */
static void make_room(struct gathering *gathering)
{
    struct details *details = gathering->details;
    while (gathering->used > gathering->room && details->count > 1) {
        struct frame_detail *last = &details->frames[--details->count];
        gathering->used -= page_bytes(last);
        frame_detail_free(last);
    }
}

static bool belongs(const struct trace_call *call, const struct trace_frame *frame)
{
    return call->no >= frame->first_call || call->start_ns >= frame->start_ns;
}

static void open_and_close(struct gathering *gathering, const struct trace_call *call)
{
    for (size_t i = gathering->open_count; i-- > 0;)
        if (call->no > gathering->open[i]->frame->last_call ||
            !is_wanted(gathering, gathering->open[i]))
            gathering->open[i] = gathering->open[--gathering->open_count];
    while (gathering->waiting_count && belongs(call, gathering->waiting[0]->frame)) {
        struct frame_detail *detail = *gathering->waiting++;
        gathering->waiting_count--;
        if (gathering->open_count < MOST_OVERLAPPING && is_wanted(gathering, detail) &&
            call->no <= detail->frame->last_call)
            gathering->open[gathering->open_count++] = detail;
    }
}

/* A sample without a timestamp follows its context's last, and cannot precede its own call. */
static int64_t place_on_gpu(struct map *busy_until, const struct trace_call *call)
{
    const struct trace_gpu_sample *sample = call->gpu;
    if (!sample || sample->duration_ns < 0)
        return TRACE_UNMEASURED;
    int64_t *until = map_obtain(busy_until, sample->context);
    int64_t start = sample->start_ns;
    if (start < 0) {
        start = call->start_ns - (sample->kind == TRACE_GPU_SPAN ? sample->duration_ns : 0);
        start = until && *until > start ? *until : start;
    }
    if (until)
        *until = start + sample->duration_ns;
    return start;
}

static bool gather(struct gathering *gathering, struct source *source, struct tracker *tracker,
                   const struct passes *passes)
{
    struct map busy_until = MAP_OF(int64_t, MOST_CONTEXTS);
    bool fits = true;
    bool selected;
    const struct trace_call *call;
    while (fits && (gathering->waiting_count || gathering->open_count) &&
           (call = source_next_record(source, &selected))) {
        const struct scope *scope = tracker_follow(tracker, call);
        if (call->flags & TRACE_RECORD_EVENT || call->start_ns < 0 || call->cpu_ns < 0)
            continue;
        int64_t gpu_start_ns = place_on_gpu(&busy_until, call);
        open_and_close(gathering, call);
        for (size_t i = 0; fits && selected && i < gathering->open_count; i++) {
            struct frame_detail *detail = gathering->open[i];
            gathering->used -= page_bytes(detail);
            fits = frame_detail_add(detail, call, scope, passes, gpu_start_ns);
            gathering->used += page_bytes(detail);
        }
        make_room(gathering);
    }
    map_free(&busy_until);
    return fits;
}

static int by_start(const void *left, const void *right)
{
    int64_t a = (*(struct frame_detail *const *)left)->frame->start_ns;
    int64_t b = (*(struct frame_detail *const *)right)->frame->start_ns;
    return (a > b) - (a < b);
}

bool details_read(struct details *details, struct source *source, const struct series *series,
                  const struct hitch_result *hitches, const struct passes *passes, size_t room)
{
    *details = (struct details){0};
    if (!series->count)
        return true;
    if (!choose_frames(details, series, hitches))
        return false;
    struct frame_detail *waiting[MOST_TIMELINES];
    for (size_t i = 0; i < details->count; i++)
        waiting[i] = &details->frames[i];
    qsort((void *)waiting, details->count, sizeof(struct frame_detail *), by_start);

    source_rewind(source);
    struct tracker *tracker = tracker_create(source_reader(source));
    if (!tracker)
        return false;
    struct gathering gathering = {details, waiting, details->count, .room = room};
    bool fits = gather(&gathering, source, tracker, passes);
    tracker_destroy(tracker);
    for (size_t i = 0; fits && i < details->count; i++)
        fits = frame_detail_finish(&details->frames[i]);
    return fits;
}

void details_free(struct details *details)
{
    for (size_t i = 0; i < details->count; i++)
        frame_detail_free(&details->frames[i]);
    free(details->frames);
}
