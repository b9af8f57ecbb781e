#include "advice/advice.h"

#include <stdalign.h>
#include <stdlib.h>

#include "advice/rule.h"
#include "collections/array.h"
#include "collections/names.h"
#include "summary/gpu_trust.h"
#include "summary/measured.h"

/* What lasts so long is a habit even in a small part of a long run. */
#define FRAMES_OF_A_SURE_HABIT 600
#define FRAMES_OF_A_STRETCH 20
#define MOST_FINDINGS 65536

struct advice {
    struct trace_reader *reader;
    struct sites *sites;
    struct state_client client;
    struct state *state;
    struct check checks[MOST_RULES];
    struct check *checks_end;
    struct moment now;
    struct trace_place place;
    uint32_t flags; /* all that the rules ask for */
    bool trusts_gpu;
    bool failed;
    bool has_presented, presents[THREAD_LIMIT];
    struct last_call last_calls[THREAD_LIMIT];
    struct advice_result result;
    size_t capacity;
    struct names texts;
    const struct function_effects *effects[UINT16_MAX + 1]; /* by signature */
};

#define FOR_EACH_CHECK(check, advice)                                                              \
    for (struct check * (check) = (advice)->checks; (check) < (advice)->checks_end; (check)++)

bool check_is_habit(const struct check *check, const struct waste *waste)
{
    /* Less its longest pause, so that a loading screen and a last frame do not add up to a run. */
    int64_t span = (int64_t)(waste->last_frame - waste->frame - waste->longest_pause) + 1;
    bool lasts = 4 * ((int64_t)check->last_frame - (int64_t)waste->last_frame) < check->frames;
    bool is_long =
        2 * span > check->frames || (4 * span > check->frames && span >= FRAMES_OF_A_STRETCH);
    return waste->frames >= FRAMES_OF_A_SURE_HABIT ||
           (waste->frames >= ADVICE_LEAST_FRAMES && lasts && is_long);
}

/* Leaves out what is frequent, and that no rule looks at. */
static bool wants(const struct effect *effect, uint32_t target)
{
    (void)target;
    const struct effect_operand *slot = &effect->operands[OPERAND_TARGET];
    if (effect->verb == EFFECT_SETS && effect->extent == EXTENT_RELATIVE)
        return slot->source != SOURCE_CONSTANT || slot->value == GL_TEXTURE_RESIDENT;
    if (effect->verb == EFFECT_READS && effect->extent == EXTENT_POSSIBLY)
        return effect->subject == OBJECT_TEXTURE;
    return effect->verb != EFFECT_ASKS && effect->scope != SCOPE_MATRIX;
}

static void tell_rules(struct advice *advice, const struct state_event *event)
{
    FOR_EACH_CHECK(check, advice)
    if (check->rule->verbs >> event->effect->verb & 1)
        check->rule->on_event(check, &advice->now, event);
}

/* A buffer texture has no storage of its own, so a write to it is also one to its buffer. */
static void on_event(void *user, const struct state_event *event)
{
    tell_rules(user, event);
    if (event->effect->verb != EFFECT_WRITES || !event->subject ||
        event->subject->kind != OBJECT_TEXTURE)
        return;
    struct state_event to_buffer = *event;
    to_buffer.subject =
        state_attached(event->subject, GL_TEXTURE_BUFFER_DATA_STORE_BINDING, STATE_NO_INDEX);
    if (to_buffer.subject)
        tell_rules(user, &to_buffer);
}

static void on_end(void *user, struct state_object *object)
{
    struct advice *advice = user;
    FOR_EACH_CHECK(check, advice)
    if (check->rule->on_end)
        check->rule->on_end(check, object);
}

struct advice *advice_create(struct trace_reader *reader, struct sites *sites)
{
    struct advice *advice = calloc(1, sizeof *advice);
    if (!advice)
        return NULL;
    char why[GPU_TRUST_ROOM];
    advice->reader = reader;
    advice->sites = sites;
    advice->trusts_gpu = !gpu_trust_warning(reader, why, sizeof why);
    advice->texts = NAMES_OF(MOST_FINDINGS, SIZE_MAX);
    advice->checks_end = advice->checks;
    size_t size = 0;
    for (const struct rule *const *rule = rule_table; *rule; rule++) {
        struct check *check = advice->checks_end++;
        *check = (struct check){*rule, calloc(1, (*rule)->own_size + 1), .charges = CHARGES_EMPTY,
                                .data_offset = size};
        advice->failed |= !check->own;
        advice->flags |= (*rule)->flags;
        size += ((*rule)->object_size + alignof(uint64_t) - 1) & -alignof(uint64_t);
    }
    advice->client = (struct state_client){wants, on_event, on_end, advice, size, size};
    if (!advice->failed && (advice->state = state_create(&advice->client)))
        return advice;
    advice_destroy(advice);
    return NULL;
}

void advice_destroy(struct advice *advice)
{
    if (!advice)
        return;
    state_destroy(advice->state);
    FOR_EACH_CHECK(check, advice)
    {
        charges_free(&check->charges);
        free(check->own);
    }
    names_free(&advice->texts);
    free(advice->result.findings);
    free(advice);
}

/* What was set, read or deleted in a gap is not known, so nothing that came before it is. */
static void start_afresh(struct advice *advice)
{
    advice->now.after_gap = !trace_reader_note(advice->reader, TRACE_NOTE_SNAPSHOT);
    state_destroy(advice->state);
    advice->state = state_create(&advice->client);
    advice->failed = !advice->state;
}

