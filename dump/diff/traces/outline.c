#include "diff/traces/outline.h"

#include <stdlib.h>

#include "cli/progress.h"
#include "collections/array.h"
#include "collections/hash.h"
#include "diff/traces/meanings.h"
#include "schema/constants.h"

#define MOST_DEFINERS 4
/* No memory lies this low, so such a pointer is an offset even if no buffer is known to be bound.
 */
#define LOWEST_ADDRESS 65536
#define SOME_ADDRESS UINT32_MAX
#define CALLS_A_PROGRESS_STEP 4096

/* The replay picks these afresh, and a program may get another pointer for the same one. */
#define ANONYMOUS_KINDS                                                                            \
    (1ULL << OBJECT_DISPLAY | 1ULL << OBJECT_CONFIG | 1ULL << OBJECT_VISUAL |                      \
     1ULL << OBJECT_NATIVE_DRAWABLE)
#define LOCATION_KINDS                                                                             \
    (1ULL << OBJECT_UNIFORM_LOCATION | 1ULL << OBJECT_ATTRIB_LOCATION |                            \
     1ULL << OBJECT_UNIFORM_BLOCK | 1ULL << OBJECT_STORAGE_BLOCK)

struct known_function {
    const struct function_effects *effects;
    uint64_t hash;
};

struct outliner {
    struct outline *outline;
    struct outline_request request;
    struct map functions; /* by signature */
    struct meanings meanings;
    bool failed;
    /* Of the call in progress. */
    struct followed_call followed;
    const struct function_effects *function;
    uint64_t hash;
    uint32_t offsets; /* a bit for each pointer that is one */
};

static uint64_t mix(uint64_t hash, uint64_t value)
{
    return hash_bytes(&value, sizeof value, hash);
}

static bool is_operand(const struct effect *effect, enum effect_role role, unsigned param)
{
    return effect && effect->operands[role].source == SOURCE_ARGUMENT &&
           effect->operands[role].value == param;
}

/* The lists of glCallLists count from a base, so they are known only from its events. */
static bool is_list_array(const struct function_effects *function, unsigned param)
{
    const struct effect *calls = effects_find(function, EFFECT_CALLS);
    return is_operand(calls, OPERAND_SUBJECT_NAME, param) && calls->operands[OPERAND_VALUE].source;
}

static bool is_list_base(const struct function_effects *function)
{
    return function->count == 1 && function->effects->verb == EFFECT_SETS &&
           function->effects->operands[OPERAND_TARGET].value == GL_LIST_BASE;
}

static enum object_kind kind_of(const struct function_effects *function, unsigned param)
{
    return is_list_base(function) ? OBJECT_LIST
           : function->kinds      ? function->kinds[param]
                                  : OBJECT_NONE;
}

uint64_t outline_plain_value(const struct trace_signature *signature,
                             const struct function_effects *function,
                             const struct trace_value *values, unsigned param, bool sizes_only)
{
    const struct trace_value *value = &values[param];
    if (param == signature->param_count)
        return function->flags & FUNCTION_RETURNS_ERROR ? state_number(value) : 0;
    const struct trace_param *declared = &signature->params[param];
    if (declared->passing == TRACE_POINTER_OUT || declared->type == TRACE_TYPE_ADDRESS ||
        kind_of(function, param))
        return 0;
    if (value->form == TRACE_FORM_SCALAR)
        return value->u;
    if (value->form < TRACE_FORM_DATA || is_list_array(function, param))
        return 0;
    return value->form == TRACE_FORM_DATA && value->data &&
                   !(sizes_only && declared->type == TRACE_TYPE_BYTES)
               ? hash_bytes(value->data, value->size, 0)
               : value->size + 1;
}

