#include "attribution/aspects.h"

#include "attribution/arguments.h"
#include "schema/constants.h"

int64_t followed_argument(const struct followed_call *followed, const char *name)
{
    return state_argument(followed->call->signature, followed->values, name, -1);
}

unsigned aspects_at(uint32_t point)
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

static const struct state_value *setting(const struct state_object *holder, uint32_t target)
{
    return state_setting(holder, target, STATE_NO_INDEX, 0);
}

bool may_be_on(const struct state_object *context, uint32_t capability)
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

static int aspects_in_mask(int64_t bits)
{
    return (bits & GL_COLOR_BUFFER_BIT ? ASPECT_COLOR : 0) |
           (bits & GL_DEPTH_BUFFER_BIT ? ASPECT_DEPTH : 0) |
           (bits & GL_STENCIL_BUFFER_BIT ? ASPECT_STENCIL : 0);
}

unsigned aspects_clearable(const struct state_object *context)
{
    if (may_be_on(context, GL_SCISSOR_TEST) || may_be_on(context, GL_RASTERIZER_DISCARD) ||
        state_attached(context, GL_QUERY_WAIT, STATE_NO_INDEX))
        return 0;
    return (is_unmasked(context, GL_COLOR_WRITEMASK, 4, 1) ? ASPECT_COLOR : 0) |
           (is_unmasked(context, GL_DEPTH_WRITEMASK, 1, 1) ? ASPECT_DEPTH : 0) |
           (is_unmasked(context, GL_STENCIL_WRITEMASK, 1, UINT8_MAX) ? ASPECT_STENCIL : 0);
}

static unsigned count_colors(const struct state_object *framebuffer)
{
    unsigned colors = !framebuffer->name;
    for (uint32_t i = 0; i < framebuffer->slots.count; i++) {
        const struct state_slot *slot = map_item(&framebuffer->slots, i);
        colors += slot->object && aspects_at(slot->place.target) == ASPECT_COLOR;
    }
    return colors;
}

int aspects_of_clear(const struct followed_call *followed, const struct state_object *framebuffer)
{
    if (followed->call->signature->call_class != TRACE_CLASS_CLEAR)
        return -1;
    int64_t bits = followed_argument(followed, "mask");
    if (bits >= 0)
        return aspects_in_mask(bits);
    if (followed_argument(followed, "drawbuffer"))
        return -1;
    switch (followed_argument(followed, "buffer")) {
    case GL_COLOR:
        return count_colors(framebuffer) == 1 ? ASPECT_COLOR : -1;
    case GL_DEPTH:
        return ASPECT_DEPTH;
    case GL_STENCIL:
        return ASPECT_STENCIL;
    case GL_DEPTH_STENCIL:
        return ASPECT_DEPTH | ASPECT_STENCIL;
    default:
        return -1;
    }
}

unsigned aspects_cleared(const struct followed_call *followed, const struct state_event *event)
{
    int named = aspects_of_clear(followed, event->subject);
    if (named < 0)
        return 0;
    const struct state_value *buffer = setting(event->subject, GL_DRAW_BUFFER);
    bool draws_to_first = !buffer || (buffer->hash && buffer->numbers[0] == GL_BACK);
    return (unsigned)named & aspects_clearable(event->context) &
           (draws_to_first ? ASPECT_ALL : ASPECT_DEPTH | ASPECT_STENCIL);
}

unsigned aspects_tested(const struct state_object *context)
{
    return (may_be_on(context, GL_DEPTH_TEST) ? ASPECT_DEPTH : 0) |
           (may_be_on(context, GL_STENCIL_TEST) ? ASPECT_STENCIL : 0);
}
