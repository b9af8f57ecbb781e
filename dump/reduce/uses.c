#include "reduce/use_walk.h"
#include "schema/constants.h"

/* An array's later elements, and a matrix's later columns, are found from the first. */
#define LONGEST_UNIFORM_ARRAY 256U
#define MATRIX_COLUMNS 4U

static bool is_known(struct use_walk *walk, uint64_t hash)
{
    uint64_t key = HASH_OF(walk->record, hash);
    if (walk->is_learning)
        walk->failed |= !map_obtain(&walk->uses->known, key);
    return walk->is_learning || map_find(&walk->uses->known, key);
}

void use_walk_rely(struct use_walk *walk, uint64_t hash)
{
    walk->is_new |= !is_known(walk, hash);
}

static uint64_t setting_of(const struct state_object *holder, uint32_t target, uint32_t index)
{
    const struct state_value *value = state_setting(holder, target, index, 0);
    return value ? value->hash : 0;
}

/* Another driver has other locations, which a replay learns from the program's lookups. */
static uint64_t lookup_for(const struct use_walk *walk, const struct state_object *program,
                           enum object_kind kind, uint32_t location, uint32_t reach)
{
    for (uint32_t back = 0; back < reach && back <= location; back++)
        if (map_find(&walk->lookups, HASH_OF(identity_of(program), kind, location - back)))
            return back + 1;
    return 0;
}

static uint64_t source_of_array(const struct state_object *array, uint32_t target, uint32_t index)
{
    for (uint32_t i = 0; i < array->slots.count; i++) {
        const struct state_slot *slot = map_item(&array->slots, i);
        if (!slot->place.is_setting && slot->place.target == target && slot->place.index == index)
            return HASH_OF(slot->value.hash, identity_of(slot->object),
                           slot->object ? origin_of(slot->object)->storage : 0);
    }
    return 0;
}

static uint64_t source_of_attribute(const struct use_walk *walk, const struct state_event *event,
                                    uint32_t index)
{
    const struct state_object *array = event->subject;
    const struct state_value *bound = state_setting(array, GL_VERTEX_ATTRIB_BINDING, index, 0);
    uint32_t binding = bound ? (uint32_t)bound->numbers[0] : index;
    const struct state_object *program =
        state_attached(event->context, GL_CURRENT_PROGRAM, STATE_NO_INDEX);
    return HASH_OF(source_of_array(array, GL_VERTEX_BINDING_BUFFER, binding),
                   setting_of(array, GL_VERTEX_ATTRIB_ARRAY_TYPE, index),
                   setting_of(array, GL_VERTEX_BINDING_DIVISOR, binding),
                   lookup_for(walk, program, OBJECT_ATTRIB_LOCATION, index, MATRIX_COLUMNS));
}

/* To use what a shader stored is a race, but for the barriers in between. */
static void rely_on_barriers(struct use_walk *walk, const struct state_object *object)
{
    uint32_t stored = origin_of(object)->stored;
    for (unsigned bit = 0; stored && stored <= walk->record && bit < BARRIER_BITS; bit++)
        if (walk->barriers[bit] < stored)
            use_walk_rely(walk, HASH_OF(identity_of(object), bit, BARRIER_BITS));
}

