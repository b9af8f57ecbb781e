#include "attribution/targets.h"

#include <inttypes.h>
#include <stdlib.h>

#include "collections/hash.h"
#include "collections/names.h"
#include "schema/constants.h"
#include "state/state.h"

#define MOST_TARGETS 16384
#define MOST_FORMATS 1024
#define MOST_LEVELS 31

/* The data of an object. */
struct data {
    const char *format; /* NULL if it has no storage */
    /* Of a framebuffer. */
    uint8_t levels[TARGET_FORMATS]; /* by point_at */
    uint32_t target;
    uint64_t generation;
};

struct targets {
    struct state *state;
    struct map all;
    struct map windows; /* struct state_image, by handle */
    struct names formats;
    uint64_t generation; /* rises when any framebuffer may have changed */
    const struct trace_signature *signature;
    const struct trace_value *values;
};

static struct data *data_of(const struct state_object *object)
{
    return object->data;
}

static bool wants(const struct effect *effect, uint32_t target)
{
    const uint64_t kinds =
        1ULL << OBJECT_FRAMEBUFFER | 1ULL << OBJECT_TEXTURE | 1ULL << OBJECT_RENDERBUFFER;
    (void)target;
    switch (effect->verb) {
    case EFFECT_SETS:
        return effect->operands[OPERAND_TARGET].value == GL_ACTIVE_TEXTURE;
    case EFFECT_BINDS:
        return object_kind_in(effect->object, kinds);
    case EFFECT_WRITES:
        return effect->extent == EXTENT_STORAGE && object_kind_in(effect->subject, kinds);
    case EFFECT_ATTACHES:
    case EFFECT_CREATES:
    case EFFECT_DELETES:
        return object_kind_in(effect->subject, kinds);
    default:
        return effect->scope == SCOPE_ATTRIBUTES;
    }
}

static const char *name_format(struct targets *targets)
{
    const struct trace_signature *signature = targets->signature;
    int place = effects_place(effects_of(signature), ARGUMENT_INTERNAL_FORMAT);
    if (place < 0)
        return NULL;
    uint64_t format = state_number(&targets->values[place]);
    const struct trace_group *group = signature->params[place].group;
    const char *name = group ? trace_group_name(group, format) : NULL;
    return names_text(&targets->formats,
                      name ? names_format(&targets->formats, "%.64s", name)
                           : names_format(&targets->formats, "0x%" PRIx64, format));
}

static uint32_t point_at(uint32_t index)
{
    return index == TARGET_FORMATS - 1   ? GL_STENCIL_ATTACHMENT
           : index == TARGET_FORMATS - 2 ? GL_DEPTH_ATTACHMENT
                                         : GL_COLOR_ATTACHMENT0 + index;
}

static void note_level(const struct targets *targets, const struct state_event *event)
{
    int64_t level =
        state_given(effects_of(targets->signature), targets->values, ARGUMENT_ATTACHED_LEVEL, 0);
    for (uint32_t i = 0; i < TARGET_FORMATS; i++)
        if (point_at(i) == event->place.target)
            data_of(event->subject)->levels[i] = level & MOST_LEVELS;
}

static void on_event(void *user, const struct state_event *event)
{
    struct targets *targets = user;
    enum effect_verb verb = event->effect->verb;
    if (verb == EFFECT_WRITES && event->subject && !event->operands[OPERAND_LEVEL])
        data_of(event->subject)->format = name_format(targets);
    else if (verb == EFFECT_ATTACHES && event->subject->kind == OBJECT_FRAMEBUFFER)
        note_level(targets, event);
    targets->generation +=
        verb == EFFECT_WRITES || verb == EFFECT_ATTACHES || verb == EFFECT_DELETES;
}

