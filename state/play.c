/* Carries out one step on the state, and tells the client. */
#include <stdlib.h>

#include "objects.h"

#define MAX_LIST_DEPTH 64U
/* For one call, since lists that call each other can take exponential time. */
#define MAX_LIST_CALLS 65536U

struct play {
    struct state *state;
    uint32_t thread;
    const struct step *step;
    struct state_event event;
};

static enum effect_source source_of(const struct play *play, unsigned role)
{
    return play->step->effect->operands[role].source;
}

static void tell(const struct play *play)
{
    if (play->state->client.on_event)
        play->state->client.on_event(play->state->client.user, &play->event);
}

static uint32_t index_of(const struct play *play, unsigned role, enum effect_source source)
{
    if (source == SOURCE_ACTIVE_UNIT || source == SOURCE_CLIENT_UNIT)
        return state_unit(play->event.context, source == SOURCE_ACTIVE_UNIT
                                                   ? GL_ACTIVE_TEXTURE
                                                   : GL_CLIENT_ACTIVE_TEXTURE);
    uint32_t index = (uint32_t)play->step->operands[role];
    return !source ? STATE_NO_INDEX : source == SOURCE_UNIT_ARGUMENT ? index - GL_TEXTURE0 : index;
}

/* role is that of the name, which the target and the index follow. */
static struct state_object *resolve(const struct play *play, enum object_kind kind, unsigned role)
{
    struct state_object *context = play->event.context;
    enum effect_verb verb = play->step->effect->verb;
    uint64_t name = play->step->operands[role];
    uint32_t target = (uint32_t)play->step->operands[role + 1];
    if (!source_of(play, role))
        return kind ? state_bound(play->state, context, kind, target,
                                  index_of(play, role + 2, source_of(play, role + 2)))
                    : NULL;
    const struct effect_target *meaning = effects_target(target);
    if (kind == OBJECT_BY_ENUM)
        return object_obtain(play->state, context, meaning->kind, name, 0, false);
    if (verb == EFFECT_CALLS && source_of(play, OPERAND_VALUE)) {
        const struct state_value *base = state_setting(context, GL_LIST_BASE, STATE_NO_INDEX, 0);
        name = (uint32_t)name + (base ? (uint32_t)base->numbers[0] : 0);
    }
    if (verb == EFFECT_DELETES || verb == EFFECT_CALLS)
        return name ? state_named(play->state, context, kind, name) : NULL;
    if (meaning->is_proxy || (!name && (role == OPERAND_OBJECT_NAME || verb == EFFECT_CREATES)))
        return NULL;
    return object_obtain(play->state, context, kind, name,
                         meaning->same_as ? meaning->same_as : target,
                         verb == EFFECT_CREATES && role == OPERAND_SUBJECT_NAME);
}

/* Tells of each bound object that fits a subject with SOURCE_EVERY. */
static void tell_every(struct play *play)
{
    uint32_t target = play->event.place.target;
    enum effect_source source = source_of(play, OPERAND_SUBJECT_INDEX);
    uint32_t index = index_of(play, OPERAND_SUBJECT_INDEX, source);
    struct state_object *holder =
        slot_holder(play->state, play->event.context, effects_target(target), 0);
    for (uint32_t i = 0; holder && i < holder->slots.count; i++) {
        const struct state_slot *slot = map_item(&holder->slots, i);
        if (slot->object && slot->object->kind == play->step->effect->subject &&
            (!target || slot->place.target == target) &&
            (source == SOURCE_EVERY ? slot->place.index != STATE_NO_INDEX
                                    : slot->place.index == index)) {
            play->event.subject = slot->object;
            play->event.place = slot->place;
            tell(play);
        }
    }
}

static void fill_slot(struct play *play, uint32_t target)
{
    const struct effect *effect = play->step->effect;
    struct state_event *event = &play->event;
    event->place.target = target;
    const struct state_value *value = &play->step->value;
    struct state_slot *old = slot_find(event->subject, event->place);
    bool was_filled = old && old->object && old->object->name;
    event->is_unchanged = old && (was_filled ? old->object : NULL) == event->object &&
                          value->hash && old->value.hash == value->hash &&
                          effect->extent != EXTENT_RELATIVE;
    bool stays = effect->verb != EFFECT_ATTACHES || effect->object;
    if (old && stays) {
        old->value = *value;
        object_refer(play->state, &old->object, event->object);
    } else if (stays) {
        slot_put(play->state, event->subject,
                 (struct state_slot){event->place, event->object, *value});
    } else if (old) {
        slot_remove(play->state, event->subject, old);
    }
    /* This binds the default object, if there is one. */
    if (effect->verb == EFFECT_BINDS && !event->object)
        state_bound(play->state, event->context, effect->object, target, event->place.index);
    tell(play);
}

