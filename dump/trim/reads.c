#include "trim/reads.h"

#include "schema/constants.h"

#define MOST_DEPTH 8

int64_t followed_argument(const struct followed_call *followed, const char *name)
{
    const struct trace_signature *signature = followed->call->signature;
    for (unsigned i = 0; i < signature->param_count; i++)
        if (!strcmp(signature->params[i].name, name))
            return (int64_t)state_number(&followed->values[i]);
    return -1;
}

static unsigned aspects_at(uint32_t point)
{
    switch (point) {
    case GL_DEPTH_ATTACHMENT:
        return ASPECT_DEPTH;
    case GL_STENCIL_ATTACHMENT:
        return ASPECT_STENCIL;
    case GL_DEPTH_STENCIL_ATTACHMENT:
        return ASPECT_DEPTH | ASPECT_STENCIL;
    default:
        return ASPECT_COLOR;
    }
}

static void mark_read(const struct state_object *context, const struct state_object *object,
                      unsigned aspects, unsigned depth)
{
    if (!object || depth == MOST_DEPTH)
        return;
    bool is_framebuffer = object->kind == OBJECT_FRAMEBUFFER;
    if (is_framebuffer && !object->name)
        mark_read(context, context->drawable, aspects, depth + 1);
    inheritance_of(object)->read |= inheritance_of(object)->standing & aspects;
    if (object->kind == OBJECT_PROGRAM)
        return;
    for (uint32_t i = 0; i < object->slots.count; i++) {
        const struct state_slot *slot = map_item(&object->slots, i);
        mark_read(context, slot->object,
                  is_framebuffer ? aspects & aspects_at(slot->place.target) : ASPECT_ALL,
                  depth + 1);
    }
}

void reads_follow_frame(const struct state_object *context)
{
    mark_read(context, context->drawable, ASPECT_COLOR, 0);
}

static const struct state_value *setting(const struct state_object *holder, uint32_t target)
{
    return state_setting(holder, target, STATE_NO_INDEX, 0);
}

static bool may_be_on(const struct state_object *context, uint32_t capability)
{
    const struct state_value *value = setting(context, capability);
    return value && (!value->hash || value->numbers[0]);
}

static bool is_unmasked(const struct state_object *context, uint32_t mask, unsigned count,
                        int32_t bits)
{
    const struct state_value *value = setting(context, mask);
    for (unsigned i = 0; value && i < count; i++)
        if (!value->hash || (value->numbers[i] & bits) != bits)
            return false;
    return true;
}

/* 0 for a call that is no plain clear of the framebuffer. */
static unsigned cleared_aspects(const struct followed_call *followed,
                                const struct state_event *event)
{
    const struct state_object *context = event->context;
    int64_t bits = followed->call->signature->call_class == TRACE_CLASS_CLEAR
                       ? followed_argument(followed, "mask")
                       : -1;
    if (bits < 0 || may_be_on(context, GL_SCISSOR_TEST) ||
        may_be_on(context, GL_RASTERIZER_DISCARD) || state_attached(context, GL_QUERY_WAIT, 0))
        return 0;
    const struct state_value *buffer = setting(event->subject, GL_DRAW_BUFFER);
    bool draws_to_first = !buffer || (buffer->hash && buffer->numbers[0] == GL_BACK);
    return (bits & GL_COLOR_BUFFER_BIT && draws_to_first &&
                    is_unmasked(context, GL_COLOR_WRITEMASK, 4, 1)
                ? ASPECT_COLOR
                : 0) |
           (bits & GL_DEPTH_BUFFER_BIT && is_unmasked(context, GL_DEPTH_WRITEMASK, 1, 1)
                ? ASPECT_DEPTH
                : 0) |
           (bits & GL_STENCIL_BUFFER_BIT && is_unmasked(context, GL_STENCIL_WRITEMASK, 1, UINT8_MAX)
                ? ASPECT_STENCIL
                : 0);
}

static void follow_clear(const struct state_event *event, unsigned aspects)
{
    const struct state_object *framebuffer = event->subject;
    if (!framebuffer->name && event->context->drawable)
        inheritance_of(event->context->drawable)->standing &= ~aspects;
    for (uint32_t i = 0; i < framebuffer->slots.count; i++) {
        const struct state_slot *slot = map_item(&framebuffer->slots, i);
        unsigned own = aspects_at(slot->place.target);
        if (!slot->object || inheritance_of(slot->object)->images > 1 ||
            (own == ASPECT_COLOR && slot->place.target != GL_COLOR_ATTACHMENT0))
            continue;
        /* An image has either colours, or depth and stencil. */
        unsigned absent = own == ASPECT_COLOR ? ASPECT_DEPTH | ASPECT_STENCIL : ASPECT_COLOR;
        inheritance_of(slot->object)->standing &= ~(aspects & own) & ~absent;
    }
}

static bool overwrites(const struct followed_call *followed, const struct state_event *event)
{
    const struct inheritance *inherited = inheritance_of(event->subject);
    enum effect_extent extent = event->effect->extent;
    if (event->subject->kind != OBJECT_TEXTURE)
        return extent == EXTENT_STORAGE || extent == EXTENT_WHOLE;
    return inherited->images == 1 && !event->operands[OPERAND_LEVEL] &&
           (extent == EXTENT_STORAGE ||
            (extent == EXTENT_PART && followed_argument(followed, "width") == inherited->width &&
             followed_argument(followed, "height") == inherited->height));
}

void reads_follow(const struct followed_call *followed, const struct state_event *event)
{
    const struct effect *effect = event->effect;
    const struct state_object *subject = event->subject, *context = event->context;
    if (!subject)
        return;
    if (effect->verb == EFFECT_PRESENTS) {
        mark_read(context, subject, ASPECT_COLOR, 0);
    } else if (effect->verb == EFFECT_READS) {
        bool is_drawn_to = subject->kind == OBJECT_FRAMEBUFFER && effect->extent == EXTENT_POSSIBLY;
        unsigned tested = (may_be_on(context, GL_DEPTH_TEST) ? ASPECT_DEPTH : 0) |
                          (may_be_on(context, GL_STENCIL_TEST) ? ASPECT_STENCIL : 0);
        mark_read(context, subject, is_drawn_to ? ASPECT_COLOR | tested : ASPECT_ALL, 0);
    } else if (effect->verb == EFFECT_WRITES && subject->kind == OBJECT_FRAMEBUFFER) {
        follow_clear(event, cleared_aspects(followed, event));
    } else if (effect->verb == EFFECT_WRITES && overwrites(followed, event)) {
        inheritance_of(subject)->standing = 0;
    }
}
