#include "trim/reads.h"

#include "schema/constants.h"

#define MOST_DEPTH 8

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

static void follow_clear(const struct state_event *event, unsigned aspects)
{
    const struct state_object *framebuffer = event->subject;
    if (!framebuffer->name && event->context->drawable)
        inheritance_of(event->context->drawable)->standing &= ~aspects;
    for (uint32_t i = 0; i < framebuffer->slots.count; i++) {
        const struct state_slot *slot = map_item(&framebuffer->slots, i);
        unsigned own = aspects_at(slot->place.target);
        if (!slot->object || slot->object->has_many_images ||
            (own == ASPECT_COLOR && slot->place.target != GL_COLOR_ATTACHMENT0))
            continue;
        /* An image has either colours, or depth and stencil. */
        unsigned absent = own == ASPECT_COLOR ? ASPECT_DEPTH | ASPECT_STENCIL : ASPECT_COLOR;
        inheritance_of(slot->object)->standing &= ~(aspects & own) & ~absent;
    }
}

static bool overwrites(const struct state_event *event)
{
    const struct state_image *whole = &event->subject->image;
    enum effect_extent extent = event->effect->extent;
    if (event->subject->kind != OBJECT_TEXTURE)
        return extent == EXTENT_STORAGE || extent == EXTENT_WHOLE;
    return !event->subject->has_many_images &&
           (extent == EXTENT_STORAGE ||
            (extent == EXTENT_PART && whole->width && event->image->width == whole->width &&
             event->image->height == whole->height));
}

bool reads_vertices(const struct state_event *event)
{
    return event->effect->verb == EFFECT_READS && event->subject &&
           (event->subject->kind == OBJECT_VERTEX_ARRAY ||
            event->place.target == GL_ELEMENT_ARRAY_BUFFER);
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
        mark_read(context, subject,
                  is_drawn_to ? ASPECT_COLOR | aspects_tested(context) : ASPECT_ALL, 0);
    } else if (effect->verb == EFFECT_WRITES && subject->kind == OBJECT_FRAMEBUFFER) {
        follow_clear(event, aspects_cleared(followed, event));
    } else if (effect->verb == EFFECT_WRITES && overwrites(event)) {
        inheritance_of(subject)->standing = 0;
    }
}
