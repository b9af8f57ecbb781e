#include "analysis/hitches/slow_frames.h"

#include "collections/map.h"
#include "summary/measured.h"

/* The neighbours on each side. A side with fewer than the least is used only if both have. */
#define SIDE 15U
#define LEAST_SIDE 3U
#define RING (2 * SIDE + 2)
#define MAX_SURFACES 1024U
/* Tukey's outer fence: so many interquartile ranges above the upper quartile. */
#define FENCE 3.0
/* How many frames a driver may queue before it waits for the GPU. */
#define QUEUED_FRAMES 3U
#define MOST_GPU_SHARE 1.25
#define ECHO_SEARCH 16U

struct surface {
    uint64_t count;
    uint64_t next_call;
    struct stretch ring[RING];
};

struct search {
    struct suspects *suspects;
    const struct selection *selection;
    struct hitch_limits limits;
    const struct levels *levels;
};

struct side {
    const struct stretch *frames[SIDE];
    size_t count;
};

static const struct stretch *frame_at(const struct surface *surface, uint64_t index)
{
    return &surface->ring[index % RING];
}

static void insert_frames(struct side *side, const struct surface *surface, uint64_t first,
                          uint64_t end)
{
    for (uint64_t index = first; index < end; index++) {
        const struct stretch *frame = frame_at(surface, index);
        size_t place = side->count++;
        for (; place && side->frames[place - 1]->row.frame_ns > frame->row.frame_ns; place--)
            side->frames[place] = side->frames[place - 1];
        side->frames[place] = frame;
    }
}

static double fence_of(const struct side *side)
{
    int64_t lower = side->frames[(side->count - 1) / 4]->row.frame_ns;
    int64_t upper = side->frames[(3 * side->count - 1) / 4 - (side->count < 4)]->row.frame_ns;
    return (double)upper + FENCE * (double)(upper - lower);
}

/*
 * The median frame of the slower side, so that a lasting change of level is no hitch. NULL if the
 * frame is within the noise of both sides.
 */
static const struct stretch *find_typical(const struct surface *surface, uint64_t index)
{
    /* A surface's first frame holds the start-up, so it is no one's neighbour. */
    uint64_t first = index > SIDE ? index - SIDE : 1;
    struct side sides[2] = {0};
    bool pooled = index - first < LEAST_SIDE && surface->count - index - 1 < LEAST_SIDE;
    insert_frames(&sides[0], surface, first, index);
    insert_frames(&sides[!pooled], surface, index + 1, surface->count);

    const struct stretch *typical = NULL;
    bool stands_out = false;
    for (const struct side *side = sides; side < sides + 2; side++) {
        if (side->count < LEAST_SIDE - pooled)
            continue;
        const struct stretch *median = side->frames[(side->count - 1) / 2];
        if (!typical || median->row.frame_ns > typical->row.frame_ns)
            typical = median;
        /* A few frames may seem steady by chance. */
        if (2 * side->count >= sides[side == sides].count)
            stands_out |= (double)frame_at(surface, index)->row.frame_ns > fence_of(side);
    }
    return stands_out ? typical : NULL;
}

static void find_earlier_gpu_work(const struct search *search, const struct surface *surface,
                                  uint64_t index, struct suspect *suspect)
{
    int64_t most_ns = measured_sum(suspect->slow.row.gpu_ns, (int64_t)(suspect->weight / 2));
    for (uint64_t back = 1; back <= QUEUED_FRAMES && back < index; back++) {
        const struct stretch *earlier = frame_at(surface, index - back);
        if (hitch_limits_passed(search->limits, earlier->row.frame_ns,
                                suspect->typical.row.frame_ns))
            return;
        if (earlier->row.gpu_ns > most_ns) {
            most_ns = earlier->row.gpu_ns;
            suspect->earlier = *earlier;
            suspect->has_earlier = true;
        }
    }
}

static bool gpu_overlaps(const struct surface *surface)
{
    double gpu_ns = 0;
    double wall_ns = 0;
    for (uint64_t index = 0; index < surface->count && index < RING; index++) {
        gpu_ns += (double)measured_or_zero(surface->ring[index].row.gpu_ns);
        wall_ns += (double)surface->ring[index].row.frame_ns;
    }
    return gpu_ns > MOST_GPU_SHARE * wall_ns;
}

