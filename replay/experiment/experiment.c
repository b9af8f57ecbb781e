#include "experiment/experiment.h"

#include <stdlib.h>

#include "cli/experiment.h"
#include "experiment/counters.h"
#include "experiment/overrides.h"
#include "experiment/traits.h"
#include "hooks/waits.h"
#include "play/translate.h"

/* Enough for one primitive of any kind but a patch. */
#define FEW_VERTICES 4

struct context_state {
    struct overrides overrides;
    struct counters counters;
};

struct replay_experiment {
    struct experiment_request request;
    struct experiment_report report;
    uint32_t left_out; /* traits */
    uint32_t traits_met;
    uint32_t part;
    uint64_t part_began_ns; /* 0 before the first call */
    bool has_new_bindings;
    bool needs_queries;  /* as any turn so far has shown */
    struct map contexts; /* of struct context_state, by number */
};

static const struct {
    enum experiment_change change;
    enum experiment_trait trait;
} omissions[] = {
    {CHANGE_NO_WAITS, TRAIT_WAITS},      {CHANGE_ONE_PIXEL, TRAIT_COPIES},
    {CHANGE_NO_BATCHES, TRAIT_IS_BATCH}, {CHANGE_NO_COMPUTE, TRAIT_COMPUTES},
    {CHANGE_NO_UPLOADS, TRAIT_UPLOADS},
};

bool replay_experiment_receive(struct replay *replay, int socket)
{
    if (!replay->experiment && (replay->experiment = calloc(1, sizeof *replay->experiment)))
        replay->experiment->contexts = MAP_OF(struct context_state, 1U << 16);
    struct replay_experiment *experiment = replay->experiment;
    if (!experiment)
        return false;
    *experiment = (struct replay_experiment){
        .has_new_bindings = true,
        .needs_queries = experiment->needs_queries || experiment->traits_met & TRAIT_NEEDS_QUERIES,
        .contexts = experiment->contexts};
    if (!cli_turns_receive(socket, &experiment->request, sizeof experiment->request))
        return false;
    for (size_t i = 0; i < sizeof omissions / sizeof *omissions; i++)
        if (experiment->request.changes & omissions[i].change)
            experiment->left_out |= omissions[i].trait;
    if ((experiment->request.counts || experiment->left_out & TRAIT_WAITS) &&
        !experiment->needs_queries)
        experiment->left_out |= TRAIT_USES_QUERIES;
    return true;
}

static void end_part(struct replay_experiment *experiment)
{
    uint64_t now_ns = trace_monotonic_ns();
    if (experiment->part_began_ns)
        experiment->report.parts[experiment->part].ns = now_ns - experiment->part_began_ns;
    experiment->part_began_ns = now_ns;
}

bool replay_experiment_send(struct replay *replay, int socket)
{
    struct replay_experiment *experiment = replay->experiment;
    end_part(experiment);
    for (size_t i = 0; i < sizeof omissions / sizeof *omissions; i++)
        if (experiment->traits_met & omissions[i].trait)
            experiment->report.changes_possible |= omissions[i].change;
    return cli_turns_send(socket, &experiment->report, sizeof experiment->report);
}

void replay_experiment_free(struct replay_experiment *experiment)
{
    if (experiment)
        map_free(&experiment->contexts);
    free(experiment);
}

/* NULL where no call of our own may be made. */
static struct context_state *current_state(struct replay *replay)
{
    const struct replay_context *context = replay->context;
    if (!context || context->client.in_primitive)
        return NULL;
    return map_obtain(&replay->experiment->contexts, context->number);
}

static bool split_is_due(const struct replay_experiment *experiment, const struct replay_call *call)
{
    return experiment->part < experiment->request.split_count &&
           call->no >= experiment->request.splits[experiment->part];
}

static void split(struct replay *replay)
{
    struct context_state *state = current_state(replay);
    if (state) {
        counters_close(&state->counters);
        replay_finish(replay);
    }
    end_part(replay->experiment);
    replay->experiment->part++;
}

static void count_draw(struct replay *replay, struct context_state *state,
                       struct experiment_traits traits)
{
    struct replay_experiment *experiment = replay->experiment;
    struct experiment_counts *counts = &experiment->report.parts[experiment->part].counts;
    const union replay_arg *args = replay->call->args;
    counters_draw(&state->counters, &replay->context->caps, counts);
    if (traits.count)
        counts->submitted += (int64_t)(int32_t)args[traits.count - 1].u *
                             (traits.instances ? (int32_t)args[traits.instances - 1].u : 1);
    if (experiment->has_new_bindings && !state->overrides.has_textures &&
        overrides_find_textures(&state->overrides, &replay->context->caps))
        experiment->report.changes_possible |= CHANGE_NO_TEXTURES;
    experiment->has_new_bindings = false;
}

