/* Objects from one call site whose number, or whose storage, grows without end. */
#include "advice/growth.h"
#include "advice/rule.h"
#include "summary/measured.h"

#define MOST_ORIGINS 1024
/* So that a million objects' sizes can be summed. */
#define MOST_SIZE 1e12

static const char *const nouns[] = {[OBJECT_BUFFER] = "buffers",
                                    [OBJECT_TEXTURE] = "textures",
                                    [OBJECT_RENDERBUFFER] = "renderbuffers",
                                    [OBJECT_SAMPLER] = "samplers",
                                    [OBJECT_PROGRAM] = "shaders or programs",
                                    [OBJECT_LIST] = "display lists",
                                    [OBJECT_SYNC] = "fences",
                                    [OBJECT_FRAMEBUFFER] = "framebuffers",
                                    [OBJECT_VERTEX_ARRAY] = "vertex arrays",
                                    [OBJECT_QUERY] = "queries",
                                    [OBJECT_PIPELINE] = "program pipelines",
                                    [OBJECT_TRANSFORM_FEEDBACK] = "transform feedback objects"};

struct origin {
    uint64_t site;
    enum object_kind kind;
    int64_t live, size, cost_ns; /* of the objects that are alive; bytes, or an image's texels */
    struct growth objects, storage;
    int64_t cost_at_highest_ns;
    struct waste made, resized; /* after its first frame */
};

struct own {
    struct origin origins[MOST_ORIGINS];
    size_t count;
};

struct object {
    struct origin *origin;
    int64_t size, cost_ns;
};

static struct origin *origin_of(struct own *own, uint64_t site, enum object_kind kind)
{
    struct origin *origin = own->origins;
    while (origin < own->origins + own->count && (origin->site != site || origin->kind != kind))
        origin++;
    if (origin == own->origins + MOST_ORIGINS)
        return NULL;
    if (origin == own->origins + own->count) {
        *origin = (struct origin){.site = site, .kind = kind};
        own->count++;
    }
    return origin;
}

static int64_t size_of(const struct state_event *event)
{
    double size = event->subject->kind == OBJECT_BUFFER
                      ? (double)event->operands[OPERAND_SIZE]
                      : (double)event->image->width * event->image->height * event->image->depth;
    return size > 0 && size < MOST_SIZE ? (int64_t)size : 0;
}

static void on_event(struct check *check, const struct moment *now, const struct state_event *event)
{
    const struct state_object *subject = event->subject;
    bool stores = event->effect->extent == EXTENT_STORAGE && !event->operands[OPERAND_LEVEL];
    if (!subject || (event->effect->verb == EFFECT_WRITES && !stores) ||
        subject->kind >= sizeof nouns / sizeof *nouns || !nouns[subject->kind])
        return;
    struct object *object = check_data(check, subject);
    struct waste call = waste_of(now, 0);
    if (!object->origin) {
        if (!(object->origin = origin_of(check->own, now->call->site, subject->kind)))
            return;
        object->origin->live++;
        if (object->origin->objects.frames)
            waste_add(&object->origin->made, &call);
    }
    struct origin *origin = object->origin;
    if (stores) {
        int64_t size = size_of(event);
        if (object->size && size > object->size)
            waste_add(&origin->resized, &call);
        origin->size += size - object->size;
        object->size = size;
    }
    /* An object costs what its storage did, or else its share of the call that made it. */
    int64_t cost_ns =
        now->cost_ns / (stores ? 1 : (int64_t)fmax(1, (double)moment_argument(now, "n", 1)));
    cost_ns = origin->objects.frames && cost_ns > 0 && cost_ns < (int64_t)MOST_SIZE ? cost_ns : 0;
    origin->cost_ns += cost_ns - object->cost_ns;
    object->cost_ns = cost_ns;
}

static void on_end(struct check *check, struct state_object *ended)
{
    const struct object *object = check_data(check, ended);
    if (!object->origin)
        return;
    object->origin->live--;
    object->origin->size -= object->size;
    object->origin->cost_ns -= object->cost_ns;
}

static void on_frame(struct check *check, const struct moment *now)
{
    struct own *own = check->own;
    for (size_t i = 0; now->in_range && i < own->count; i++) {
        struct origin *origin = &own->origins[i];
        if (growth_add(&origin->objects, origin->live))
            origin->cost_at_highest_ns = origin->cost_ns;
        growth_add(&origin->storage, origin->size);
    }
}

static void finish(struct check *check, const struct state *state)
{
    (void)state;
    struct own *own = check->own;
    for (const struct origin *origin = own->origins; origin < own->origins + own->count; origin++) {
        bool leaks = growth_is_endless(&origin->objects, check->frames);
        struct waste waste = leaks ? origin->made : origin->resized;
        if (leaks) {
            waste.count = origin->objects.highest - origin->objects.first;
            waste.frames = origin->objects.rises;
            waste.cost_ns = waste.cost_ns < 0 ? TRACE_UNMEASURED : origin->cost_at_highest_ns;
        }
        waste.amount = origin->storage.highest - origin->storage.first;
        waste.variant = (uint16_t)(2 * origin->kind + leaks);
        if (leaks || growth_is_endless(&origin->storage, check->frames))
            check_charge(check, waste);
    }
}

static bool judge(const struct check *check, const struct waste *waste, char *advice)
{
    enum object_kind kind = waste->variant / 2;
    char size[2 * NUMBER_ROOM] = "";
    if (kind == OBJECT_BUFFER)
        snprintf(size, sizeof size, "%s", number_as_bytes(waste->amount).text);
    else
        snprintf(size, sizeof size, "%s texels", number_as_count(waste->amount).text);
    if (waste->variant % 2)
        snprintf(advice, ADVICE_TEXT_ROOM,
                 "%s %s%s%s pile up in %s frames, and still do at the end: delete each when it is "
                 "done with, or use it again.",
                 number_as_count(waste->count).text, nouns[kind], waste->amount ? " with " : "",
                 waste->amount ? size : "", number_as_count(check->frames).text);
    else
        snprintf(advice, ADVICE_TEXT_ROOM,
                 "%s makes %s grow by %s in %s frames, and they still do at the end: drop what is "
                 "no longer needed.",
                 waste->signature->name, nouns[kind], size, number_as_count(check->frames).text);
    return true;
}

const struct rule rule_leak = {
    .kind = "leak",
    .own_size = sizeof(struct own),
    .object_size = sizeof(struct object),
    .verbs = VERB(CREATES) | VERB(WRITES),
    .on_event = on_event,
    .on_frame = on_frame,
    .on_end = on_end,
    .finish = finish,
    .judge = judge,
};
