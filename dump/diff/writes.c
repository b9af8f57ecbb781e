#include "diff/writes.h"

#include <stdlib.h>

#include "attribution/aspects.h"
#include "collections/array.h"
#include "schema/constants.h"

#define MOST_DEPTH 4
#define MOST_PENDING 256

/* The data of each state object. */
struct tracked {
    uint32_t resources[PROBE_ASPECT_COUNT];
};

struct finder {
    struct writes *writes;
    struct followed_call followed;
    uint64_t record;
    bool shows_readbacks, failed;
    /* Of the call in progress, or of those since results could last be read. */
    size_t first_input;
    uint32_t tested[2];
    struct pending {
        uint32_t resource;
        bool replaces;
    } pending[MOST_PENDING];
    size_t pending_count;
    uint32_t last_drawn;
};

enum access {
    ACCESS_READ,
    ACCESS_WRITE
};

static struct tracked *tracked_of(const struct state_object *object)
{
    return (struct tracked *)object->data;
}

static uint32_t resource_of(struct finder *finder, const struct state_object *object,
                            enum aspect aspect)
{
    struct writes *writes = finder->writes;
    bool is_window = object->kind == OBJECT_DRAWABLE;
    enum probe_aspect own = aspect == ASPECT_STENCIL              ? PROBE_STENCIL
                            : aspect == ASPECT_DEPTH && is_window ? PROBE_WINDOW_DEPTH
                                                                  : PROBE_MAIN;
    uint32_t *resource = &tracked_of(object)->resources[own];
    if (*resource)
        return *resource;
    finder->failed |= !array_reserve(&writes->resources, &writes->resource_capacity,
                                     writes->resource_count + 1, sizeof *writes->resources);
    if (finder->failed)
        return 0;
    enum probe_kind kind = is_window                        ? PROBE_WINDOW
                           : object->kind == OBJECT_BUFFER  ? PROBE_BUFFER
                           : object->kind == OBJECT_TEXTURE ? PROBE_TEXTURE
                                                            : PROBE_RENDERBUFFER;
    writes->resources[writes->resource_count] =
        (struct resource){.subject = {object->name, kind, own, object->target}};
    return *resource = (uint32_t)writes->resource_count++;
}

static struct write *add_write(struct finder *finder, uint32_t resource, uint64_t moment)
{
    struct writes *writes = finder->writes;
    const struct trace_call *call = finder->followed.call;
    finder->failed |=
        writes->count == UINT32_MAX || writes->input_count >= UINT32_MAX ||
        !array_reserve(&writes->items, &writes->capacity, writes->count + 1, sizeof *writes->items);
    if (finder->failed)
        return &writes->items[WRITE_NONE];
    writes->items[writes->count] = (struct write){
        moment,          call->no, call->frame,
        call->signature, resource, .previous = writes->resources[resource].last_write};
    writes->resources[resource].last_write = (uint32_t)writes->count;
    return &writes->items[writes->count++];
}

static bool meets_first(struct finder *finder, uint32_t resource, enum access access)
{
    uint64_t *met_at = &finder->writes->resources[resource].met_at[access];
    bool is_first = resource && *met_at != finder->record + 1;
    *met_at = finder->record + 1;
    return is_first;
}

static bool is_shown(const struct finder *finder, const struct state_event *event)
{
    return finder->shows_readbacks &&
           (event->effect->verb == EFFECT_MAPS ||
            finder->followed.call->signature->call_class == TRACE_CLASS_READBACK);
}

static void note_read(struct finder *finder, const struct state_event *event, uint32_t resource,
                      enum aspect aspect)
{
    struct writes *writes = finder->writes;
    uint32_t last = writes->resources[resource].last_write;
    bool is_tested =
        event->subject->kind == OBJECT_FRAMEBUFFER && event->effect->extent == EXTENT_POSSIBLY;
    if (is_tested) {
        finder->tested[aspect == ASPECT_STENCIL] = last;
        return;
    }
    if (!last || !meets_first(finder, resource, ACCESS_READ))
        return;
    if (is_shown(finder, event) && aspect == ASPECT_COLOR &&
        writes->resources[resource].is_computed && !writes->items[last].is_shown)
        add_write(finder, resource, PROBE_BEFORE(finder->record))->is_shown = true;
    finder->failed |= !array_reserve(&writes->inputs, &writes->input_capacity,
                                     writes->input_count + 1, sizeof *writes->inputs);
    if (!finder->failed)
        writes->inputs[writes->input_count++] = last;
}

