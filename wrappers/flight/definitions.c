#include "flight/definitions.h"

#include <stdlib.h>

#include "flight/kept_calls.h"
#include "schema/constants.h"
#include "state/state.h"

/* Readers count deeper groups as their parent. */
#define MAX_GROUP_DEPTH 64U
#define MAX_FACETS 4096U

/* The latest call that gave an object one of its facets: its label, say, or one binding. */
struct facet {
    struct kept_call *call;
    enum effect_verb verb;
    uint64_t object_serial; /* of what it binds or attaches, or 0 */
};

/* Beside each object of the state. */
struct definition {
    struct map facets;
    uint32_t group_depth;
};

struct definitions {
    struct trace_prologue *prologue;
    struct kept_calls calls;
    uint32_t thread;
    struct kept_call *call; /* the one being followed, once it has proved to be of use */
    struct kept_call *made_current[THREAD_LIMIT];
};

static bool wants(const struct effect *effect, uint32_t target)
{
    const uint64_t named_in_reports = 1ULL << OBJECT_FRAMEBUFFER | 1ULL << OBJECT_PROGRAM |
                                      1ULL << OBJECT_PIPELINE | 1ULL << OBJECT_ASSEMBLY_PROGRAM;
    switch (effect->verb) {
    case EFFECT_SETS:
        /* Whether assembly programs are enabled. */
        return target ? target == GL_VERTEX_PROGRAM_ARB || target == GL_FRAGMENT_PROGRAM_ARB
                      : !effect->subject &&
                            effect->operands[OPERAND_INDEX].source == SOURCE_UNIT_OF_TARGET;
    case EFFECT_BINDS:
    case EFFECT_ATTACHES:
        return object_kind_in(effect->object, named_in_reports) ||
               effect->subject == OBJECT_PROGRAM;
    case EFFECT_CREATES:
    case EFFECT_SOURCES:
    case EFFECT_COMPILES:
    case EFFECT_LINKS:
        return object_kind_in(effect->subject, named_in_reports);
    default:
        return effect->verb == EFFECT_LABELS || effect->verb == EFFECT_DELETES ||
               effect->scope == SCOPE_DEBUG_GROUP;
    }
}

static struct map *facets_of(const struct state_object *object)
{
    struct definition *definition = object->data;
    if (!definition->facets.item_size)
        definition->facets = MAP_OF(struct facet, MAX_FACETS);
    return &definition->facets;
}

static uint64_t key_of(enum effect_verb verb, uint32_t target, uint32_t index)
{
    return map_pair((uint32_t)verb << 24 ^ target, index);
}

static void set_facet(struct definitions *all, const struct state_object *object, uint64_t key,
                      struct facet value)
{
    struct facet *facet = map_obtain(facets_of(object), key);
    if (!facet) {
        all->calls.lost_some = true;
        return;
    }
    kept_calls_hold(&all->calls, &facet->call, value.call);
    *facet = value;
}

/* verbs has a bit for each. */
static void need_facets(struct definitions *all, const struct state_object *object, uint32_t verbs)
{
    const struct map *facets = object ? facets_of(object) : NULL;
    for (uint32_t i = 0; facets && i < facets->count; i++) {
        const struct facet *facet = map_item(facets, i);
        if (verbs >> facet->verb & 1)
            kept_calls_need(&all->calls, all->call, facet->call);
    }
}

/* A link keeps what its shaders were then, though they are changed or deleted later. */
static void need_for_link(struct definitions *all, const struct state_object *program)
{
    need_facets(all, program, 1U << EFFECT_ATTACHES);
    for (uint32_t i = 0; i < program->slots.count; i++)
        need_facets(all, ((const struct state_slot *)map_item(&program->slots, i))->object,
                    1U << EFFECT_SOURCES | 1U << EFFECT_COMPILES);
}

static void note_needs(struct definitions *all, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    if (effect->subject != OBJECT_CONTEXT)
        kept_calls_need(&all->calls, all->call, all->made_current[all->thread]);
    need_facets(all, event->subject, 1U << EFFECT_CREATES);
    need_facets(all, event->object, 1U << EFFECT_CREATES);
    if (effect->subject == OBJECT_ASSEMBLY_PROGRAM &&
        !effect->operands[OPERAND_SUBJECT_NAME].source)
        need_facets(all, event->context, 1U << EFFECT_BINDS);
    if (effect->verb == EFFECT_COMPILES)
        need_facets(all, event->subject, 1U << EFFECT_SOURCES);
    if (effect->verb == EFFECT_LINKS && event->subject)
        need_for_link(all, event->subject);
}

