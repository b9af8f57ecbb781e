#include "reduce/reduce.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "reduce/reduction.h"
#include "stream/message.h"

/* With more, it is worth a second reduction to do without the draws that only make inputs. */
#define FEW_CALLS 60
#define MOST_DRAWS_TO_START_FROM 4

struct plan {
    struct reduction *reduction;
    struct needed needed;
    enum judgement judgement; /* of the latest step */
};

static bool conclude(struct plan *plan, enum judgement judgement, const char *what)
{
    cli_progress_clear();
    plan->judgement = judgement;
    if (judgement == JUDGED_KEPT)
        message_note("%" PRIu64 " calls left after trying %s", plan->reduction->calls, what);
    return judgement == JUDGED_KEPT;
}

/* These three return whether the trace shrank, and do nothing once a step has failed. */
static bool try_removal(struct plan *plan, enum grain grain, bool singly)
{
    return judged_to_go_on(plan->judgement) &&
           conclude(plan, removal_try(plan->reduction, grain, &plan->needed, singly),
                    grain_name(grain));
}

static bool try_step(struct plan *plan, enum judgement (*step)(struct reduction *),
                     const char *what)
{
    plan->needed.count = 0;
    return judged_to_go_on(plan->judgement) && conclude(plan, step(plan->reduction), what);
}

static void shrink_calls_and_data(struct plan *plan)
{
    for (enum grain grain = GRAIN_OBJECTS; grain < GRAIN_COUNT; grain++)
        try_removal(plan, grain, false);
    try_step(plan, vertices_narrow, "fewer vertices");
    try_step(plan, unread_drop, "unread data");
    try_step(plan, images_shrink, "smaller textures");
    try_step(plan, images_flatten, "plain data");
    /* One removal may free another, so the finest grain comes round until nothing goes. */
    while (try_removal(plan, GRAIN_CALLS, true))
        plan->needed.count = 0;
}

/* The last few that follow another, from the latest. */
static size_t find_draws(struct reduction *reduction, uint64_t calls[MOST_DRAWS_TO_START_FROM])
{
    struct trace_reader *reader = trace_reader_open(reduction->base.text, reduction->judge.error);
    size_t count = 0;
    bool has_work = false;
    for (const struct trace_call *call; reader && (call = trace_reader_next(reader));) {
        enum trace_class call_class = call->signature->call_class;
        if (call->flags & TRACE_RECORD_EVENT ||
            (call_class != TRACE_CLASS_DRAW && call_class != TRACE_CLASS_COMPUTE))
            continue;
        memmove(calls + 1, calls, (MOST_DRAWS_TO_START_FROM - 1) * sizeof *calls);
        calls[0] = call->no;
        count += has_work && count < MOST_DRAWS_TO_START_FROM;
        has_work = true;
    }
    if (reader)
        trace_reader_close(reader);
    return count;
}

static void start_from_later_draw(struct plan *plan)
{
    struct reduction *reduction = plan->reduction;
    struct reduce_result *result = reduction->judge.result, before = *result;
    uint64_t draws[MOST_DRAWS_TO_START_FROM] = {0};
    size_t count = find_draws(reduction, draws);
    reduction->is_on_trial = true;
    plan->judgement = JUDGED_LOST;
    for (size_t i = 0; plan->judgement == JUDGED_LOST && i < count; i++)
        conclude(plan, frames_trim_base(reduction, draws[i]), "earlier draws as plain data");
    plan->needed.count = 0;
    if (plan->judgement == JUDGED_KEPT)
        shrink_calls_and_data(plan);
    reduction->is_on_trial = false;
    if (plan->judgement == JUDGED_FAILED || reduction->calls >= before.calls) {
        result->difference = before.difference;
        result->ending = before.ending;
    } else if (!reduction_save(reduction)) {
        plan->judgement = JUDGED_FAILED;
    }
}

static enum judgement shrink(struct reduction *reduction)
{
    struct plan plan = {reduction, {0}, JUDGED_KEPT};
    for (enum grain grain = GRAIN_FRAMES; grain <= GRAIN_DRAWS; grain++)
        try_removal(&plan, grain, false);
    if (try_step(&plan, passes_redirect, "a pass in the window"))
        try_removal(&plan, GRAIN_DRAWS, false);
    shrink_calls_and_data(&plan);
    if (judged_to_go_on(plan.judgement) && reduction->calls > FEW_CALLS)
        start_from_later_draw(&plan);
    free(plan.needed.records);
    return judged_to_go_on(plan.judgement) ? JUDGED_KEPT : plan.judgement;
}

enum reduce_ending reduce_run(const struct reduce_request *request, struct reduce_result *result,
                              struct trace_error *error)
{
    static const enum reduce_ending endings[] = {[JUDGED_FAILED] = REDUCE_FAILED,
                                                 [JUDGED_STOPPED] = REDUCE_INTERRUPTED,
                                                 [JUDGED_LOST] = REDUCE_NOTHING_TO_KEEP,
                                                 [JUDGED_KEPT] = REDUCE_FINISHED};
    *result = (struct reduce_result){.fault = request->test ? FAULT_OF_TEST : FAULT_FRAME};
    struct reduction reduction = {.judge = {.request = request, .result = result, .error = error}};
    enum judgement judgement =
        judge_open(&reduction.judge) ? frames_narrow(&reduction) : JUDGED_FAILED;
    if (judgement == JUDGED_KEPT)
        judgement = shrink(&reduction);
    result->signal = judgement == JUDGED_STOPPED ? runs_stop_signal() : 0;
    judge_close(&reduction.judge);
    return endings[judgement];
}