static void note_write(struct finder *finder, uint32_t resource, bool replaces)
{
    if (meets_first(finder, resource, ACCESS_WRITE) && finder->pending_count < MOST_PENDING)
        finder->pending[finder->pending_count++] = (struct pending){resource, replaces};
}

/* Goes through containers, views and buffer textures to what holds the contents. */
static void touch(struct finder *finder, const struct state_event *event,
                  const struct state_object *object, unsigned aspects, unsigned replaced,
                  unsigned depth)
{
    if (!object || depth == MOST_DEPTH || object->kind == OBJECT_PROGRAM)
        return;
    bool is_framebuffer = object->kind == OBJECT_FRAMEBUFFER;
    if (is_framebuffer && !object->name)
        touch(finder, event, event->context->drawable, aspects, replaced, depth + 1);
    bool has_contents = object->kind == OBJECT_BUFFER || object->kind == OBJECT_TEXTURE ||
                        object->kind == OBJECT_RENDERBUFFER || object->kind == OBJECT_DRAWABLE;
    for (enum aspect aspect = ASPECT_COLOR; has_contents && aspect < ASPECT_ALL; aspect <<= 1) {
        uint32_t resource = aspects & aspect ? resource_of(finder, object, aspect) : 0;
        if (resource && event->effect->verb == EFFECT_WRITES)
            note_write(finder, resource, replaced & aspect && !object->has_many_images);
        else if (resource)
            note_read(finder, event, resource, aspect);
    }
    for (uint32_t i = 0; i < object->slots.count; i++) {
        const struct state_slot *slot = map_item(&object->slots, i);
        uint32_t point = slot->place.target;
        unsigned own = is_framebuffer ? aspects_at(point) : ASPECT_ALL;
        bool is_first = own != ASPECT_COLOR || point == GL_COLOR_ATTACHMENT0;
        touch(finder, event, slot->object, aspects & own, is_framebuffer && is_first ? replaced : 0,
              depth + 1);
    }
}

static void follow_write(struct finder *finder, const struct state_event *event)
{
    const struct followed_call *followed = &finder->followed;
    const struct state_object *subject = event->subject;
    enum effect_extent extent = event->effect->extent;
    enum trace_class call_class = followed->call->signature->call_class;
    if (subject->kind == OBJECT_FRAMEBUFFER) {
        unsigned aspects = call_class == TRACE_CLASS_DRAW
                               ? ASPECT_COLOR | aspects_tested(event->context)
                               : ASPECT_ALL;
        touch(finder, event, subject, aspects, aspects_cleared(followed, event), 0);
        return;
    }
    bool replaces = extent == EXTENT_STORAGE || extent == EXTENT_WHOLE;
    touch(finder, event, subject, ASPECT_COLOR, replaces ? ASPECT_COLOR : 0, 0);
}

static void on_event(void *user, const struct state_event *event)
{
    struct finder *finder = user;
    const struct effect *effect = event->effect;
    const struct state_object *subject = event->subject;
    if (!subject || finder->failed)
        return;
    bool is_drawn_to = subject->kind == OBJECT_FRAMEBUFFER && effect->extent == EXTENT_POSSIBLY;
    bool has_stencil =
        subject->kind == OBJECT_FRAMEBUFFER || tracked_of(subject)->resources[PROBE_STENCIL];
    if (effect->verb == EFFECT_WRITES)
        follow_write(finder, event);
    else if (effect->verb == EFFECT_READS ||
             (effect->verb == EFFECT_MAPS && is_shown(finder, event)))
        touch(finder, event, subject,
              is_drawn_to   ? aspects_tested(event->context)
              : has_stencil ? ASPECT_ALL
                            : ASPECT_COLOR,
              0, 0);
}

static void on_end(void *user, struct state_object *object)
{
    const struct finder *finder = user;
    for (size_t i = 0; object->label && object->kind != OBJECT_CONTEXT && i < PROBE_ASPECT_COUNT;
         i++)
        if (tracked_of(object)->resources[i])
            finder->writes->resources[tracked_of(object)->resources[i]].label =
                strdup(object->label);
}

