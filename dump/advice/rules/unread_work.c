/*
 * Clears and draws into a framebuffer that are cleared away, or left to the end, unread. An image
 * counts as read whenever it is bound at a draw, or used through another framebuffer.
 */
#include "advice/rule.h"
#include "attribution/aspects.h"

struct own {
    bool is_blind; /* images may be read in ways that no binding shows */
    bool draws_to_window;
    bool has_side_effect; /* of the call so far */
    struct state_object *drawn_to;
};

struct image {
    uint64_t read;        /* the latest call that may have, plus one */
    uint64_t framebuffer; /* the serial of the last to write it */
    struct waste unread;  /* of a framebuffer, from here on; amount is its draws */
    uint64_t since;       /* the first of those calls */
    unsigned aspects;     /* that they wrote */
};

static struct image *image_of(const struct check *check, const struct state_object *object)
{
    return check_data(check, object);
}

/* Notes a use of what is attached. Returns whether any was read since the unread work began. */
static bool use_attachments(struct check *check, const struct state_object *framebuffer,
                            uint64_t call, bool reads, unsigned *aspects)
{
    bool was_read = false;
    for (uint32_t i = 0; i < framebuffer->slots.count; i++) {
        const struct state_slot *slot = map_item(&framebuffer->slots, i);
        if (!slot->object)
            continue;
        struct image *image = image_of(check, slot->object);
        if ((reads || image->framebuffer != framebuffer->serial) && image->read != UINT64_MAX)
            image->read = call + reads;
        image->framebuffer = framebuffer->serial;
        was_read |= image->read > image_of(check, framebuffer)->since;
        *aspects |= aspects_at(slot->place.target);
    }
    return was_read;
}

static void forget(struct check *check, const struct state_object *framebuffer)
{
    if (framebuffer && framebuffer->kind == OBJECT_FRAMEBUFFER)
        image_of(check, framebuffer)->aspects = 0;
}

static void charge(struct check *check, const struct image *work)
{
    struct waste waste = work->unread;
    waste.variant = waste.amount > 0;
    check_charge(check, waste);
}

static void write_to(struct check *check, const struct moment *now,
                     const struct state_object *framebuffer)
{
    struct own *own = check->own;
    struct image *work = image_of(check, framebuffer);
    bool clears = now->call->signature->call_class == TRACE_CLASS_CLEAR;
    int named =
        aspects_of_clear(&(struct followed_call){now->state, now->call, now->values}, framebuffer);
    unsigned present = framebuffer->name ? 0 : ASPECT_ALL;
    own->draws_to_window |= !framebuffer->name && !clears;
    if (use_attachments(check, framebuffer, now->call->no, false, &present))
        work->aspects = 0;
    if (work->aspects && named >= 0 &&
        !(work->aspects & ~((unsigned)named & aspects_clearable(now->context)))) {
        charge(check, work);
        work->aspects = 0;
    }
    if (!work->aspects)
        *work = (struct image){.since = now->call->no};
    struct waste call = waste_of(now, !clears);
    waste_add(&work->unread, &call);
    work->aspects |= present & (named >= 0 ? (unsigned)named
                                : now->call->signature->call_class == TRACE_CLASS_DRAW
                                    ? ASPECT_COLOR | aspects_tested(now->context)
                                    : ASPECT_ALL);
    if (own->has_side_effect)
        work->aspects = 0;
}

static void on_read(struct check *check, const struct moment *now,
                    const struct state_object *object)
{
    unsigned aspects = 0;
    struct image *image = image_of(check, object);
    if (object->kind == OBJECT_FRAMEBUFFER)
        use_attachments(check, object, now->call->no, true, &aspects);
    else if (image->read != UINT64_MAX)
        image->read = now->call->no + 1;
    forget(check, object);
}

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    struct own *own = check->own;
    struct state_object *subject = event->subject;
    uint32_t target = event->place.target;
    enum effect_verb verb = event->effect->verb;
    own->is_blind |= now->after_gap || target == GL_TEXTURE_RESIDENT ||
                     event->effect->subject == OBJECT_EGL_IMAGE ||
                     event->effect->subject == OBJECT_MEMORY_OBJECT;
    if (!subject)
        return;
    if (verb == EFFECT_READS) {
        on_read(check, now, subject);
    } else if (verb == EFFECT_WRITES && subject->kind == OBJECT_FRAMEBUFFER) {
        /* A display list may draw into several, and the others' work then goes unjudged. */
        if (own->drawn_to != subject)
            forget(check, own->drawn_to);
        own->drawn_to = event->effect->extent == EXTENT_DISCARDED ? NULL : subject;
    } else if (verb == EFFECT_WRITES) {
        own->has_side_effect |= target != GL_TIME_ELAPSED;
    } else if (verb == EFFECT_ATTACHES && target == GL_TEXTURE_VIEW && event->object) {
        image_of(check, subject)->read = image_of(check, event->object)->read = UINT64_MAX;
    } else if (verb != EFFECT_CREATES && !event->is_unchanged) {
        forget(check, subject);
    }
}

static void on_call(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    if (own->drawn_to && !own->is_blind)
        write_to(check, now, own->drawn_to);
    own->drawn_to = NULL;
    own->has_side_effect = false;
    /* The window is shown, or becomes another. */
    if (now->call->flags & TRACE_RECORD_SWAP || now->effects->flags & FUNCTION_PRESENTS ||
        effects_find(now->effects, EFFECT_MAKES_CURRENT))
        forget(check, state_named(now->state, now->context, OBJECT_FRAMEBUFFER, 0));
}

static void finish(struct check *check, const struct state *state)
{
    for (const struct state_object *object = state_oldest(state); object; object = object->next) {
        unsigned aspects = 0;
        const struct image *work = image_of(check, object);
        if (object->kind == OBJECT_FRAMEBUFFER && object->name && work->aspects &&
            check_is_habit(check, &work->unread) &&
            !use_attachments(check, object, UINT64_MAX - 1, false, &aspects))
            charge(check, work);
    }
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    const struct own *own = check->own;
    if (waste->variant)
        snprintf(advice, ADVICE_TEXT_ROOM,
                 "Nothing reads or shows the pass that starts with this %s, with %.0f of a frame's "
                 "draws: skip it when its result is not needed.",
                 waste->signature->name, waste_per_frame(waste, waste->amount));
    else
        snprintf(advice, ADVICE_TEXT_ROOM,
                 "Nothing draws on, reads or shows what this %s clears: leave it out.",
                 waste->signature->name);
    /* A program that shows nothing has its result in a framebuffer of its own. */
    return own->draws_to_window && !own->is_blind && check_is_habit(check, waste);
}

const struct rule rule_unread_work = {
    .kind = "unread_work",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct image),
    .verbs = VERB(CREATES) | VERB(READS) | VERB(WRITES) | VERB(ATTACHES) | VERB(SETS),
    .on_event = on_event,
    .on_call = on_call,
    .finish = finish,
    .judge = judge,
};
