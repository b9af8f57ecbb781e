#include "analysis/hitches.h"

#include <stdlib.h>

#include "analysis/hitches/events.h"
#include "analysis/hitches/inquiry.h"
#include "analysis/hitches/periods.h"
#include "analysis/hitches/remarks.h"
#include "analysis/hitches/slow_frames.h"
#include "analysis/hitches/stalls.h"
#include "analysis/hitches/unusual_work.h"
#include "analysis/hitches/wording.h"

/* The start-up, a frame, and two neighbours for it. */
#define LEAST_FRAMES 4
#include "input/waits.h"
#include "summary/driver_notes.h"

struct hitches {
    struct trace_reader *reader;
    struct tracker *tracker;
    const struct selection *selection;
    struct suspects suspects;
    struct levels levels;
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
    hitches->reader = reader;
    hitches->tracker = tracker;
    hitches->selection = selection;
    hitches->result.method = choose_method(trace_reader_summary(reader));
    hitches->suspects.failed = !marks_read(&hitches->result.marks, reader);
    switch (hitches->result.method) {
    case HITCHES_BY_FRAME_TIME:
        if (!levels_find(&hitches->levels, reader, selection, limits))
            break;
        slow_frames_find(&hitches->suspects, reader, selection, limits, &hitches->levels);
        bool isolated = notes_have_gpu_mode(reader, "isolate");
        for (size_t i = 0; i < hitches->suspects.count; i++)
            hitches->suspects.items[i].gpu_isolated = isolated;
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

static void free_result(struct hitch_result *result)
{
    for (struct hitch *hitch = result->hitches; hitch < result->hitches + result->count; hitch++) {
        free((char *)hitch->explanation);
        free((char *)hitch->waited_on);
        free((void *)hitch->stack);
    }
    for (size_t i = 0; i < result->remark_count; i++)
        free(result->remarks[i]);
    free(result->remarks);
    free(result->hitches);
    free(result->events);
    free(result->periods);
    free(result->marks.items);
}

void hitches_destroy(struct hitches *hitches)
{
    if (!hitches)
        return;
    free_result(&hitches->result);
    levels_free(&hitches->levels);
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
    const struct mark *mark = marks_latest(&hitches->result.marks, row->last_call);
    struct hitch hitch = {
        .frame = (int64_t)(row->number & INT64_MAX),
        .surface = row->surface,
        .thread = row->thread,
        .start_ns = row->start_ns,
        .frame_ns = row->frame_ns,
        .typical_frame = TRACE_UNMEASURED,
        .typical_ns = TRACE_UNMEASURED,
        .excess_ns = TRACE_UNMEASURED,
        .cause = wording_keyword(finding->cause),
        .cause_ns = finding->excess_ns,
        .usage = hitches->inquiry ? row->usage : TRACE_USAGE_UNMEASURED,
        .wait = hitches->inquiry ? suspect->wait : WAIT_UNMEASURED,
        .mark = mark ? mark->text : NULL,
        .place_on_surface = suspect->place_on_surface,
        .burst = suspect->burst,
        .call = signature ? (int64_t)(finding->share.call & INT64_MAX) : TRACE_UNMEASURED,
        .function = signature ? signature->name : NULL,
        .pass = wording_pass(hitches->tracker, &finding->share),
        .pass_description = wording_description(hitches->tracker, &finding->share),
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

static bool explain(struct hitches *hitches, const struct suspect *suspect, struct hitch *hitch)
{
    const struct suspects *all = &hitches->suspects;
    double usual_wait = (double)all->calm_preempted_ns / ((double)all->calm_running_ns + 1);
    struct reason reason = {0};
    bool fits = !hitches->inquiry || reason_find(&reason, suspect, usual_wait, hitches->reader,
                                                 tracker_sites(hitches->tracker));
    hitch->stack = reason.stack;
    hitch->stack_depth = reason.depth;
    hitch->waited_on = reason.waited_on;
    hitch->was_blocked = reason.was_blocked;
    /* The tracer stops sampling a long burst, whose later frames are taken to wait as before. */
    const struct hitch *before = hitch > hitches->result.hitches ? hitch - 1 : NULL;
    bool as_before = reason.kind == REASON_BLOCKED && hitch->burst && before &&
                     before->burst == hitch->burst && before->was_blocked;
    hitch->reason = as_before ? before->reason : reason_keyword(reason.kind);
    hitch->explanation = wording_explain(hitches->tracker, suspect, &reason);
    return fits && hitch->explanation;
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
        struct hitch *hitch = &result->hitches[result->count++];
        *hitch = describe(hitches, &suspects->items[i]);
        if (!explain(hitches, &suspects->items[i], hitch))
            return NULL;
    }
    result->found = result->count + suspects->dropped;
    result->frames = suspects->frames;
    result->changes = hitches->levels.changes;
    result->change_count = hitches->levels.change_count;
    return events_gather(result) && (!hitches->inquiry || periods_find(result)) &&
                   remarks_make(result, hitches->reader)
               ? result
               : NULL;
}
