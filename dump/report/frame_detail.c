#include "report/frame_detail.h"

#include <stdlib.h>

#include "collections/array.h"

/* Slices shorter than this part of the frame are merged. */
#define RESOLUTION 250
#define MOST_LANES 24
#define MOST_PASS_DEPTH 3
/* Only times that run far past their frame could come to more. */
#define MOST_SLICES_A_LANE (8 * RESOLUTION)

/* False if memory ran out; *found is NULL if there are too many lanes. */
static bool find_lane(struct frame_detail *detail, enum lane_kind kind, uint32_t owner,
                      uint32_t depth, struct lane **found)
{
    for (size_t i = 0; i < detail->lane_count; i++) {
        *found = &detail->lanes[i];
        if ((*found)->kind == kind && (*found)->owner == owner && (*found)->depth == depth)
            return true;
    }
    *found = NULL;
    if (detail->lane_count == MOST_LANES) {
        detail->lanes_left_out = true;
        return true;
    }
    if (!array_reserve((void *)&detail->lanes, &detail->lane_capacity, detail->lane_count + 1,
                       sizeof **found))
        return false;
    *found = &detail->lanes[detail->lane_count++];
    **found = (struct lane){kind, owner, .depth = depth};
    return true;
}

/* Of the slice, only the start, the busy time and the name count. */
static bool add_slice(struct frame_detail *detail, struct lane *lane, const struct slice *slice)
{
    struct slice *last = lane->count ? &lane->slices[lane->count - 1] : NULL;
    int64_t resolution_ns = detail->frame->frame_ns / RESOLUTION;
    bool near = last && slice->start_ns >= last->start_ns &&
                slice->start_ns + slice->busy_ns - last->start_ns <= resolution_ns;
    if (!near && !(last && lane->count == MOST_SLICES_A_LANE)) {
        if (!array_reserve((void *)&lane->slices, &lane->capacity, lane->count + 1, sizeof *last))
            return false;
        last = &lane->slices[lane->count++];
        *last = (struct slice){.start_ns = slice->start_ns, .longest_ns = INT64_MIN};
        detail->slice_count++;
    }
    if (slice->busy_ns > last->longest_ns) {
        last->longest_ns = slice->busy_ns;
        last->signature = slice->signature;
        last->pass = slice->pass;
    }
    last->busy_ns += slice->busy_ns;
    last->count++;
    return true;
}

static bool add_to_lane(struct frame_detail *detail, enum lane_kind kind, uint32_t owner,
                        const struct slice *slice)
{
    struct lane *lane;
    return find_lane(detail, kind, owner, 0, &lane) && (!lane || add_slice(detail, lane, slice));
}

static bool close_pass(struct frame_detail *detail, struct lane *lane)
{
    struct slice pass = lane->open_pass;
    lane->open_pass.count = 0;
    return !pass.count || add_slice(detail, lane, &pass);
}

static bool close_deeper_passes(struct frame_detail *detail, uint32_t thread, unsigned depth)
{
    for (size_t i = 0; i < detail->lane_count; i++) {
        struct lane *lane = &detail->lanes[i];
        if (lane->owner == thread && lane->depth > depth && !close_pass(detail, lane))
            return false;
    }
    return true;
}

static bool extend_passes(struct frame_detail *detail, const struct trace_call *call,
                          const struct scope *scope, const struct passes *passes)
{
    uint32_t pass = passes_settle(passes, scope->pass);
    unsigned depth = passes_depth(passes, pass);
    if (!close_deeper_passes(detail, call->thread, depth - (depth && scope->enters_pass)))
        return false;
    for (; depth > 0; depth--, pass = passes_parent(passes, pass)) {
        struct lane *lane = NULL;
        if (depth <= MOST_PASS_DEPTH && !find_lane(detail, LANE_PASSES, call->thread, depth, &lane))
            return false;
        if (!lane)
            continue;
        if (lane->open_pass.pass != pass && !close_pass(detail, lane))
            return false;
        if (!lane->open_pass.count)
            lane->open_pass = (struct slice){.start_ns = call->start_ns, .pass = pass, .count = 1};
        lane->open_pass.busy_ns = call->start_ns + call->cpu_ns - lane->open_pass.start_ns;
    }
    return true;
}

static int64_t weight_of(const struct heavy_call *call)
{
    return call->gpu_ns > call->cpu_ns ? call->gpu_ns : call->cpu_ns;
}

static void rank_call(struct frame_detail *detail, struct heavy_call call)
{
    size_t place = detail->heavy_count;
    if (place < FRAME_DETAIL_HEAVIEST)
        detail->heavy_count++;
    else if (weight_of(&detail->heaviest[--place]) >= weight_of(&call))
        return;
    for (; place > 0 && weight_of(&detail->heaviest[place - 1]) < weight_of(&call); place--)
        detail->heaviest[place] = detail->heaviest[place - 1];
    detail->heaviest[place] = call;
}

bool frame_detail_add(struct frame_detail *detail, const struct trace_call *call,
                      const struct scope *scope, const struct passes *passes, int64_t gpu_start_ns)
{
    rank_call(detail, (struct heavy_call){call->no, call->signature, call->cpu_ns, call->gpu_ns,
                                          scope->bytes, passes_settle(passes, scope->pass),
                                          scope->program});
    struct slice cpu = {call->start_ns, call->cpu_ns, .signature = call->signature};
    if (!extend_passes(detail, call, scope, passes) ||
        !add_to_lane(detail, LANE_CALLS, call->thread, &cpu))
        return false;
    if (!call->gpu || call->gpu->duration_ns < 0)
        return true;
    struct slice gpu = {.start_ns = gpu_start_ns, .busy_ns = call->gpu->duration_ns};
    if (call->gpu->kind == TRACE_GPU_SPAN)
        gpu.pass = passes_settle(passes, scope->span_pass);
    else
        gpu.signature = call->signature;
    return add_to_lane(detail, LANE_GPU, call->gpu->context, &gpu);
}

bool frame_detail_finish(struct frame_detail *detail)
{
    for (size_t i = 0; i < detail->lane_count; i++)
        if (!close_pass(detail, &detail->lanes[i]))
            return false;
    return true;
}

void frame_detail_free(struct frame_detail *detail)
{
    for (size_t i = 0; i < detail->lane_count; i++)
        free(detail->lanes[i].slices);
    free(detail->lanes);
    *detail = (struct frame_detail){.frame = detail->frame};
}
