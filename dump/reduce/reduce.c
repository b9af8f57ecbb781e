#include "reduce/reduce.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/progress.h"
#include "numbers/number.h"
#include "reduce/reduction.h"
#include "stream/message.h"

#define CONFIRMATIONS 2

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
        message_note("%" PRIu64 " calls left, in %s, after trying %s", plan->reduction->calls,
                     number_as_bytes((int64_t)plan->reduction->judge.result->bytes).text, what);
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

static enum judgement shrink(struct reduction *reduction)
{
    struct plan plan = {reduction, {0}, JUDGED_KEPT};
    for (enum grain grain = GRAIN_FRAMES; grain <= GRAIN_DRAWS; grain++)
        try_removal(&plan, grain, false);
    bool is_redirected = try_step(&plan, passes_redirect, "a pass in the window");
    if (try_step(&plan, frames_start_later, "earlier draws as plain data") || is_redirected)
        try_removal(&plan, GRAIN_DRAWS, false);
    try_step(&plan, vertices_narrow, "fewer vertices");
    for (enum grain grain = GRAIN_OBJECTS; grain < GRAIN_COUNT; grain++)
        try_removal(&plan, grain, false);
    try_step(&plan, images_shrink, "smaller textures");
    try_step(&plan, unread_drop, "unread data");
    try_step(&plan, images_flatten, "plain data");
    /* One removal may free another, so the finest grain comes round until nothing goes. */
    while (try_removal(&plan, GRAIN_CALLS, true))
        plan.needed.count = 0;
    free(plan.needed.records);
    return judged_to_go_on(plan.judgement) ? JUDGED_KEPT : plan.judgement;
}

/* Of hundreds of candidates, some pass a test that goes by time or chance only by luck. */
static enum judgement confirm(struct reduction *reduction)
{
    enum judgement judgement = JUDGED_KEPT;
    for (unsigned i = 0; judgement == JUDGED_KEPT && i < CONFIRMATIONS; i++)
        judgement = judge_test(&reduction->judge, reduction->base.text, false);
    if (judgement == JUDGED_LOST)
        message_warning("the test does not pass each time on the result; if it goes by time, "
                        "set its limit well below the slow time");
    return judgement == JUDGED_LOST ? JUDGED_KEPT : judgement;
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
    if (judgement == JUDGED_KEPT && request->test)
        judgement = confirm(&reduction);
    result->signal = judgement == JUDGED_STOPPED ? runs_stop_signal() : 0;
    judge_close(&reduction.judge);
    return endings[judgement];
}
