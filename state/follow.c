/* Takes a call apart into steps: one for each object or slot of each effect that is followed. */
#include <stdlib.h>

#include "collections/array.h"
#include "collections/hash.h"
#include "objects.h"
#include "schema/arrays.h"

/* Of names or slots in a row, where no array in the call bounds them. */
#define MAX_RUN 65536U
#define STAGE_BITS 8U
/* Threads without a context get one of so many, under handles that no driver gives. */
#define STAND_INS 256U

struct state *state_create(const struct state_client *client)
{
    struct state *state = calloc(1, sizeof *state);
    if (!state)
        return NULL;
    state->client = *client;
    object_refer(state, &state->window_system, object_create(state, OBJECT_NONE, 0));
    object_refer(state, &state->spare, object_create(state, OBJECT_CONTEXT, 0));
    if (state->window_system && state->spare)
        return state;
    state_destroy(state);
    return NULL;
}

struct state_object *state_context(struct state *state, uint32_t thread)
{
    struct state_object **current = &state->current[thread_within_limit(thread)];
    if (!*current)
        object_refer(
            state, current,
            object_obtain(state, NULL, OBJECT_CONTEXT, UINT64_MAX - thread % STAND_INS, 0, false));
    return *current ? *current : state->spare;
}

static bool is_wanted(const struct state *state, const struct effect *effect, uint32_t target)
{
    return !state->client.wants || effect->subject == OBJECT_CONTEXT ||
           effect->scope == SCOPE_LIST || effect->verb == EFFECT_CALLS ||
           state->client.wants(effect, target);
}

__attribute__((noinline)) static void make_plan(const struct state *state, struct plan *plan,
                                                const struct trace_signature *signature)
{
    plan->function = effects_of(signature);
    for (unsigned i = 0; i < plan->function->count; i++)
        plan->followed |= (uint32_t)is_wanted(state, &plan->function->effects[i], 0) << i;
}

bool state_needs(struct state *state, const struct trace_signature *signature)
{
    struct plan *plan = &state->plans[signature->id];
    if (!plan->function)
        make_plan(state, plan, signature);
    return plan->followed;
}

/* Only calls of one function give equal values, since glColor3f and glColor3i do not mean alike. */
static void find_value(struct step *step, const struct trace_signature *signature,
                       const struct trace_value *values)
{
    uint64_t hash = 1 + step->operands[OPERAND_VALUE];
    step->value.numbers[0] = (int32_t)step->operands[OPERAND_VALUE];
    unsigned count = step->effect->operands[OPERAND_VALUE].source != SOURCE_NONE;
    for (uint32_t places = step->effect->values; places; places &= places - 1) {
        const struct trace_value *part = &values[__builtin_ctz(places)];
        uint64_t number = part->form == TRACE_FORM_HASH ? part->u : state_number(part);
        if (part->form == TRACE_FORM_OMITTED || (part->form == TRACE_FORM_DATA && !part->data)) {
            step->value = (struct state_value){0};
            return;
        }
        uint64_t seed = hash + signature->id;
        hash = part->form == TRACE_FORM_DATA ? hash_bytes(part->data, part->size, seed)
                                             : hash_number(number, seed);
        if (count < 4)
            step->value.numbers[count++] = (int32_t)number;
    }
    step->value.hash = hash;
    /* One index or face says nothing of the others. This reads as a switch on, and a mask shut. */
    if (step->effect->verb == EFFECT_SETS && step->effect->extent == EXTENT_PART)
        step->value.numbers[0] = INT32_MIN;
}

static struct state_image image_of(const struct function_effects *function,
                                   const struct trace_value *values)
{
    return (struct state_image){(int32_t)state_given(function, values, ARGUMENT_WIDTH, 0),
                                (int32_t)state_given(function, values, ARGUMENT_HEIGHT, 1),
                                (int32_t)state_given(function, values, ARGUMENT_DEPTH, 1),
                                (int32_t)state_given(function, values, ARGUMENT_LEVELS, 1),
                                (int32_t)state_given(function, values, ARGUMENT_SAMPLES, 0)};
}