/* Deleting what is bound unbinds it, but for a program. */
static void forget_binding(struct definitions *all, const struct state_event *event)
{
    struct map *facets = facets_of(event->context);
    for (uint32_t i = 0; event->subject->kind != OBJECT_PROGRAM && i < facets->count; i++) {
        struct facet *facet = map_item(facets, i);
        if (facet->object_serial == event->subject->serial + 1)
            kept_calls_hold(&all->calls, &facet->call, NULL);
    }
}

static void follow_group(struct definitions *all, const struct state_event *event)
{
    uint32_t *depth = &((struct definition *)event->context->data)->group_depth;
    bool pushes = event->effect->verb == EFFECT_PUSHES;
    if (!pushes && !*depth)
        return;
    uint32_t place = pushes ? (*depth)++ : --*depth;
    if (place < MAX_GROUP_DEPTH)
        set_facet(all, event->context, key_of(EFFECT_PUSHES, 0, place),
                  (struct facet){pushes ? all->call : NULL, EFFECT_PUSHES, 0});
}

static void on_event(void *user, const struct state_event *event)
{
    struct definitions *all = user;
    const struct effect *effect = event->effect;
    enum effect_verb verb = effect->verb;
    if (verb == EFFECT_CALLS || effect->scope == SCOPE_LIST)
        return;
    if (verb == EFFECT_DELETES) {
        forget_binding(all, event);
        return;
    }
    if (verb != EFFECT_POPS) {
        all->call = all->call ? all->call : kept_calls_add(&all->calls, all->prologue);
        note_needs(all, event);
    }
    bool fills_a_slot = verb == EFFECT_BINDS || verb == EFFECT_ATTACHES || verb == EFFECT_SETS;
    if (verb == EFFECT_MAKES_CURRENT)
        kept_calls_hold(&all->calls, &all->made_current[all->thread], all->call);
    else if (effect->scope == SCOPE_DEBUG_GROUP)
        follow_group(all, event);
    else if (event->subject)
        set_facet(all, event->subject,
                  fills_a_slot ? key_of(verb, event->place.target, event->place.index)
                               : key_of(verb, 0, 0),
                  (struct facet){all->call, verb, event->object ? event->object->serial + 1 : 0});
}

static void on_end(void *user, struct state_object *object)
{
    struct definitions *all = user;
    struct map *facets = object->data ? facets_of(object) : NULL;
    for (uint32_t i = 0; facets && i < facets->count; i++)
        kept_calls_hold(&all->calls, &((struct facet *)map_item(facets, i))->call, NULL);
    if (facets)
        map_free(facets);
}

static void follow_all(struct definitions *all, struct state *state)
{
    struct trace_reader *reader = trace_prologue_reader(all->prologue);
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    for (const struct trace_call *call; (call = trace_prologue_next(all->prologue));) {
        if (!state_needs(state, call->signature) || call->flags & TRACE_RECORD_INCOMPLETE ||
            !trace_reader_values(reader, TRACE_LOAD_READABLE, values))
            continue;
        all->thread = thread_within_limit(call->thread);
        state_follow(state, call->thread, call->signature, values);
        kept_calls_hold(&all->calls, &all->call, NULL);
    }
}

void definitions_carry_over(struct trace_prologue *prologue)
{
    struct definitions *all = calloc(1, sizeof *all);
    struct state *state = all ? state_create(&(struct state_client){wants, on_event, on_end, all,
                                                                    sizeof(struct definition),
                                                                    sizeof(struct definition)})
                              : NULL;
    if (state) {
        all->prologue = prologue;
        follow_all(all, state);
        kept_calls_write(&all->calls, prologue);
    }
    if (!state || all->calls.lost_some)
        trace_prologue_warn(prologue, "the flight recorder had no room for some labels or shader "
                                      "sources from before what it kept");
    state_destroy(state);
    for (size_t thread = 0; all && thread < THREAD_LIMIT; thread++)
        kept_calls_hold(&all->calls, &all->made_current[thread], NULL);
    free(all);
}
