/* Objects, their names and their slots, each of which holds a reference. */
#ifndef STATE_OBJECTS_H
#define STATE_OBJECTS_H

#include "schema/constants.h"
#include "state/state.h"

/* An effect with its arguments, before any state is looked at. A display list keeps these. */
struct step {
    const struct effect *effect;
    uint64_t operands[EFFECT_OPERANDS];
    struct state_value value;
    struct state_image image;
};

struct state {
    struct state_client client;
    struct state_object *oldest, *youngest, *ending;
    bool is_ending;
    uint32_t object_count;
    uint64_t serial;
    unsigned list_depth, list_calls;
    struct state_object *window_system; /* the names that belong to no context */
    struct state_object *spare;         /* a context, for when there is no room for another */
    struct state_object *current[THREAD_LIMIT];
    struct plan {
        const struct function_effects *function; /* NULL until it is first needed */
        uint32_t followed;                       /* a bit for each effect */
    } plans[UINT16_MAX + 1];                     /* by signature */
};

/* From the last to the first, so that the slot at hand may be removed. */
#define FOR_EACH_SLOT(slot, holder)                                                                \
    for (struct state_slot * (slot) = slot_before(holder, NULL); slot;                             \
         (slot) = slot_before(holder, slot))

static inline struct state_slot *slot_before(const struct state_object *holder,
                                             const struct state_slot *slot)
{
    uint32_t index = slot ? map_index(&holder->slots, slot) : holder->slots.count;
    return index ? map_item(&holder->slots, index - 1) : NULL;
}

/* It has no reference yet. NULL if there is no room. */
struct state_object *object_create(struct state *state, enum object_kind kind, uint64_t name);
/* It has lost a reference, and has one left at most. */
void object_let_go(struct state *state, struct state_object *object);

/* Makes a field refer to an object, or to NULL. */
static inline void object_refer(struct state *state, struct state_object **field,
                                struct state_object *object)
{
    struct state_object *dropped = *field;
    *field = object;
    if (object)
        object->references++;
    if (dropped && --dropped->references <= 1)
        object_let_go(state, dropped);
}

/* What the name means. One that is not known, or is given out anew, becomes a new object. */
struct state_object *object_obtain(struct state *state, struct state_object *context,
                                   enum object_kind kind, uint64_t name, uint32_t target,
                                   bool anew);
/* The caller holds a reference. */
void object_delete(struct state *state, struct state_object *context, struct state_object *object);

static inline uint64_t slot_key(struct state_place place)
{
    return map_pair(place.target, place.index) ^
           map_pair(place.is_setting, place.key) * 0x9e3779b97f4a7c15U;
}

static inline struct state_slot *slot_find(const struct state_object *holder,
                                           struct state_place place)
{
    return holder ? map_find(&holder->slots, slot_key(place)) : NULL;
}

/* False if there is no room. */
bool slot_put(struct state *state, struct state_object *holder, struct state_slot slot);
void slot_remove(struct state *state, struct state_object *holder, struct state_slot *slot);
void slots_forget_settings(struct state *state, struct state_object *holder);
/* The context, or the bound object that has that slot of it. */
struct state_object *slot_holder(struct state *state, struct state_object *context,
                                 const struct effect_target *target, uint32_t index);

/* Pushes, pops or resets attributes. */
void attributes_play(struct state *state, struct state_object *context, const struct effect *effect,
                     uint32_t mask);
void step_play(struct state *state, uint32_t thread, const struct step *step,
               const struct state_text *data);

#endif
