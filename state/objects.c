#include "objects.h"

#include <stdlib.h>

#define MAX_OBJECTS (1U << 20)

bool slot_put(struct state *state, struct state_object *holder, struct state_slot slot)
{
    struct state_slot *own = map_obtain(&holder->slots, slot_key(slot.place));
    struct state_object *dropped = own ? own->object : slot.object;
    if (slot.object)
        slot.object->references++;
    if (own)
        *own = slot;
    object_refer(state, &dropped, NULL);
    return own;
}

void slot_remove(struct state *state, struct state_object *holder, struct state_slot *slot)
{
    struct state_object *dropped = slot->object;
    map_remove(&holder->slots, slot_key(slot->place));
    object_refer(state, &dropped, NULL);
}

void slots_forget_settings(struct state *state, struct state_object *holder)
{
    FOR_EACH_SLOT (slot, holder)
        if (slot->place.is_setting)
            slot_remove(state, holder, slot);
}

struct state_object *object_create(struct state *state, enum object_kind kind, uint64_t name)
{
    size_t size =
        kind == OBJECT_CONTEXT ? state->client.context_data_size : state->client.object_data_size;
    struct state_object *object =
        state->object_count < MAX_OBJECTS ? calloc(1, sizeof *object + size) : NULL;
    if (!object)
        return NULL;
    *object = (struct state_object){.kind = kind, .name = name, .serial = ++state->serial};
    object->slots = MAP_OF(struct state_slot, MAX_OBJECTS);
    object->data = object + 1;
    object->previous = state->youngest;
    *(state->youngest ? &state->youngest->next : &state->oldest) = object;
    state->youngest = object;
    state->object_count++;
    if (kind == OBJECT_CONTEXT) {
        object_refer(state, &object->names, object_create(state, OBJECT_NONE, 0));
        /* One that the trace never made shares its objects with all others of that kind. */
        object_refer(state, &object->share_group, state->window_system);
    }
    return object;
}

static void object_free(struct state *state, struct state_object *object)
{
    if (object->kind && state->client.on_end)
        state->client.on_end(state->client.user, object);
    map_free(&object->slots);
    free(object->label);
    free(object->steps);
    free(object);
    state->object_count--;
}

static struct state_place place_of_name(enum object_kind kind, uint64_t name, uint32_t target)
{
    bool by_target = !name && object_kind_in(kind, OBJECTS_WITH_OWN_TARGET);
    return (struct state_place){name >> 32, (uint32_t)name, kind | (by_target ? target << 8 : 0),
                                0};
}

static void forget_name(struct state *state, struct state_object *object)
{
    struct state_object *table = object->named_in;
    object->named_in = NULL;
    slot_remove(state, table, slot_find(table, place_of_name(object->kind, object->name, 0)));
}

/* What ends waits in a list, so that a long chain of references needs no deep recursion. */
static void end(struct state *state, struct state_object *object)
{
    *(object->previous ? &object->previous->next : &state->oldest) = object->next;
    *(object->next ? &object->next->previous : &state->youngest) = object->previous;
    object->next = state->ending;
    state->ending = object;
    if (state->is_ending)
        return;
    state->is_ending = true;
    while ((object = state->ending)) {
        state->ending = object->next;
        FOR_EACH_SLOT (slot, object) {
            if (slot->object && slot->object->named_in == object)
                slot->object->named_in = NULL;
            object_refer(state, &slot->object, NULL);
        }
        object_refer(state, &object->names, NULL);
        object_refer(state, &object->share_group, NULL);
        object_refer(state, &object->drawable, NULL);
        object_refer(state, &object->open_list, NULL);
        object_free(state, object);
    }
    state->is_ending = false;
}

void object_let_go(struct state *state, struct state_object *object)
{
    if (!object->references)
        end(state, object);
    else if (object->is_deleted && object->named_in)
        forget_name(state, object);
}

void state_destroy(struct state *state)
{
    for (struct state_object *object; state && (object = state->oldest);) {
        state->oldest = object->next;
        object_free(state, object);
    }
    free(state);
}

struct state_object *state_oldest(const struct state *state)
{
    return state->oldest;
}

static struct state_object *names_of(struct state *state, struct state_object *context,
                                     enum object_kind kind)
{
    if (object_kind_in(kind, OBJECTS_OF_WINDOW_SYSTEM))
        return state->window_system;
    return object_kind_in(kind, OBJECTS_PER_CONTEXT) ? context->names : context->share_group;
}