/* An array may be disabled, but not pointed elsewhere, where a draw could overrun it. */
static void follow_arrays(struct use_walk *walk, const struct state_event *event)
{
    const struct state_object *array = event->subject;
    for (uint32_t i = 0; i < array->slots.count; i++) {
        const struct state_slot *slot = map_item(&array->slots, i);
        uint32_t target = slot->place.target, index = slot->place.index;
        if (slot->object)
            rely_on_barriers(walk, slot->object);
        if (!slot->place.is_setting || !slot->value.numbers[0] ||
            target == GL_VERTEX_ATTRIB_ARRAY_TYPE || target == GL_VERTEX_ATTRIB_BINDING ||
            target == GL_VERTEX_BINDING_DIVISOR)
            continue;
        uint64_t hash = HASH_OF(target, index,
                                target == GL_VERTEX_ATTRIB_ARRAY_ENABLED
                                    ? source_of_attribute(walk, event, index)
                                    : source_of_array(array, target, index));
        use_walk_rely(walk, hash);
        walk->inputs += hash;
    }
    static const uint32_t restarts[] = {GL_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_FIXED_INDEX,
                                        GL_PRIMITIVE_RESTART_INDEX};
    for (size_t i = 0; i < sizeof restarts / sizeof *restarts; i++) {
        const struct state_value *value =
            state_setting(event->context, restarts[i], STATE_NO_INDEX, 0);
        walk->required += value && value->numbers[0] ? HASH_OF(i, value->hash) : 0;
    }
}

static bool may_store(const struct state_event *event)
{
    static const char *const words[] = {"imageLoad", "imageStore", "imageAtomic", "atomic",
                                        "buffer"};
    bool stores = false;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        stores |= state_may_mention(event, words[i]);
    for (uint32_t i = 0; i < event->subject->slots.count; i++) {
        const struct state_slot *slot = map_item(&event->subject->slots, i);
        stores |= slot->object && origin_of(slot->object)->stores;
    }
    return stores;
}

static bool is_store(const struct state_event *event)
{
    uint32_t target = event->place.target;
    return event->effect->extent == EXTENT_POSSIBLY &&
           (target == GL_IMAGE_BINDING_NAME || target == GL_SHADER_STORAGE_BUFFER ||
            target == GL_ATOMIC_COUNTER_BUFFER);
}

/* What is bound for a compute shader mostly stays so during the draws, which do not touch it. */
static bool is_idle_store(const struct state_event *event)
{
    const struct state_object *program =
        is_store(event) ? state_attached(event->context, GL_CURRENT_PROGRAM, STATE_NO_INDEX) : NULL;
    return program && !origin_of(program)->stores;
}

static void follow_barrier(struct use_walk *walk)
{
    int64_t bits =
        state_argument(walk->followed.call->signature, walk->followed.values, "barriers", 0);
    for (unsigned bit = 0; bit < BARRIER_BITS; bit++)
        if (bits >> bit & 1)
            walk->barriers[bit] = walk->record + 1;
}

static void follow_program(struct use_walk *walk, const struct state_event *event)
{
    const struct state_object *program = event->subject;
    struct origin *origin = origin_of(program);
    enum effect_verb verb = event->effect->verb;
    if (verb == EFFECT_SETS && event->place.target == GL_UNIFORM) {
        use_walk_rely(walk, HASH_OF(event->place.index,
                                    lookup_for(walk, program, OBJECT_UNIFORM_LOCATION,
                                               event->place.index, LONGEST_UNIFORM_ARRAY)));
    } else if (verb == EFFECT_SETS || verb == EFFECT_COMPILES) {
        use_walk_rely(walk, lookup_for(walk, program, OBJECT_UNIFORM_BLOCK, event->place.index, 1));
        walk->required += verb == EFFECT_COMPILES ? origin->build : 0;
        origin->build += HASH_OF(walk->record);
    } else if (verb == EFFECT_SOURCES) {
        origin->build = HASH_OF(walk->record);
    } else if (verb == EFFECT_LINKS || verb == EFFECT_READS) {
        walk->required += origin->build;
        for (uint32_t i = 0; i < program->slots.count; i++) {
            const struct state_slot *slot = map_item(&program->slots, i);
            if (verb == EFFECT_LINKS && slot->object)
                walk->required += HASH_OF(origin_of(slot->object)->build);
            else if (slot->place.is_setting)
                walk->inputs += HASH_OF(slot->place.index, slot->value.hash);
        }
    }
    if (verb == EFFECT_LINKS)
        origin->linked = walk->record + 1;
    if (verb == EFFECT_LINKS || verb == EFFECT_SOURCES)
        origin->stores |= may_store(event);
}

