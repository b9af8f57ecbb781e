#include "import/frames.h"

#include "schema/constants.h"

bool frames_need_effect(const struct effect *effect)
{
    if (effect->verb == EFFECT_CREATES)
        return effect->subject == OBJECT_DRAWABLE;
    return effect->verb == EFFECT_DELETES ? effect->subject == OBJECT_FRAMEBUFFER
                                          : effect->object == OBJECT_FRAMEBUFFER;
}

static bool shows_window(struct state *state, struct state_object *context,
                         const struct placement *call)
{
    const struct trace_signature *signature = call->signature;
    bool *has_drawn = context->data;
    if (call->function->flags & FUNCTION_PRESENTS) {
        bool shows = *has_drawn && context->drawable && !*(bool *)context->drawable->data;
        *has_drawn = false;
        return shows;
    }
    if (!context->only_compiles && (signature->call_class == TRACE_CLASS_DRAW ||
                                    call->function->flags & FUNCTION_BEGINS_PASS)) {
        const struct state_object *framebuffer =
            state_attached(context, GL_DRAW_FRAMEBUFFER, STATE_NO_INDEX);
        *has_drawn |= !framebuffer || !framebuffer->name;
    } else if (call->function->flags & FUNCTION_MAKES_PBUFFER) {
        struct state_object *pbuffer = state_named(
            state, context, OBJECT_DRAWABLE, state_number(&call->values[signature->param_count]));
        if (pbuffer)
            *(bool *)pbuffer->data = true;
    }
    return false;
}

bool frames_ends_frame(struct state *state, uint32_t thread, const struct placement *call,
                       bool has_swaps, uint64_t *surface)
{
    const struct trace_signature *signature = call->signature;
    if (signature->call_class == TRACE_CLASS_SWAP) {
        /* GLX and EGL name the surface after its display, and WGL and CGL name it first. */
        unsigned place = signature->param_count > 1 && is_of_window_system(signature);
        *surface = signature->param_count ? call->values[place].u : 0;
        return true;
    }
    struct state_object *context =
        has_swaps || call->is_foreign ? NULL : state_context(state, thread);
    if (!context || !shows_window(state, context, call))
        return false;
    *surface = context->drawable->name;
    return true;
}