static void take(struct state *state, uint32_t thread, const struct step *step, bool is_immediate,
                 const struct state_text *data)
{
    struct state_object *context = state_context(state, thread);
    struct state_object *list = is_immediate ? NULL : context->open_list;
    if (list &&
        array_reserve(&list->steps, &list->step_capacity, list->step_count + 1, sizeof *step))
        list->steps[list->step_count++] = *step;
    state->list_calls = 0;
    if (!list || !context->only_compiles)
        step_play(state, thread, step, data);
}

static void follow(struct state *state, uint32_t thread, const struct effect *effect,
                   const struct trace_signature *signature, const struct trace_value *values)
{
    const struct effect_operand *operands = effect->operands;
    struct effect_operand target = operands[OPERAND_TARGET];
    if (target.source == SOURCE_ARGUMENT &&
        !is_wanted(state, effect, (uint32_t)state_number(&values[target.value])))
        return;
    /* This goes by the calls as they are made, in a list too, and is too frequent for a step. */
    if (effect->scope == SCOPE_PRIMITIVE) {
        state_context(state, thread)->in_primitive = effect->verb == EFFECT_BEGINS;
        return;
    }
    struct step step = {.effect = effect};
    for (unsigned roles = effect->given; roles; roles &= roles - 1) {
        struct effect_operand operand = operands[__builtin_ctz(roles)];
        step.operands[__builtin_ctz(roles)] =
            operand.source == SOURCE_ARGUMENT || operand.source == SOURCE_UNIT_ARGUMENT
                ? state_number(&values[operand.value])
                : operand.value;
    }
    find_value(&step, signature, values);
    const struct function_effects *function = state->plans[signature->id].function;
    if (effect->verb == EFFECT_WRITES && function->places)
        step.image = image_of(function, values);
    struct state_text data = {0}, names = {0};
    if (operands[OPERAND_DATA].source)
        data = state_text(signature, values, operands[OPERAND_DATA].value);

    /* A call goes through an array of names, a run of names or of indices, or a mask's bits. */
    unsigned role = effect->object && operands[OPERAND_TARGET].source ? OPERAND_OBJECT_NAME
                                                                      : OPERAND_SUBJECT_NAME;
    uint64_t count = operands[OPERAND_COUNT].source ? step.operands[OPERAND_COUNT] : 1;
    bool by_bits = target.source && operands[OPERAND_MASK].source;
    count = by_bits ? STAGE_BITS : count > MAX_RUN ? 0 : count;
    size_t size = 0;
    if (operands[role].source == SOURCE_ARGUMENT)
        names = state_text(signature, values, operands[role].value);
    if (names.bytes) {
        size = effect->verb == EFFECT_CALLS
                   ? array_item_size(1, (uint32_t)step.operands[OPERAND_VALUE])
                   : trace_type_size(signature->params[operands[role].value].type);
        count = size ? names.size / size : 0;
    }
    bool is_immediate = function->flags & FUNCTION_IMMEDIATE;
    for (uint64_t i = 0; i < count; i++) {
        if (names.bytes)
            memcpy(memset(&step.operands[role], 0, sizeof(uint64_t)), names.bytes + i * size, size);
        if (!by_bits || step.operands[OPERAND_MASK] >> i & 1)
            take(state, thread, &step, is_immediate, &data);
        step.operands[target.source ? OPERAND_INDEX : role]++;
        step.value.hash += effect->values && step.value.hash;
    }
}

void state_follow(struct state *state, uint32_t thread, const struct trace_signature *signature,
                  const struct trace_value *values)
{
    const struct plan *plan = &state->plans[signature->id];
    for (uint32_t rest = state_needs(state, signature) ? plan->followed : 0; rest;
         rest &= rest - 1) {
        const struct effect *effect = &plan->function->effects[__builtin_ctz(rest)];
        if (effect->verb != EFFECT_MAKES_CURRENT || state_number(&values[signature->param_count]))
            follow(state, thread, effect, signature, values);
    }
}