struct state_object *state_named(struct state *state, struct state_object *context,
                                 enum object_kind kind, uint64_t name)
{
    struct state_slot *slot =
        slot_find(names_of(state, context, kind), place_of_name(kind, name, 0));
    return slot ? slot->object : NULL;
}

struct state_object *object_obtain(struct state *state, struct state_object *context,
                                   enum object_kind kind, uint64_t name, uint32_t target, bool anew)
{
    struct state_object *table = names_of(state, context, kind);
    if (!table || !kind || (!name && !object_kind_in(kind, OBJECTS_WITH_DEFAULT)))
        return NULL;
    struct state_place place = place_of_name(kind, name, target);
    struct state_slot *slot = slot_find(table, place);
    struct state_object *object = slot ? slot->object : NULL;
    if (!object || anew) {
        struct state_object *earlier = object;
        if (!(object = object_create(state, kind, name)))
            return NULL;
        if (earlier)
            earlier->named_in = NULL;
        object->named_in = table;
        if (!slot_put(state, table, (struct state_slot){place, object, {0}}))
            return NULL;
    }
    object->target = object->target ? object->target : target;
    return object;
}

static void unbind(struct state *state, struct state_object *holder, struct state_object *object)
{
    FOR_EACH_SLOT (slot, holder)
        if (slot->object == object)
            slot_remove(state, holder, slot);
        else if (holder->kind == OBJECT_CONTEXT && slot->object &&
                 object_kind_in(slot->object->kind, OBJECTS_CONTAINERS))
            unbind(state, slot->object, object);
}

void object_delete(struct state *state, struct state_object *context, struct state_object *object)
{
    object->is_deleted = true;
    /* A shader or a program stays bound, and keeps its name until nothing else holds it. */
    if (object->kind == OBJECT_PROGRAM)
        return;
    forget_name(state, object);
    if (object->references > 1)
        unbind(state, context, object);
}

struct state_object *slot_holder(struct state *state, struct state_object *context,
                                 const struct effect_target *target, uint32_t index)
{
    enum object_kind kind = index == STATE_NO_INDEX ? target->holder : target->indexed_holder;
    uint32_t binding =
        kind == OBJECT_VERTEX_ARRAY ? GL_VERTEX_ARRAY_BINDING : GL_TRANSFORM_FEEDBACK;
    return kind ? state_bound(state, context, kind, binding, STATE_NO_INDEX) : context;
}

struct state_object *state_attached(const struct state_object *holder, uint32_t target,
                                    uint32_t index)
{
    struct state_slot *slot = slot_find(holder, (struct state_place){target, index, 0, false});
    return slot ? slot->object : NULL;
}

struct state_object *state_bound(struct state *state, struct state_object *context,
                                 enum object_kind kind, uint32_t target, uint32_t index)
{
    if (target == GL_ACTIVE_PROGRAM) {
        struct state_object *program = state_attached(context, GL_CURRENT_PROGRAM, index);
        return program ? program
                       : state_attached(state_attached(context, GL_PROGRAM_PIPELINE_BINDING, index),
                                        target, index);
    }
    struct state_object *object = state_attached(context, target, index);
    if (object)
        return object->kind == kind ? object : NULL;
    const struct effect_target *meaning = effects_target(target);
    target = meaning->same_as ? meaning->same_as : target;
    struct state_object *holder =
        kind == OBJECT_BUFFER ? slot_holder(state, context, meaning, index) : context;
    if ((object = state_attached(holder, target, index)))
        return object->kind == kind ? object : NULL;
    if (kind == OBJECT_TEXTURE && effects_target(target)->kind != kind)
        return NULL;
    /* Bound from now on, a default object is among those that a draw reads or a deletion leaves. */
    if ((object = object_obtain(state, context, kind, 0, target, false)))
        slot_put(state, context, (struct state_slot){{target, index, 0, false}, object, {1, {0}}});
    return object;
}

const struct state_value *state_setting(const struct state_object *holder, uint32_t target,
                                        uint32_t index, uint32_t key)
{
    struct state_slot *slot = slot_find(holder, (struct state_place){target, index, key, true});
    return slot ? &slot->value : NULL;
}

uint32_t state_unit(const struct state_object *context, uint32_t selector)
{
    const struct state_value *value = state_setting(context, selector, STATE_NO_INDEX, 0);
    return value ? (uint32_t)value->numbers[0] - GL_TEXTURE0 : 0;
}
