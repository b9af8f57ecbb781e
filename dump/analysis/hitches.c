#include "analysis/hitches.h"

#include <stdlib.h>

#include "analysis/hitches/inquiry.h"
#include "analysis/hitches/slow_frames.h"
#include "analysis/hitches/stalls.h"
#include "analysis/hitches/unusual_work.h"
#include "analysis/hitches/wording.h"

/* The start-up, a frame, and two neighbours for it. */
#define LEAST_FRAMES 4

struct hitches {
    struct tracker *tracker;
    const struct selection *selection;
    struct suspects suspects;
    /* One for each method. */
    struct inquiry *inquiry;
    struct unusual_work work;
    struct stalls *stalls;
    struct hitch_result result;
};

static enum hitch_method choose_method(const struct trace_summary *summary)
{
    if (!summary->has_times || summary->duration_ns < 0)
        return HITCHES_BY_WORK;
    return summary->frames < LEAST_FRAMES ? HITCHES_BY_STALL : HITCHES_BY_FRAME_TIME;
}

struct hitches *hitches_create(struct trace_reader *reader, struct tracker *tracker,
                               const struct selection *selection, struct hitch_limits limits)
{
    struct hitches *hitches = calloc(1, sizeof *hitches);
    if (!hitches)
        return NULL;
    hitches->tracker = tracker;
    hitches->selection = selection;
    hitches->result.method = choose_method(trace_reader_summary(reader));
    switch (hitches->result.method) {
    case HITCHES_BY_FRAME_TIME:
        slow_frames_find(&hitches->suspects, reader, selection, limits);
        hitches->inquiry = inquiry_create(&hitches->suspects);
        break;
    case HITCHES_BY_STALL:
        hitches->stalls = stalls_create(&hitches->suspects, selection, limits);
        break;
    case HITCHES_BY_WORK:
        hitches->work = (struct unusual_work){
            .suspects = &hitches->suspects, .selection = selection, .factor = limits.factor};
        return hitches;
    }
    if (hitches->inquiry || hitches->stalls)
        return hitches;
    hitches_destroy(hitches);
    return NULL;
}

void hitches_destroy(struct hitches *hitches)
{
    if (!hitches)
        return;
    for (size_t i = 0; i < hitches->result.count; i++)
        free((char *)hitches->result.hitches[i].explanation);
    free(hitches->result.hitches);
    inquiry_destroy(hitches->inquiry);
    stalls_destroy(hitches->stalls);
    free(hitches->suspects.items);
    free(hitches);
}

bool hitches_add(struct hitches *hitches, const struct trace_call *call, const struct scope *scope)
{
    if (hitches->result.method == HITCHES_BY_WORK)
        unusual_work_add(&hitches->work, call, scope);
    else if (call->flags & TRACE_RECORD_EVENT)
        return true;
    else if (hitches->stalls)
        stalls_add(hitches->stalls, call, scope);
    else
        return inquiry_add(hitches->inquiry, call, scope);
    return true;
}

/* --grep and --class pick hitches by the call that is to blame. */
static bool is_selected(const struct hitches *hitches, const struct suspect *suspect)
{
    const struct trace_signature *signature = suspect->main.share.signature;
    if (!hitches->selection || !selection_names_functions(hitches->selection))
        return true;
    return signature && selection_has_signature(hitches->selection, signature);
}

static struct hitch describe(struct hitches *hitches, const struct suspect *suspect)
{
    const struct trace_frame *row = &suspect->slow.row;
    const struct finding *finding = &suspect->main;
    const struct trace_signature *signature = finding->share.signature;
    struct hitch hitch = {.frame = (int64_t)(row->number & INT64_MAX),
                          .surface = row->surface,
                          .thread = row->thread,
                          .start_ns = row->start_ns,
                          .frame_ns = row->frame_ns,
                          .typical_frame = TRACE_UNMEASURED,
                          .typical_ns = TRACE_UNMEASURED,
                          .excess_ns = TRACE_UNMEASURED,
                          .cause = wording_keyword(finding->cause),
                          .cause_ns = finding->excess_ns,
                          .explanation = wording_explain(hitches->tracker, suspect),
                          .call = signature ? (int64_t)(finding->share.call & INT64_MAX)
                                            : TRACE_UNMEASURED,
                          .function = signature ? signature->name : NULL,
                          .pass = wording_pass(hitches->tracker, &finding->share),
                          .program = wording_program(hitches->tracker, &finding->share)};
    if (hitches->inquiry) {
        hitch.typical_frame = (int64_t)(suspect->typical.row.number & INT64_MAX);
        hitch.typical_ns = suspect->typical.row.frame_ns;
    } else if (hitches->stalls) {
        hitch.typical_ns = finding->typical_calls ? finding->typical_ns : TRACE_UNMEASURED;
    }
    if (hitch.typical_ns >= 0)
        hitch.excess_ns = hitch.frame_ns - hitch.typical_ns;
    return hitch;
}

const struct hitch_result *hitches_finish(struct hitches *hitches)
{
    struct suspects *suspects = &hitches->suspects;
    struct hitch_result *result = &hitches->result;
    if (hitches->inquiry)
        inquiry_finish(hitches->inquiry);
    if (hitches->stalls)
        stalls_finish(hitches->stalls);
    suspects_settle(suspects);
    result->hitches = calloc(suspects->count + 1, sizeof *result->hitches);
    if (suspects->failed || !result->hitches)
        return NULL;
    for (size_t i = 0; i < suspects->count; i++) {
        if (!is_selected(hitches, &suspects->items[i]))
            continue;
        struct hitch hitch = describe(hitches, &suspects->items[i]);
        if (!hitch.explanation)
            return NULL;
        result->hitches[result->count++] = hitch;
    }
    result->found = result->count + suspects->dropped;
    result->frames = suspects->frames;
    return result;
}