static int64_t cost_of(const struct advice *advice, const struct trace_call *call)
{
    int64_t work_ns = call->cpu_ns < 0 || call->wait_ns < 0
                          ? call->cpu_ns
                          : measured_or_zero(call->cpu_ns - call->wait_ns);
    return advice->trusts_gpu ? measured_sum(work_ns, call->gpu_ns) : work_ns;
}

/* Vertices, indices and pixels are most of a file, and a rule that wants some fetches them. */
static enum trace_load load_for(const struct trace_signature *signature,
                                const struct function_effects *effects)
{
    if (signature->call_class == TRACE_CLASS_DRAW)
        return effects_find(effects, EFFECT_CALLS) ? TRACE_LOAD_ALL : TRACE_LOAD_NOTHING;
    return signature->call_class == TRACE_CLASS_UPLOAD ? TRACE_LOAD_READABLE : TRACE_LOAD_ALL;
}

static void end_frame(struct advice *advice)
{
    advice->has_presented = advice->presents[thread_within_limit(advice->now.call->thread)] = true;
    advice->result.frames += advice->now.in_range;
    FOR_EACH_CHECK(check, advice)
    {
        check->frames = advice->result.frames;
        if (advice->now.in_range)
            check->last_frame = advice->now.call->frame;
        if (check->rule->on_frame)
            check->rule->on_frame(check, &advice->now);
    }
}

void advice_add(struct advice *advice, const struct trace_call *call, bool in_range, bool selected)
{
    if (trace_place_advance(&advice->place, call) && !advice->failed)
        start_afresh(advice);
    if (advice->failed || call->flags & TRACE_RECORD_INCOMPLETE)
        return;
    struct last_call *last_call = &advice->last_calls[thread_within_limit(call->thread)];
    if (!(call->flags & TRACE_RECORD_EVENT))
        *last_call = (struct last_call){selected ? call->signature : NULL, call->no, call->frame,
                                        call->site};
    const struct function_effects **effects = &advice->effects[call->signature->id];
    if (!*effects)
        *effects = effects_of(call->signature);
    bool is_followed = state_needs(advice->state, call->signature);
    bool is_read =
        is_followed || (*effects)->flags & advice->flags ||
        (call->signature->event && event_of(call->signature) == EVENT_PERFORMANCE_MESSAGE);
    if (!is_read && !(call->flags & TRACE_RECORD_SWAP) &&
        call->signature->call_class == TRACE_CLASS_STATE)
        return;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    enum trace_load load = is_read ? load_for(call->signature, *effects) : TRACE_LOAD_NOTHING;
    if (!trace_reader_values(advice->reader, load, values))
        return;
    struct moment *now = &advice->now;
    *now = (struct moment){.call = call,
                           .values = values,
                           .effects = *effects,
                           .reader = advice->reader,
                           .state = advice->state,
                           .last_call = last_call,
                           .in_range = in_range,
                           .holds_up_frame = !advice->has_presented ||
                                             advice->presents[thread_within_limit(call->thread)],
                           .counts = selected && !(call->flags & TRACE_RECORD_EVENT),
                           .after_gap = now->after_gap,
                           .cost_ns = cost_of(advice, call)};
    if (is_followed)
        state_follow(advice->state, call->thread, call->signature, values);
    now->context = state_context(advice->state, call->thread);
    FOR_EACH_CHECK(check, advice)
    if (check->rule->on_call)
        check->rule->on_call(check, now);
    if (call->flags & TRACE_RECORD_SWAP)
        end_frame(advice);
    now->values = NULL;
}

static bool add_finding(struct advice *advice, const struct check *check, const struct waste *waste)
{
    char text[ADVICE_TEXT_ROOM];
    struct advice_result *result = &advice->result;
    if (!check->rule->judge(check, waste, text))
        return true;
    struct finding finding = {
        .kind = check->rule->kind,
        .function = waste->signature->name,
        .count = waste->count,
        .frames = waste->frames,
        .cost_ns = waste->cost_ns,
        .advice = names_text(&advice->texts, names_intern(&advice->texts, text, sizeof text))};
    const struct waste *chief = charges_chief_site(&check->charges, waste, &finding.sites);
    finding.call = chief->call;
    finding.frame = chief->frame;
    finding.site = chief->site ? sites_name(advice->sites, chief->site, chief->call) : NULL;
    if (!finding.advice ||
        !array_reserve(&result->findings, &advice->capacity, result->count + 1, sizeof finding))
        return false;
    result->findings[result->count++] = finding;
    return true;
}

static int compare_findings(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    if (a->cost_ns != b->cost_ns)
        return a->cost_ns > b->cost_ns ? -1 : 1;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return (a->call > b->call) - (a->call < b->call);
}

const struct advice_result *advice_finish(struct advice *advice)
{
    FOR_EACH_CHECK(check, advice)
    if (check->rule->finish && advice->state)
        check->rule->finish(check, advice->state);
    state_destroy(advice->state);
    advice->state = NULL;
    FOR_EACH_CHECK(check, advice)
    for (uint32_t i = 0; !advice->failed && i < check->charges.by_function.count; i++)
        advice->failed = !add_finding(advice, check, map_item(&check->charges.by_function, i));
    struct advice_result *result = &advice->result;
    if (result->count)
        qsort(result->findings, result->count, sizeof *result->findings, compare_findings);
    return advice->failed ? NULL : result;
}