static void fill(struct play *play)
{
    const struct effect *effect = play->step->effect;
    struct state_event *event = &play->event;
    struct state_object *object = event->object;
    uint32_t target = (uint32_t)play->step->operands[OPERAND_TARGET];
    if (source_of(play, OPERAND_TARGET) == SOURCE_OWN_TARGET)
        target = object ? object->target : 0;
    const struct effect_target *meaning = effects_target(target);
    enum effect_source source = source_of(play, OPERAND_INDEX);
    source = source == SOURCE_UNIT_OF_TARGET ? meaning->unit : source;
    source = source_of(play, OPERAND_MASK) ? SOURCE_CONSTANT : source;
    event->place = (struct state_place){target, index_of(play, OPERAND_INDEX, source),
                                        (uint32_t)play->step->operands[OPERAND_KEY],
                                        effect->verb == EFFECT_SETS};
    /* The uniform location -1 is ignored. */
    if (source && event->place.index == STATE_NO_INDEX)
        return;
    if (!effect->subject &&
        !(event->subject = slot_holder(play->state, event->context, meaning, event->place.index)))
        return;
    target = meaning->same_as ? meaning->same_as : target;
    if (object && !object->target && effect->verb == EFFECT_BINDS)
        object->target = target;
    if (target)
        fill_slot(play, target);
    if (meaning->also)
        fill_slot(play, meaning->also);
    /* Without a target, it empties a texture unit, or leaves no setting known. */
    for (uint32_t i = target || object ? 0 : event->subject->slots.count; i--;) {
        struct state_slot *slot = map_item(&event->subject->slots, i);
        if (event->place.is_setting)
            slot->value.hash = 0;
        else if (!slot->place.is_setting && slot->place.index == event->place.index &&
                 effects_target(slot->place.target)->kind == OBJECT_TEXTURE)
            fill_slot(play, slot->place.target);
    }
}

static void call_list(const struct play *play)
{
    struct state *state = play->state;
    const struct state_object *list = play->event.subject;
    if (state->list_depth == MAX_LIST_DEPTH || state->list_calls++ >= MAX_LIST_CALLS)
        return;
    state->list_depth++;
    for (size_t i = 0; i < list->step_count; i++)
        step_play(state, play->thread, &list->steps[i], &(struct state_text){0});
    state->list_depth--;
}

static void shape_image(const struct state_event *event)
{
    struct state_object *subject = event->subject;
    const struct effect *effect = event->effect;
    if (effect->extent == EXTENT_STORAGE && !event->operands[OPERAND_LEVEL])
        subject->image = *event->image;
    /* A part of no one level is what glGenerateMipmap writes. */
    subject->has_many_images |=
        subject->kind == OBJECT_TEXTURE &&
        ((subject->target != GL_TEXTURE_2D && subject->target != GL_TEXTURE_RECTANGLE &&
          subject->target != GL_TEXTURE_2D_MULTISAMPLE) ||
         event->operands[OPERAND_LEVEL] || event->image->levels > 1 ||
         (effect->extent == EXTENT_PART && !effect->operands[OPERAND_LEVEL].source));
}

static void change(struct play *play)
{
    struct state *state = play->state;
    const struct effect *effect = play->step->effect;
    struct state_event *event = &play->event;
    struct state_object *context = event->context, *subject = event->subject;
    if (effect->verb == EFFECT_CREATES && effect->subject == OBJECT_CONTEXT) {
        object_refer(state, &subject->share_group,
                     event->object ? event->object->share_group
                                   : object_create(state, OBJECT_NONE, 0));
    } else if (effect->verb == EFFECT_DELETES) {
        object_delete(state, context, subject);
    } else if (effect->verb == EFFECT_LABELS) {
        free(subject->label);
        subject->label = event->data.size ? strndup(event->data.bytes, event->data.size) : NULL;
    } else if (effect->verb == EFFECT_WRITES && subject) {
        shape_image(event);
    } else if (effect->verb == EFFECT_LINKS) {
        slots_forget_settings(state, subject);
    } else if (effect->scope == SCOPE_LIST) {
        object_refer(state, &context->open_list, subject);
        context->only_compiles = subject && event->operands[OPERAND_VALUE] == GL_COMPILE;
        if (subject)
            subject->step_count = 0;
    } else if (effect->scope == SCOPE_ATTRIBUTES || effect->scope == SCOPE_CLIENT_ATTRIBUTES) {
        attributes_play(state, context, effect, (uint32_t)event->operands[OPERAND_MASK]);
    }
    tell(play);
    if (effect->verb == EFFECT_CALLS)
        call_list(play);
}

void step_play(struct state *state, uint32_t thread, const struct step *step,
               const struct state_text *data)
{
    const struct effect *effect = step->effect;
    struct play play = {state, thread, step,
                        .event = {effect, state_context(state, thread), .operands = step->operands,
                                  .image = &step->image,
                                  .place.target = step->operands[OPERAND_SUBJECT_TARGET],
                                  .data = {data->bytes, data->size, data->has_lengths}}};
    if (source_of(&play, OPERAND_SUBJECT_TARGET) == SOURCE_EVERY ||
        source_of(&play, OPERAND_SUBJECT_INDEX) == SOURCE_EVERY) {
        tell_every(&play);
        return;
    }
    /* Both are held, so that they outlast the event even if the step ends them. */
    struct state_object *subject = NULL, *object = NULL;
    object_refer(state, &subject, resolve(&play, effect->subject, OPERAND_SUBJECT_NAME));
    object_refer(state, &object, resolve(&play, effect->object, OPERAND_OBJECT_NAME));
    play.event.subject = subject;
    play.event.object = object;
    if (effect->verb == EFFECT_MAKES_CURRENT) {
        object_refer(state, &state->current[thread_within_limit(thread)], subject);
        play.event.context = state_context(state, thread);
        object_refer(state, &play.event.context->drawable, subject ? object : NULL);
        tell(&play);
    } else if (subject || !effect->subject) {
        (source_of(&play, OPERAND_TARGET) ? fill : change)(&play);
    }
    object_refer(state, &object, NULL);
    object_refer(state, &subject, NULL);
}