static bool is_above_any_neighbour(const struct search *search, const struct surface *surface,
                                   uint64_t index)
{
    int64_t ns = frame_at(surface, index)->row.frame_ns;
    for (uint64_t other = index > SIDE ? index - SIDE : 1; other < surface->count; other++)
        if (hitch_limits_passed(search->limits, ns, frame_at(surface, other)->row.frame_ns))
            return true;
    return false;
}

static void count_as_calm(struct suspects *suspects, const struct trace_usage *usage)
{
    if (usage->preempted_ns < 0)
        return;
    measured_add(&suspects->calm_running_ns, usage->running_ns);
    measured_add(&suspects->calm_preempted_ns, usage->preempted_ns);
}

static void judge(const struct search *search, const struct surface *surface, uint64_t index)
{
    const struct stretch *slow = frame_at(surface, index);
    bool selected = !search->selection || selection_has_frame(search->selection, &slow->row);
    search->suspects->frames += selected;
    const struct burst *burst = levels_burst_at(search->levels, &slow->row);
    const struct stretch *typical = NULL;
    if (burst && hitch_limits_passed(search->limits, slow->row.frame_ns, burst->calm_ns))
        typical = &burst->typical;
    else if (index && is_above_any_neighbour(search, surface, index))
        typical = find_typical(surface, index);
    if (!typical ||
        !hitch_limits_passed(search->limits, slow->row.frame_ns, typical->row.frame_ns)) {
        count_as_calm(search->suspects, &slow->row.usage);
        return;
    }
    if (!selected)
        return;
    struct suspect suspect = {.slow = *slow,
                              .typical = *typical,
                              .gpu_overlaps = gpu_overlaps(surface),
                              .place_on_surface = index,
                              .burst = burst ? (size_t)(burst - search->levels->bursts) + 1 : 0,
                              .weight = (double)(slow->row.frame_ns - typical->row.frame_ns)};
    find_earlier_gpu_work(search, surface, index, &suspect);
    suspects_add(search->suspects, &suspect);
}

static void add_frame(const struct search *search, struct surface *surface,
                      const struct trace_frame *row)
{
    uint64_t first_call = surface->count ? surface->next_call : row->first_call;
    surface->ring[surface->count++ % RING] = (struct stretch){*row, first_call};
    surface->next_call = row->last_call + 1;
    if (surface->count > SIDE)
        judge(search, surface, surface->count - 1 - SIDE);
}

static void judge_last_frames(const struct search *search, struct map *surfaces)
{
    for (uint32_t i = 0; i < surfaces->count; i++) {
        const struct surface *surface = map_item(surfaces, i);
        uint64_t index = surface->count > SIDE ? surface->count - SIDE : 0;
        for (; index < surface->count; index++)
            judge(search, surface, index);
    }
    map_free(surfaces);
}

/* One pause of a thread that presents several surfaces lengthens a frame of each. */
static bool is_echo(const struct suspect *earlier, const struct suspect *later)
{
    const struct trace_frame *a = &earlier->slow.row;
    const struct trace_frame *b = &later->slow.row;
    double overlap = (double)a->start_ns + (double)a->frame_ns -
                     (double)(a->start_ns > b->start_ns ? a->start_ns : b->start_ns);
    return a->thread == b->thread && a->surface != b->surface && overlap >= 0.75 * later->weight;
}

static void drop_echoes(struct suspects *suspects)
{
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        bool echo = false;
        for (size_t back = 1; back <= kept && back <= ECHO_SEARCH; back++)
            echo |= is_echo(&suspects->items[kept - back], &suspects->items[i]);
        if (!echo)
            suspects->items[kept++] = suspects->items[i];
    }
    suspects->count = kept;
}

void slow_frames_find(struct suspects *suspects, struct trace_reader *reader,
                      const struct selection *selection, struct hitch_limits limits,
                      const struct levels *levels)
{
    struct search search = {suspects, selection, limits, levels};
    struct map surfaces = MAP_OF(struct surface, MAX_SURFACES);
    trace_reader_rewind_frames(reader);
    for (const struct trace_frame *row;
         !suspects->failed && (row = trace_reader_next_frame(reader));) {
        if (row->frame_ns < 0)
            continue;
        if (surfaces.count == MAX_SURFACES && !map_find(&surfaces, row->surface))
            judge_last_frames(&search, &surfaces);
        struct surface *surface = map_obtain(&surfaces, row->surface);
        suspects->failed |= !surface;
        if (surface)
            add_frame(&search, surface, row);
    }
    judge_last_frames(&search, &surfaces);
    trace_reader_rewind_frames(reader);
    suspects_settle(suspects);
    drop_echoes(suspects);
}