static void mention(struct outliner *outliner, unsigned param, uint64_t value, bool is_object)
{
    struct outline *outline = outliner->outline;
    outliner->failed |= outline->mention_count == UINT32_MAX ||
                        !array_reserve(&outline->mentions, &outline->mention_capacity,
                                       outline->mention_count + 1, sizeof *outline->mentions);
    if (!outliner->failed)
        outline->mentions[outline->mention_count++] =
            (struct mention){(uint32_t)(value ^ value >> 32), (uint8_t)param, is_object};
}

static struct outlined_object *outlined(struct outliner *outliner, uint64_t key)
{
    static struct outlined_object spare;
    struct outlined_object *object = map_obtain(&outliner->outline->objects, key);
    outliner->failed |= !object;
    return object ? object : &spare;
}

static void mention_object(struct outliner *outliner, unsigned param, uint64_t key)
{
    const struct outlined_object *object = outlined(outliner, key);
    if (!outliner->failed)
        mention(outliner, param, map_index(&outliner->outline->objects, object), true);
}

/* The enum that tells the kind stands next to the name. */
static enum object_kind kind_by_enum(const struct followed_call *followed, unsigned param)
{
    const struct trace_signature *signature = followed->call->signature;
    bool follows = param + 1 < signature->param_count &&
                   signature->params[param + 1].meaning == TRACE_MEANING_ENUM;
    unsigned place = param && !follows ? param - 1 : param + 1;
    return effects_target((uint32_t)state_number(&followed->values[place]))->kind;
}

static void mention_name(struct outliner *outliner, unsigned param, enum object_kind kind,
                         uint64_t name)
{
    const struct followed_call *followed = &outliner->followed;
    kind = kind == OBJECT_BY_ENUM ? kind_by_enum(followed, param) : kind;
    if (object_kind_in(kind, LOCATION_KINDS)) {
        mention(outliner, param,
                meanings_location(&outliner->meanings, followed, outliner->function, kind,
                                  (uint32_t)name),
                false);
    } else if (!name || !kind || object_kind_in(kind, ANONYMOUS_KINDS)) {
        mention(outliner, param, name != 0, false);
    } else {
        const struct state_object *object = state_named(
            followed->state, state_context(followed->state, followed->call->thread), kind, name);
        /* A name that means nothing now may have meant anything before. */
        if (object)
            mention_object(outliner, param, object->serial);
        else if (kind == OBJECT_LIST || object_kind_in(kind, OBJECTS_OF_WINDOW_SYSTEM))
            mention_object(outliner, param, mix(kind, name));
        else
            mention(outliner, param, SOME_ADDRESS, false);
    }
}

static void mention_address(struct outliner *outliner, unsigned param, uint64_t address)
{
    if (outliner->followed.call->signature->event)
        mention(outliner, param, meanings_offset(&outliner->meanings, address), false);
    else if (address < LOWEST_ADDRESS || outliner->offsets >> param & 1)
        mention(outliner, param, address, false);
    else
        mention(outliner, param, SOME_ADDRESS, false);
}

static void mention_values(struct outliner *outliner, bool names)
{
    const struct trace_signature *signature = outliner->followed.call->signature;
    for (unsigned i = 0; i < signature->param_count; i++) {
        const struct trace_param *param = &signature->params[i];
        const struct trace_value *value = &outliner->followed.values[i];
        enum object_kind kind = kind_of(outliner->function, i);
        bool is_array = value->form == TRACE_FORM_DATA;
        bool is_address = param->type == TRACE_TYPE_ADDRESS || value->form == TRACE_FORM_ADDRESS ||
                          value->form == TRACE_FORM_NULL;
        if ((names ? !kind : kind || !is_address) ||
            (param->passing == TRACE_POINTER_OUT && !(outliner->offsets >> i & 1)))
            continue;
        size_t size = trace_type_size(param->type);
        size_t count = !is_array ? 1 : value->data ? value->size / size : 0;
        for (size_t k = 0; k < count; k++) {
            uint64_t number = state_number(value);
            if (is_array)
                memcpy(&number, (const char *)value->data + k * size, size);
            if (names)
                mention_name(outliner, i, kind, number);
            else
                mention_address(outliner, i, number);
        }
    }
}

