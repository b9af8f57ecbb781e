#include "encode/tally.h"

static void add_thread(struct tally_mark *sum, const struct tally_thread *thread)
{
    sum->own += thread->now.own;
    sum->calls += thread->now.calls;
    if (thread->now.time > sum->time)
        sum->time = thread->now.time;
}

void tally_begin_thread(struct tally *tally, unsigned lane, uint32_t thread, int64_t time)
{
    struct tally_thread *entry = &tally->lanes[lane];
    add_thread(&tally->ended, entry);
    if (tally_has_just_resumed(tally) && tally->resumed_at < time)
        time = tally->resumed_at;
    *entry = (struct tally_thread){
        .owner = (uint64_t)thread + 1, .now.time = time, .last_swap.time = time};
    if (entry->owner > tally->threads)
        tally->threads = entry->owner;
}

/* Its entry, or else the one that has gone longest without a swap. */
static struct tally_surface *find_surface(struct tally *tally, uint64_t handle)
{
    struct tally_surface *oldest = &tally->surfaces[0];
    for (unsigned i = 0; i < TALLY_SURFACES; i++) {
        struct tally_surface *surface = &tally->surfaces[i];
        if (!surface->owner || surface->handle == handle)
            return surface;
        if (surface->last_swap.time < oldest->last_swap.time)
            oldest = surface;
    }
    oldest->owner = 0;
    return oldest;
}

static int64_t cost_of_calls(const struct tally *tally, int64_t calls)
{
    return (int64_t)((double)calls * (double)tally->call_cost_ps / 1000);
}

/* The calls so far keep the cost that they had. */
void tally_set_call_cost(struct tally *tally, int64_t cost_ps)
{
    int64_t calls = tally->ended.calls;
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++)
        calls += tally->lanes[lane].now.calls;
    int64_t spent_ns = cost_of_calls(tally, calls);
    tally->call_cost_ps = cost_ps;
    tally->ended.own += (spent_ns - cost_of_calls(tally, calls)) / tally->unit_ns;
}

static int64_t take(int64_t *rest, int64_t wanted)
{
    int64_t taken = wanted < *rest ? wanted : *rest;
    *rest -= taken;
    return taken;
}

static void split_frame_time(const struct tally *tally, const struct tally_mark *from,
                             const struct tally_mark *to, struct trace_frame *row)
{
    int64_t unit = tally->unit_ns;
    row->start_ns = from->time * unit;
    row->frame_ns = to->time > from->time ? (to->time - from->time) * unit : 0;
    int64_t rest = row->frame_ns;
    row->swap_ns = take(&rest, to->swap_ns - from->swap_ns);
    row->gl_ns = take(&rest, to->gl_ns - from->gl_ns);
    row->tracer_ns =
        take(&rest, (to->own - from->own) * unit + cost_of_calls(tally, to->calls - from->calls));
    row->app_ns = rest;
}

void tally_end_frame(struct tally *tally, unsigned lane, uint64_t surface, struct trace_frame *row)
{
    struct tally_thread *thread = &tally->lanes[lane];
    struct tally_surface *entry = find_surface(tally, surface);
    struct tally_mark from = entry->owner == thread->owner ? entry->last_swap : thread->last_swap;
    if (entry->owner)
        from.time = entry->last_swap.time;

    *row = (struct trace_frame){
        .number = tally->frame,
        .surface = surface,
        .thread = thread->owner - 1,
        .first_call = tally->frame_first_call,
        .last_call = tally->next_call - 1,
        .calls = (int64_t)(tally->next_call - tally->frame_first_call),
        .draws = tally->frame_draws,
        .upload_bytes = tally->frame_upload_bytes,
    };
    split_frame_time(tally, &from, &thread->now, row);
    if (tally->swaps_only)
        row->gl_ns = row->app_ns = row->calls = row->draws = row->upload_bytes = TRACE_UNMEASURED;
    if (!tally->timed)
        row->start_ns = row->frame_ns = row->gl_ns = row->swap_ns = row->app_ns = row->tracer_ns =
            TRACE_UNMEASURED;

    *entry = (struct tally_surface){surface, thread->owner, thread->now};
    thread->last_swap = thread->now;
    tally->frame++;
    tally->frame_first_call = tally->next_call;
    tally->frame_draws = tally->frame_upload_bytes = 0;
    tally->resumed_at = TRACE_UNMEASURED;
}

void tally_skip_to(struct tally *tally, uint64_t call, uint64_t frame, int64_t time)
{
    if (call > tally->next_call)
        tally->next_call = call;
    if (frame > tally->frame)
        tally->frame = frame;
    tally->frame_first_call = tally->next_call;
    tally->frame_draws = tally->frame_upload_bytes = 0;
    tally->resumed_at = time;
    memset(tally->surfaces, 0, sizeof tally->surfaces);
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++) {
        tally->lanes[lane].last_swap = tally->lanes[lane].now;
        tally->lanes[lane].last_swap.time = time;
    }
}

void tally_totals(const struct tally *tally, struct run_totals *totals)
{
    struct tally_mark sum = tally->ended;
    for (unsigned lane = 0; lane < CALLS_MAX_THREADS; lane++)
        add_thread(&sum, &tally->lanes[lane]);
    totals->duration_ns = tally->timed ? sum.time * tally->unit_ns : TRACE_UNMEASURED;
    totals->tracer_ns = tally->timed ? sum.own * tally->unit_ns + cost_of_calls(tally, sum.calls)
                                     : TRACE_UNMEASURED;
}