struct targets *targets_create(void)
{
    struct targets *targets = malloc(sizeof *targets);
    if (!targets)
        return NULL;
    struct state_client client = {
        wants, on_event, NULL, targets, sizeof(struct data), sizeof(struct data)};
    *targets = (struct targets){state_create(&client), MAP_OF(struct target, MOST_TARGETS),
                                MAP_OF(struct state_image, MOST_TARGETS),
                                NAMES_OF(MOST_FORMATS, SIZE_MAX), .generation = 1};
    if (targets->state)
        return targets;
    free(targets);
    return NULL;
}

void targets_destroy(struct targets *targets)
{
    if (!targets)
        return;
    state_destroy(targets->state);
    map_free(&targets->all);
    map_free(&targets->windows);
    names_free(&targets->formats);
    free(targets);
}

bool targets_need(struct targets *targets, const struct trace_signature *signature)
{
    return event_of(signature) == EVENT_DRAWABLE || state_needs(targets->state, signature);
}

void targets_follow(struct targets *targets, struct trace_reader *reader,
                    const struct trace_call *call)
{
    const struct trace_signature *signature = call->signature;
    bool sizes_window = signature->event && event_of(signature) == EVENT_DRAWABLE;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    if (!trace_reader_values(reader, TRACE_LOAD_READABLE, values))
        return;
    targets->signature = signature;
    targets->values = values;
    state_follow(targets->state, call->thread, signature, values);
    /* This may come before the call that first names the drawable. */
    struct state_image *window =
        sizes_window ? map_obtain(&targets->windows, state_number(&values[0])) : NULL;
    if (window) {
        window->width = (int32_t)state_number(&values[1]);
        window->height = (int32_t)state_number(&values[2]);
        targets->generation++;
    }
    targets->values = NULL;
}

/* GL draws into the part that all attachments have. */
static void add_size(struct target *target, const struct state_image *image, unsigned level)
{
    if (image->width <= 0 || image->height <= 0)
        return;
    int64_t width = image->width >> level ? image->width >> level : 1;
    int64_t height = image->height >> level ? image->height >> level : 1;
    target->width = target->width < 0 || width < target->width ? width : target->width;
    target->height = target->height < 0 || height < target->height ? height : target->height;
    target->samples = image->samples;
}

static void add_attachments(struct target *target, const struct state_object *framebuffer)
{
    const struct state_object *last = NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < TARGET_FORMATS; i++) {
        uint32_t point = point_at(i);
        const struct state_object *attached = state_attached(framebuffer, point, STATE_NO_INDEX);
        if (!attached || (point == GL_STENCIL_ATTACHMENT && attached == last))
            continue;
        last = attached;
        add_size(target, &attached->image, data_of(framebuffer)->levels[i]);
        if (data_of(attached)->format)
            target->formats[count++] = data_of(attached)->format;
    }
}

uint32_t targets_current(struct targets *targets, uint32_t thread)
{
    struct state_object *context = state_context(targets->state, thread);
    const struct state_object *framebuffer = state_bound(
        targets->state, context, OBJECT_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, STATE_NO_INDEX);
    if (!framebuffer || (!framebuffer->name && !context->drawable))
        return 0;
    struct data *known = data_of(framebuffer->name ? framebuffer : context->drawable);
    if (known->generation == targets->generation)
        return known->target;
    struct target target = {TRACE_UNMEASURED, TRACE_UNMEASURED, 0, {0}};
    if (framebuffer->name) {
        add_attachments(&target, framebuffer);
    } else {
        const struct state_image *window = map_find(&targets->windows, context->drawable->name);
        if (window)
            add_size(&target, window, 0);
        target.formats[0] = "window";
    }
    struct target *kept = map_obtain(&targets->all, hash_bytes(&target, sizeof target, 0));
    if (kept)
        *kept = target;
    known->generation = targets->generation;
    return known->target = kept ? map_index(&targets->all, kept) + 1 : 0;
}

const struct target *targets_at(const struct targets *targets, uint32_t number)
{
    return map_item(&targets->all, number - 1);
}