static void define(struct outliner *outliner, const struct state_object *object, uint64_t hash)
{
    struct outlined_object *own = outlined(outliner, object->serial);
    if (object->kind == OBJECT_LIST || own->definers++ < MOST_DEFINERS)
        own->definition = mix(own->definition + object->kind, hash);
}

static void on_event(void *user, const struct state_event *event)
{
    struct outliner *outliner = user;
    const struct effect *effect = event->effect;
    const struct state_object *subject = event->subject, *object = event->object;
    meanings_follow_event(&outliner->meanings, event);
    if (!subject)
        return;
    struct effect_operand offset = effect->operands[OPERAND_OFFSET];
    if (subject->kind == OBJECT_BUFFER && offset.source == SOURCE_ARGUMENT)
        outliner->offsets |= 1U << offset.value % TRACE_MAX_PARAMS;
    if (effect->verb == EFFECT_ATTACHES && object && object->kind == OBJECT_BUFFER)
        outliner->offsets = UINT32_MAX;
    if (effect->verb == EFFECT_CALLS && effect->operands[OPERAND_VALUE].source)
        mention_object(outliner, effect->operands[OPERAND_SUBJECT_NAME].value, subject->serial);
    else if (effect->verb == EFFECT_ATTACHES && object)
        define(outliner, subject, outliner->hash + outlined(outliner, object->serial)->definition);
    else if (effect->verb == EFFECT_SOURCES || effect->verb == EFFECT_LABELS ||
             effect->verb == EFFECT_LINKS ||
             (effect->verb == EFFECT_WRITES && effect->operands[OPERAND_DATA].source))
        define(outliner, subject, outliner->hash);
}

static bool wants(const struct effect *effect, uint32_t target)
{
    if (effect->verb == EFFECT_SETS)
        return !target || target == GL_ACTIVE_TEXTURE || target == GL_CLIENT_ACTIVE_TEXTURE ||
               target == GL_LIST_BASE;
    return effect->extent != EXTENT_POSSIBLY;
}

/* How often a program asks whether a query or a fence is done depends on time alone. */
static bool repeats_poll(const struct outliner *outliner, const struct outlined_thread *thread,
                         const struct outlined_call *call)
{
    const struct function_effects *function = outliner->function;
    const struct outlined_call *last = thread->count ? &thread->calls[thread->count - 1] : NULL;
    if (!last || last->hash != call->hash || !call->mention_count || !function->kinds ||
        (!effects_find(function, EFFECT_ASKS) && !effects_find(function, EFFECT_ORDERS)))
        return false;
    const struct mention *mentions = outliner->outline->mentions;
    return (function->kinds[0] == OBJECT_QUERY || function->kinds[0] == OBJECT_SYNC) &&
           mentions[last->first_mention].value == mentions[call->first_mention].value;
}

/* The other events tell of the window system or the pictures, and come with some settings only. */
static bool is_compared(const struct outliner *outliner)
{
    const struct trace_call *call = outliner->followed.call;
    return cli_ranges_contain(outliner->request.frames, call->frame) &&
           (!call->signature->event ||
            (call->signature->call_class == TRACE_CLASS_UPLOAD && !outliner->request.sizes_only));
}

static void add_call(struct outliner *outliner, struct outlined_call call)
{
    struct outline *outline = outliner->outline;
    size_t mentions = outline->mention_count - call.first_mention;
    call.mention_count = mentions < UINT16_MAX ? (uint16_t)mentions : UINT16_MAX;
    struct outlined_thread *thread =
        is_compared(outliner) ? map_obtain(&outline->threads, outliner->followed.call->thread)
                              : NULL;
    outliner->failed |= !thread && is_compared(outliner);
    if (!thread || outliner->failed || repeats_poll(outliner, thread, &call)) {
        outline->mention_count = call.first_mention;
    } else if (array_reserve(&thread->calls, &thread->capacity, thread->count + 1, sizeof call)) {
        thread->calls[thread->count++] = call;
        thread->hash = mix(thread->hash, call.hash);
        thread->swaps += call.ends_frame;
    } else {
        outliner->failed = true;
    }
}

