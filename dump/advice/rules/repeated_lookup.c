/* A location or an index asked for again, though it cannot change until the next link. */
#include "advice/rule.h"
#include "advice/sightings.h"

static void on_link(struct check *check, const struct moment *now, const struct state_event *event)
{
    (void)now;
    if (event->subject)
        ++*(uint64_t *)check_data(check, event->subject);
}

static void on_call(struct check *check, const struct moment *now)
{
    const struct trace_signature *signature = now->call->signature;
    if (!(now->effects->flags & FUNCTION_LOOKS_UP))
        return;
    const struct state_object *program =
        state_named(now->state, now->context, OBJECT_PROGRAM, state_number(&now->values[0]));
    /* One that was linked before a gap in the trace is known by its name alone. */
    uint64_t hash = program
                        ? hash_bytes(check_data(check, program), sizeof(uint64_t), program->serial)
                        : now->context->serial;
    for (unsigned i = 0; i < signature->param_count; i++) {
        struct state_text text = state_text(signature, now->values, i);
        if (text.bytes)
            hash = hash_bytes(text.bytes, text.size, hash + signature->id);
        else if (now->values[i].form == TRACE_FORM_SCALAR)
            hash = hash_bytes(&now->values[i].u, sizeof now->values[i].u, hash);
        else
            return;
    }
    if (sightings_note(check->own, hash, now->call->frame) != NEVER_SEEN)
        check_charge(check, waste_of(now, 0));
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    snprintf(advice, ADVICE_TEXT_ROOM,
             "%s is asked again for what it has answered, %.0f a frame: look each name up once "
             "after linking, and keep the answer.",
             waste->signature->name, waste_per_frame(waste, waste->count));
    return check_is_habit(check, waste);
}

const struct rule rule_repeated_lookup = {
    .kind = "repeated_lookup",
    .own_size = sizeof(struct sightings),
    .object_size = sizeof(uint64_t), /* a program's links */
    .verbs = VERB(LINKS),
    .flags = FUNCTION_LOOKS_UP,
    .on_event = on_link,
    .on_call = on_call,
    .judge = judge,
};