static void lower(union replay_arg *args, unsigned place, int32_t most)
{
    if (place && (int32_t)args[place - 1].u > most)
        args[place - 1].u = (uint64_t)most;
}

static void prepare_draw(struct replay *replay, struct context_state *state,
                         struct experiment_traits traits)
{
    const struct experiment_request *request = &replay->experiment->request;
    if (!(request->changes & CHANGE_NO_TEXTURES))
        overrides_restore_textures(&state->overrides);
    if (request->counts)
        count_draw(replay, state, traits);
    if (request->changes & CHANGE_NO_TEXTURES)
        overrides_replace_textures(&state->overrides, &replay->context->caps);
    if (request->changes & CHANGE_FEW_VERTICES) {
        lower(replay->call->args, traits.count,
              request->changes & CHANGE_ONE_VERTEX ? 1 : FEW_VERTICES);
        lower(replay->call->args, traits.instances, 1);
    }
}

static bool replace_shader(struct replay *replay)
{
    struct replay_data texts = replay_call_data(replay->call, 2);
    GLuint shader = (GLuint)replay_translate_name(replay, KIND_PROGRAM, replay->call->args[0].u);
    bool replaced = overrides_replace_shader(shader, texts.start, texts.size / sizeof(char *),
                                             &replay->context->caps);
    replay->experiment->report.shaders_replaced += replaced;
    return replaced;
}

/* False if the call has been made in another form. */
static bool alter(struct replay *replay, struct context_state *state,
                  struct experiment_traits traits)
{
    struct replay_experiment *experiment = replay->experiment;
    uint32_t changes = experiment->request.changes;
    if (traits.bits & TRAIT_IS_WINDOW_SYSTEM)
        counters_close(&state->counters);
    /* After a swap, zink's glFinish does not wait for the frame. */
    if (replay->call->flags & CALL_SWAP)
        replay_finish(replay);
    if (traits.bits & (TRAIT_IS_WINDOW_SYSTEM | TRAIT_USES_SCISSOR | TRAIT_COPIES) ||
        (traits.bits & TRAIT_SWITCHES && replay->call->args[0].u == GL_SCISSOR_TEST))
        overrides_set_scissor(&state->overrides, false);
    if (traits.bits & (TRAIT_IS_WINDOW_SYSTEM | TRAIT_USES_TEXTURES)) {
        overrides_restore_textures(&state->overrides);
        experiment->has_new_bindings = true;
    }
    if (traits.bits & TRAIT_IS_SCISSORED)
        overrides_set_scissor(&state->overrides, changes & CHANGE_ONE_PIXEL);
    if (traits.bits & TRAIT_DRAWS)
        prepare_draw(replay, state, traits);
    return !(traits.bits & TRAIT_SETS_SOURCE && changes & CHANGE_TRIVIAL_SHADERS &&
             replace_shader(replay));
}

static bool maps_to_read(const struct replay_call *call)
{
    uint64_t access = call->args[replay_commands[call->id].param_count - 1].u;
    return access == GL_READ_ONLY || access == GL_MAP_READ_BIT;
}

bool replay_experiment_admits(struct replay *replay)
{
    struct replay_experiment *experiment = replay->experiment;
    const struct replay_call *call = replay->call;
    if (!experiment->part_began_ns)
        experiment->part_began_ns = trace_monotonic_ns();
    while (split_is_due(experiment, call))
        split(replay);
    if (call->flaw)
        return true;
    struct experiment_traits traits = experiment_traits[call->id];
    if (call->flags & CALL_SWAP)
        traits.bits = TRAIT_IS_WINDOW_SYSTEM;
    if (traits.bits & TRAIT_MAPS && maps_to_read(call))
        traits.bits = TRAIT_WAITS;
    experiment->traits_met |= traits.bits;
    if (traits.bits & experiment->left_out ||
        (experiment->request.changes & CHANGE_NO_CALLS && call->id < GL_COMMAND_COUNT &&
         !(traits.bits & TRAIT_IS_WINDOW_SYSTEM)))
        return false;
    struct context_state *state = traits.bits ? current_state(replay) : NULL;
    return !state || alter(replay, state, traits);
}