static void follow(struct outliner *outliner, uint32_t place)
{
    const struct followed_call *followed = &outliner->followed;
    const struct trace_call *call = followed->call;
    const struct trace_signature *signature = call->signature;
    struct known_function *known = map_obtain(&outliner->functions, signature->id);
    if ((outliner->failed |= !known))
        return;
    if (!known->effects)
        *known = (struct known_function){effects_of(signature),
                                         hash_bytes(signature->name, strlen(signature->name), 0)};
    uint64_t plain[TRACE_MAX_PARAMS + 1];
    for (unsigned i = 0; i <= signature->param_count; i++)
        plain[i] = outline_plain_value(signature, known->effects, followed->values, i,
                                       outliner->request.sizes_only);
    outliner->function = known->effects;
    outliner->hash = hash_bytes(plain, (signature->param_count + 1) * sizeof *plain, known->hash);
    outliner->offsets = 0;
    struct outlined_call own = {outliner->hash,
                                call->no,
                                place,
                                (uint32_t)known->hash,
                                (uint32_t)outliner->outline->mention_count,
                                .ends_frame = call->flags & TRACE_RECORD_SWAP};
    bool deletes = effects_find(known->effects, EFFECT_DELETES) != NULL;
    if (deletes)
        mention_values(outliner, true);
    state_follow(followed->state, call->thread, signature, followed->values);
    meanings_follow_call(&outliner->meanings, followed, known->effects);
    struct state_object *context = state_context(followed->state, call->thread);
    if (context->open_list)
        define(outliner, context->open_list, outliner->hash);
    if (signature->call_class == TRACE_CLASS_DRAW &&
        state_bound(followed->state, context, OBJECT_BUFFER, GL_ELEMENT_ARRAY_BUFFER,
                    STATE_NO_INDEX))
        outliner->offsets = UINT32_MAX;
    if (!deletes)
        mention_values(outliner, true);
    mention_values(outliner, false);
    add_call(outliner, own);
}

bool outline_read(struct outline *outline, struct trace_reader *reader,
                  struct outline_request request)
{
    *outline = (struct outline){.threads = MAP_OF(struct outlined_thread, 1U << 24),
                                .objects = MAP_OF(struct outlined_object, 1U << 28)};
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct outliner outliner = {outline, request, MAP_OF(struct known_function, UINT16_MAX + 1),
                                MEANINGS_EMPTY, .followed.values = values};
    struct state *state = outliner.followed.state =
        state_create(&(struct state_client){wants, on_event, .user = &outliner});
    outliner.failed = !state;
    enum trace_load load = request.sizes_only ? TRACE_LOAD_READABLE : TRACE_LOAD_ALL;
    uint64_t no = UINT64_MAX;
    uint32_t place = 0;
    for (const struct trace_call *call;
         !outliner.failed && (call = outliner.followed.call = trace_reader_next(reader)) &&
         call->frame <= cli_ranges_last(request.frames) &&
         trace_reader_values(reader, load, values);
         no = call->no) {
        place = call->no == no ? place + 1 : 0;
        follow(&outliner, place);
        if (call->no % CALLS_A_PROGRESS_STEP == 0)
            cli_progress_show("reading", call->no, trace_reader_summary(reader)->call_end);
    }
    cli_progress_clear();
    if (state)
        state_destroy(state);
    map_free(&outliner.functions);
    meanings_free(&outliner.meanings);
    return !outliner.failed && !trace_reader_damage(reader);
}

void outline_free(struct outline *outline)
{
    for (uint32_t i = 0; i < outline->threads.count; i++)
        free(((struct outlined_thread *)map_item(&outline->threads, i))->calls);
    map_free(&outline->threads);
    map_free(&outline->objects);
    free(outline->mentions);
}