static void on_event(void *user, const struct state_event *event)
{
    struct use_walk *walk = user;
    const struct effect *effect = event->effect;
    struct state_object *subject = event->subject;
    if (effect->verb == EFFECT_CREATES && subject) {
        origin_of(subject)->created = walk->record + 1;
        return;
    }
    if (is_idle_store(event))
        return;
    bool touches = effect->verb == EFFECT_READS || effect->verb == EFFECT_WRITES;
    if (touches && subject)
        rely_on_barriers(walk, subject);
    if (subject && effect->verb == EFFECT_WRITES && is_store(event))
        origin_of(subject)->stored = walk->record + 1;
    bool is_buffer = subject && subject->kind == OBJECT_BUFFER;
    if (is_buffer && effect->extent == EXTENT_STORAGE)
        origin_of(subject)->storage = walk->record + 1;
    uint64_t hash =
        HASH_OF(effect->verb, identity_of(subject), identity_of(event->object), event->place.target,
                event->place.index, is_buffer ? origin_of(subject)->storage : 0);
    /* What a shader gets from a unit without a texture is defined; from a missing buffer, not. */
    bool is_optional = touches && effect->extent == EXTENT_POSSIBLY && !is_buffer &&
                       event->place.target != GL_IMAGE_BINDING_NAME;
    if (!is_optional && !walk->plays_list)
        walk->required += hash;
    else if (!subject || subject->name || subject->kind == OBJECT_FRAMEBUFFER)
        use_walk_rely(walk, hash);
    if (is_optional && subject && subject->kind == OBJECT_TEXTURE && origin_of(subject)->storage)
        walk->inputs += hash;

    if (effect->verb == EFFECT_MAKES_CURRENT && event->object &&
        !origin_of(event->object)->storage) {
        origin_of(event->object)->storage = 1;
        contents_lose(event->object);
    } else if (!subject) {
        return;
    } else if (effect->verb == EFFECT_PRESENTS) {
        contents_present(walk, subject);
        contents_lose(subject);
    } else if (subject->kind == OBJECT_PROGRAM || subject->kind == OBJECT_ASSEMBLY_PROGRAM) {
        follow_program(walk, event);
    } else if (subject->kind == OBJECT_VERTEX_ARRAY && effect->verb == EFFECT_READS) {
        follow_arrays(walk, event);
    } else if (touches) {
        contents_follow(walk, event);
    }
}

/* For calls that have no effect on what they name, such as queries. */
static void follow_names(struct use_walk *walk, struct state_object *context,
                         const struct function_effects *function)
{
    const struct trace_value *values = walk->followed.values;
    const struct state_object *program = NULL;
    for (unsigned i = 0; i < function->param_count; i++) {
        enum object_kind kind = function->kinds[i];
        if (!kind || kind >= OBJECT_UNIFORM_LOCATION || !state_number(&values[i]))
            continue;
        const struct state_object *named =
            state_named(walk->followed.state, context, kind, values[i].u);
        program = kind == OBJECT_PROGRAM ? named : program;
        if (named && origin_of(named)->created)
            walk->required += identity_of(named);
    }
    enum object_kind found = function->kinds[function->param_count];
    if (program && found >= OBJECT_UNIFORM_LOCATION && found <= OBJECT_STORAGE_BLOCK)
        walk->failed |= !map_obtain(
            &walk->lookups, HASH_OF(identity_of(program), found,
                                    (uint32_t)state_number(&values[function->param_count])));
}

