/*
 * The stacks of glPushAttrib and glPushClientAttrib. Each is a chain of objects that hold copies of
 * slots; the name of one is the groups that it saves, and its target is its depth.
 */
#include "objects.h"

/* The least that GL allows, and what drivers have. */
#define MAX_DEPTH 16U
#define ALL_SLOTS UINT64_MAX
#define ARRAYS SAVED_BY_CLIENT(GL_CLIENT_VERTEX_ARRAY_BIT)

/* The indices of the slots that are the stack's own. */
enum link {
    LINK_BELOW,
    LINK_VERTEX_ARRAY,
    LINK_VERTEX_ARRAY_COPY
};

static bool is_in(const struct state_slot *slot, uint64_t groups)
{
    const struct effect_target *meaning = effects_target(slot->place.target);
    return groups == ALL_SLOTS || groups & (slot->place.is_setting ? meaning->setting_saved_by
                                                                   : meaning->binding_saved_by);
}

/* Makes the slots of those groups as they are in another object, or in none. */
static struct state_object *copy(struct state *state, struct state_object *to,
                                 const struct state_object *from, uint64_t groups)
{
    if (!to)
        return NULL;
    FOR_EACH_SLOT (slot, to)
        if (is_in(slot, groups))
            slot_remove(state, to, slot);
    for (uint32_t i = 0; from && i < from->slots.count; i++)
        if (is_in(map_item(&from->slots, i), groups))
            slot_put(state, to, *(struct state_slot *)map_item(&from->slots, i));
    return to;
}

static void put_link(struct state *state, struct state_object *holder, uint32_t target,
                     uint32_t index, struct state_object *object)
{
    slot_put(state, holder, (struct state_slot){{target, index, 0, false}, object, {1, {0}}});
}

/* glPopAttrib restores more than the specs list: what it may have changed is no longer known. */
static void forget_unlisted(struct state *state, struct state_object *context)
{
    FOR_EACH_SLOT (slot, context)
        if (slot->place.is_setting && !effects_target(slot->place.target)->setting_saved_by)
            slot_remove(state, context, slot);
        else if (slot->object && object_kind_in(slot->object->kind, 1ULL << OBJECT_TEXTURE |
                                                                        1ULL << OBJECT_FRAMEBUFFER))
            slots_forget_settings(state, slot->object);
}

void attributes_play(struct state *state, struct state_object *context, const struct effect *effect,
                     uint32_t mask)
{
    bool is_client = effect->scope == SCOPE_CLIENT_ATTRIBUTES;
    uint32_t stack = is_client ? GL_CLIENT_ATTRIB_STACK_DEPTH : GL_ATTRIB_STACK_DEPTH;
    uint64_t groups = is_client ? SAVED_BY_CLIENT(mask) : mask;
    struct state_object *top = state_attached(context, stack, LINK_BELOW), *saved;
    struct state_object *array =
        state_bound(state, context, OBJECT_VERTEX_ARRAY, GL_VERTEX_ARRAY_BINDING, STATE_NO_INDEX);
    if (effect->verb == EFFECT_RESETS) {
        copy(state, context, NULL, groups);
        copy(state, groups & ARRAYS ? array : NULL, NULL, ALL_SLOTS);
    } else if (effect->verb == EFFECT_POPS && top) {
        copy(state, context, top, top->name);
        if ((array = state_attached(top, stack, LINK_VERTEX_ARRAY)))
            put_link(
                state, context, GL_VERTEX_ARRAY_BINDING, STATE_NO_INDEX,
                copy(state, array, state_attached(top, stack, LINK_VERTEX_ARRAY_COPY), ALL_SLOTS));
        put_link(state, context, stack, LINK_BELOW, state_attached(top, stack, LINK_BELOW));
        if (!is_client)
            forget_unlisted(state, context);
    } else if (effect->verb == EFFECT_PUSHES && (!top || top->target < MAX_DEPTH) &&
               (saved = copy(state, object_create(state, OBJECT_NONE, groups), context, groups))) {
        saved->target = top ? top->target + 1 : 1;
        put_link(state, saved, stack, LINK_BELOW, top);
        if (groups & ARRAYS) {
            put_link(state, saved, stack, LINK_VERTEX_ARRAY, array);
            put_link(state, saved, stack, LINK_VERTEX_ARRAY_COPY,
                     copy(state, object_create(state, OBJECT_NONE, 0), array, ALL_SLOTS));
        }
        put_link(state, context, stack, LINK_BELOW, saved);
    }
}