static void end_call(struct finder *finder, const struct state_object *context)
{
    struct writes *writes = finder->writes;
    const struct trace_signature *signature = finder->followed.call->signature;
    bool is_draw = signature->call_class == TRACE_CLASS_DRAW;
    bool blends =
        is_draw && (may_be_on(context, GL_BLEND) || may_be_on(context, GL_COLOR_LOGIC_OP) ||
                    state_setting(context, GL_BLEND, 0, 0));
    for (size_t i = 0; i < finder->pending_count; i++) {
        uint32_t resource = finder->pending[i].resource;
        struct write *write = add_write(finder, resource, PROBE_AFTER(finder->record));
        if (finder->pending[i].replaces)
            write->previous = WRITE_NONE;
        write->first_input = (uint32_t)finder->first_input;
        write->input_count = (uint32_t)(writes->input_count - finder->first_input);
        memcpy(write->tested, finder->tested, sizeof write->tested);
        write->blends = blends;
        writes->resources[resource].is_computed |=
            signature->call_class != TRACE_CLASS_UPLOAD || write->input_count;
        if (!i && signature->timed)
            finder->last_drawn = (uint32_t)writes->count - 1;
    }
    if (!finder->pending_count)
        writes->input_count = finder->first_input;
    finder->first_input = writes->input_count;
    finder->pending_count = finder->tested[0] = finder->tested[1] = 0;
}

/* Returns whether the frame is the last that is wanted. */
static bool follow(struct finder *finder, struct trace_reader *reader, uint64_t frame)
{
    const struct trace_call *call = finder->followed.call;
    struct state *state = finder->followed.state;
    if (state_needs(state, call->signature)) {
        finder->failed |= !trace_reader_values(reader, TRACE_LOAD_READABLE,
                                               (struct trace_value *)finder->followed.values);
        if (!finder->failed)
            state_follow(state, call->thread, call->signature, finder->followed.values);
    }
    const struct state_object *context = state_context(state, call->thread);
    bool presents = call->flags & TRACE_RECORD_SWAP && !finder->shows_readbacks;
    uint32_t window =
        presents && context->drawable ? resource_of(finder, context->drawable, ASPECT_COLOR) : 0;
    if (window && call->frame == frame) {
        add_write(finder, window, PROBE_BEFORE(finder->record))->is_shown = true;
        return true;
    }
    /* The back buffer becomes undefined; and if it stays, it was found alike. */
    if (window)
        note_write(finder, window, true);
    if (!context->in_primitive && !context->open_list)
        end_call(finder, context);
    return presents && call->frame == frame;
}

bool writes_find(struct writes *writes, struct trace_reader *reader, uint64_t frame)
{
    struct trace_value values[TRACE_MAX_PARAMS + 1];
    struct finder finder = {
        .writes = writes, .followed.values = values, .shows_readbacks = frame == WRITES_READ_BACK};
    struct state_client client = {.on_event = on_event,
                                  .on_end = on_end,
                                  .user = &finder,
                                  .context_data_size = sizeof(struct tracked),
                                  .object_data_size = sizeof(struct tracked)};
    *writes = (struct writes){.items = calloc(1, sizeof *writes->items),
                              .resources = calloc(1, sizeof *writes->resources),
                              .count = 1,
                              .resource_count = 1,
                              .capacity = 1,
                              .resource_capacity = 1};
    if (!writes->items || !writes->resources || !(finder.followed.state = state_create(&client)))
        return false;
    trace_reader_seek_call(reader, 0);
    while (!finder.failed && (finder.followed.call = trace_reader_next(reader)) &&
           !follow(&finder, reader, frame))
        finder.record++;
    state_destroy(finder.followed.state);
    bool shows = false;
    for (size_t i = 1; i < writes->count; i++)
        shows |= writes->items[i].is_shown;
    if (!shows && finder.shows_readbacks && finder.last_drawn)
        writes->items[finder.last_drawn].is_shown = true;
    return !finder.failed;
}

void writes_free(struct writes *writes)
{
    for (size_t i = 1; i < writes->resource_count; i++)
        free(writes->resources[i].label);
    free(writes->items);
    free(writes->resources);
    free(writes->inputs);
    *writes = (struct writes){0};
}