static void follow_window_system(struct use_walk *walk, const struct function_effects *function)
{
    const struct trace_signature *signature = walk->followed.call->signature;
    const struct trace_value *values = walk->followed.values;
    bool is_size = event_of(signature) == EVENT_DRAWABLE;
    /* The kind of an EGL context is chosen by a call before. */
    bool is_api = function->flags & FUNCTION_SELECTS_API;
    uint64_t *value =
        is_size || is_api ? map_obtain(&walk->surfaces, is_size ? values[0].u : 0) : NULL;
    if (value)
        *value = is_size ? HASH_OF(values[1].u, values[2].u) : values[0].u;
    const struct effect *creates = effects_find(function, EFFECT_CREATES);
    if (creates && creates->subject == OBJECT_CONTEXT) {
        const uint64_t *api = map_find(&walk->surfaces, 0);
        walk->required += api ? *api : 0;
    }
}

static void follow_record(struct use_walk *walk, const struct outline_record *record)
{
    const struct trace_call *call = walk->followed.call;
    const struct function_effects *function = effects_of(call->signature);
    struct state_object *context = state_context(walk->followed.state, call->thread);
    walk->required = walk->inputs = 0;
    walk->is_new = false;
    walk->plays_list = effects_find(function, EFFECT_CALLS);
    if (api_of(call->signature) != API_GL)
        follow_window_system(walk, function);
    else
        walk->required += identity_of(context);
    if (record->draws && context->drawable) {
        const uint64_t *size = map_find(&walk->surfaces, context->drawable->name);
        walk->required += HASH_OF(identity_of(context->drawable), size ? *size : 0);
    }
    if (call->flags & TRACE_RECORD_SWAP && context->drawable)
        contents_present(walk, context->drawable);
    if (effects_find(function, EFFECT_ORDERS))
        follow_barrier(walk);
    follow_names(walk, context, function);
    state_follow(walk->followed.state, call->thread, call->signature, walk->followed.values);
    use_walk_rely(walk, HASH_OF(walk->required));
}

/* With no `kept` it learns. Returns how many records it left out, or -1. */
static long walk_records(struct uses *uses, const struct outline *outline, bool *kept,
                         bool *alters_inputs)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct use_walk walk = {.uses = uses,
                            .followed.values = values,
                            .lookups = MAP_OF(char, MOST_RECORDS),
                            .surfaces = MAP_OF(uint64_t, MOST_RECORDS),
                            .is_learning = !kept};
    walk.followed.state =
        state_create(&(struct state_client){.on_event = on_event,
                                            .user = &walk,
                                            .context_data_size = sizeof(struct origin),
                                            .object_data_size = sizeof(struct origin)});
    if (!walk.followed.state)
        return -1;
    long left_out = 0;
    *alters_inputs = false;
    trace_reader_seek_call(outline->reader, 0);
    for (; walk.record < outline->count && !walk.failed; walk.record++) {
        walk.failed = !(walk.followed.call = trace_reader_next(outline->reader));
        if (walk.failed || (kept && !kept[walk.record]) ||
            (walk.failed = !trace_reader_values(outline->reader, TRACE_LOAD_READABLE, values)))
            continue;
        follow_record(&walk, &outline->records[walk.record]);
        if (outline->records[walk.record].draws)
            *alters_inputs |= !is_known(&walk, ~HASH_OF(walk.inputs));
        if (kept && walk.is_new) {
            kept[walk.record] = false;
            left_out++;
        }
    }
    state_destroy(walk.followed.state);
    map_free(&walk.lookups);
    map_free(&walk.surfaces);
    return walk.failed ? -1 : left_out;
}

bool uses_learn(struct uses *uses, const struct outline *outline)
{
    bool alters_inputs;
    uses->known = MAP_OF(char, 1U << 28);
    return walk_records(uses, outline, NULL, &alters_inputs) == 0;
}

bool uses_close_over(struct uses *uses, const struct outline *outline, bool *kept,
                     bool *alters_inputs)
{
    long left_out;
    do {
        outline_close_over(outline, kept);
        left_out = walk_records(uses, outline, kept, alters_inputs);
    } while (left_out > 0);
    return left_out == 0;
}

void uses_free(struct uses *uses)
{
    map_free(&uses->known);
}
