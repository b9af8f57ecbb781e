#include "diff/traces/meanings.h"

#include <stdlib.h>
#include <string.h>

#include "collections/hash.h"
#include "schema/constants.h"

/* A program may reach an array's elements by adding to the location of its first. */
#define MOST_ELEMENTS 256

void meanings_free(struct meanings *meanings)
{
    map_free(&meanings->locations);
    map_free(&meanings->mappings);
}

void meanings_follow_event(struct meanings *meanings, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    if (!event->subject || event->subject->kind != OBJECT_BUFFER)
        return;
    uint64_t *address = effect->verb == EFFECT_MAPS
                            ? map_obtain(&meanings->mappings, event->subject->serial)
                            : NULL;
    if (address)
        *address = event->operands[OPERAND_DATA];
    else if (effect->verb == EFFECT_UNMAPS || effect->verb == EFFECT_DELETES ||
             effect->extent == EXTENT_STORAGE)
        map_remove(&meanings->mappings, event->subject->serial);
}

uint64_t meanings_offset(const struct meanings *meanings, uint64_t address)
{
    uint64_t start = 0;
    for (uint32_t i = 0; i < meanings->mappings.count; i++) {
        uint64_t own = *(const uint64_t *)map_item(&meanings->mappings, i);
        start = own <= address && own > start ? own : start;
    }
    return start ? address - start : 0;
}

/* The one that the call names, or else the one in use. */
static const struct state_object *program_of(const struct followed_call *followed,
                                             const struct function_effects *function)
{
    struct state *state = followed->state;
    struct state_object *context = state_context(state, followed->call->thread);
    if (function->kinds[0] == OBJECT_PROGRAM)
        return state_named(state, context, OBJECT_PROGRAM, state_number(&followed->values[0]));
    const struct state_object *program =
        state_bound(state, context, OBJECT_PROGRAM, GL_CURRENT_PROGRAM, STATE_NO_INDEX);
    const struct state_object *pipeline =
        program ? NULL
                : state_bound(state, context, OBJECT_PIPELINE, GL_PROGRAM_PIPELINE_BINDING,
                              STATE_NO_INDEX);
    return pipeline ? state_attached(pipeline, GL_ACTIVE_PROGRAM, STATE_NO_INDEX) : program;
}

static uint64_t key_of(const struct state_object *program, enum object_kind kind, uint32_t number)
{
    return hash_bytes((uint64_t[]){program ? program->serial : 0, map_pair(kind, number)},
                      2 * sizeof(uint64_t), 0);
}

static enum object_kind kind_looked_up(const struct followed_call *followed,
                                       const struct function_effects *function)
{
    const struct trace_signature *signature = followed->call->signature;
    if (signature->param_count == 2)
        return function->kinds[2];
    switch (state_number(&followed->values[1])) {
    case GL_UNIFORM:
        return signature->result.type == TRACE_TYPE_I32 ? OBJECT_UNIFORM_LOCATION : OBJECT_NONE;
    case GL_UNIFORM_BLOCK:
        return OBJECT_UNIFORM_BLOCK;
    case GL_SHADER_STORAGE_BLOCK:
        return OBJECT_STORAGE_BLOCK;
    default:
        return OBJECT_NONE;
    }
}

/* "a[2]" means the same as two past "a", and as two past "a[0]". */
static uint64_t meaning_of_name(struct state_text name)
{
    const char *text = name.bytes;
    const char *bracket =
        name.size && text[name.size - 1] == ']' ? memrchr(text, '[', name.size) : NULL;
    return bracket ? hash_bytes(text, (size_t)(bracket - text), 0) + strtoul(bracket + 1, NULL, 10)
                   : hash_bytes(text, name.size, 0);
}

void meanings_follow_call(struct meanings *meanings, const struct followed_call *followed,
                          const struct function_effects *function)
{
    const struct trace_signature *signature = followed->call->signature;
    unsigned count = signature->param_count;
    if (!function->kinds || count < 2 || function->kinds[0] != OBJECT_PROGRAM ||
        signature->params[count - 1].type != TRACE_TYPE_TEXT ||
        !effects_find(function, EFFECT_ASKS))
        return;
    struct state_text name = state_text(signature, followed->values, count - 1);
    uint32_t number = (uint32_t)state_number(&followed->values[count]);
    uint64_t key =
        key_of(program_of(followed, function), kind_looked_up(followed, function), number);
    uint64_t *meaning =
        name.bytes && number != UINT32_MAX ? map_obtain(&meanings->locations, key) : NULL;
    if (meaning)
        *meaning = meaning_of_name(name);
}

uint64_t meanings_location(struct meanings *meanings, const struct followed_call *followed,
                           const struct function_effects *function, enum object_kind kind,
                           uint32_t number)
{
    const struct state_object *program = program_of(followed, function);
    uint32_t most = kind == OBJECT_UNIFORM_LOCATION && number != UINT32_MAX ? MOST_ELEMENTS : 0;
    const uint64_t *first = NULL;
    uint32_t element = 0;
    while (!(first = map_find(&meanings->locations, key_of(program, kind, number - element))) &&
           element < most && element < number)
        element++;
    /* Numbers that shaders give stay small, and so tell of no array. */
    uint64_t meaning = first && *first > UINT32_MAX ? *first + element : number;
    uint64_t *known =
        first && !element ? NULL : map_obtain(&meanings->locations, key_of(program, kind, number));
    if (known)
        *known = meaning;
    return meaning;
}
