#include "reduce/survey.h"
#include "schema/constants.h"

#define MOST_PASSES 8

struct passes {
    struct survey survey;
    struct interval passes[MOST_PASSES]; /* the records of work that goes to one framebuffer */
    size_t count;
    uint64_t framebuffer; /* the serial number of the latest, or 0 for a window */
    uint32_t last_swap;
    /* For the edit. */
    struct outline outline;
    struct interval pass;
    struct clearing clearing;
};

static bool is_work(const struct trace_signature *signature)
{
    return signature->call_class == TRACE_CLASS_DRAW || signature->call_class == TRACE_CLASS_CLEAR;
}

static void on_record(struct survey *survey)
{
    struct passes *passes = (struct passes *)survey;
    struct state_object *context = survey_context(survey);
    if (survey->followed.call->flags & TRACE_RECORD_SWAP)
        passes->last_swap = survey->record;
    if (!is_work(survey->followed.call->signature) || context->only_compiles)
        return;
    const struct state_object *bound = state_attached(context, GL_DRAW_FRAMEBUFFER, STATE_NO_INDEX);
    uint64_t framebuffer = bound && bound->name ? bound->serial : 0;
    if (framebuffer && framebuffer != passes->framebuffer && ++passes->count <= MOST_PASSES)
        passes->passes[passes->count - 1].first = survey->record;
    if (framebuffer && passes->count <= MOST_PASSES)
        passes->passes[passes->count - 1].end = survey->record + 1;
    passes->framebuffer = framebuffer;
}

/* With no swap before it, the window still has what it was cleared to. */
static void redirect(struct rewrite *rewrite, void *user)
{
    static const uint32_t to_window[] = {GL_FRAMEBUFFER, 0};
    struct passes *passes = user;
    const struct outline_record *record = &passes->outline.records[rewrite->index];
    uint32_t owner = record->enclosing == NO_RECORD ? record->leader : record->enclosing;
    if (owner != passes->last_swap &&
        (owner >= passes->pass.end || rewrite->call->flags & TRACE_RECORD_SWAP)) {
        rewrite->is_dropped = true;
        return;
    }
    clearing_visit(rewrite, &passes->clearing);
    bool starts = !rewrite->index || record[-1].leader != record->leader;
    if (starts && owner >= passes->pass.first && owner < passes->pass.end &&
        record->leader >= rewrite->index && record->enclosing == NO_RECORD &&
        passes->outline.records[owner].part[GRAIN_DRAWS] != NO_RECORD)
        rewrite_insert(rewrite, "glBindFramebuffer", to_window, 2);
}

enum judgement passes_redirect(struct reduction *reduction)
{
    struct passes passes = {.survey.on_record = on_record, .last_swap = NO_RECORD};
    if (!survey_run(&passes.survey, reduction))
        return JUDGED_FAILED;
    if (!passes.count || reduction->judge.result->fault == FAULT_READBACK)
        return JUDGED_LOST;
    enum judgement judgement =
        outline_open(&passes.outline, reduction->base.text, reduction->judge.error) ? JUDGED_LOST
                                                                                    : JUDGED_FAILED;
    for (size_t i = 0; judgement == JUDGED_LOST && i < passes.count && i < MOST_PASSES; i++) {
        passes.pass = passes.passes[i];
        passes.clearing = CLEARING;
        judgement = reduction_try(
            reduction,
            &(struct edit){.visit = redirect, .user = &passes, .inserts = true, .thins = true});
        map_free(&passes.clearing.met);
    }
    outline_close(&passes.outline);
    return reduction_settle(reduction, judgement);
}
