#include "play/pointers.h"

#include <stdlib.h>

#include "gl/bindings.h"
#include "state/context.h"

/* For an output whose size the specs cannot tell, such as that of an unknown glGet. */
#define LEAST_OUTPUT_BYTES ((size_t)1 << 18)
#define MOST_OUTPUT_BYTES ((uint64_t)1 << 35)

bool replay_flaw_report(struct replay *replay, enum replay_flaw flaw)
{
    switch (flaw) {
    case FLAW_NONE:
        return true;
    case FLAW_UNKNOWN:
        return replay_problem(replay, PROBLEM_SKIPPED, "tracereplay does not know this function");
    case FLAW_SHAPE:
        return replay_problem(replay, PROBLEM_SKIPPED,
                              "the trace gives this function other parameters than it has");
    case FLAW_SHORT:
        return replay_problem(replay, PROBLEM_SKIPPED, "an array is shorter than its count");
    case FLAW_NO_DATA:
        return replay_problem(replay, PROBLEM_SKIPPED,
                              "the trace lacks the data behind one of its pointers");
    case FLAW_INVALID:
        return replay_problem(replay, PROBLEM_WARNING,
                              "left out, since its arguments are invalid or unknown");
    default:
        return false;
    }
}

bool replay_pointers_are_offsets(struct replay *replay)
{
    uint32_t need = replay->call->needs & NEEDS_BUFFERS;
    enum gl_binding binding = need == NEEDS_ARRAY_BUFFER ? GL_BINDING_ARRAY : GL_BINDING_ELEMENT;
    if ((replay->active_needs & need) && !gl_bound_buffer(&replay->context->caps, binding))
        return false;
    replay->active_needs &= ~need;
    return true;
}

void replay_pointers_recheck(struct replay *replay)
{
    replay->active_needs |= NEEDS_BUFFERS;
}

static bool is_offset(const struct replay *replay, const struct replay_param *param)
{
    return param->binding != REPLAY_NO_INDEX &&
           gl_bound_buffer(&replay->context->caps, param->binding);
}

static enum replay_flaw check_input(struct replay *replay, const struct replay_param *param,
                                    unsigned index)
{
    const struct replay_call *call = replay->call;
    if (param->binding != REPLAY_NO_INDEX && !replay_call_data(call, index).start) {
        const void *address = call->args[index].p;
        if ((!address && param->binding == GL_BINDING_UNPACK) || is_offset(replay, param))
            return FLAW_NONE;
        if (gl_address_is_low(address))
            return address && !replay_call_check_input(call, index, &replay->context->caps)
                       ? FLAW_NONE
                       : FLAW_INVALID;
    }
    return replay_call_check_input(call, index, &replay->context->caps);
}

/* Untouched pages cost nothing, so a count far above what is written does no harm. */
static void *reserve(struct replay_buffer *buffer, size_t size)
{
    if (size > buffer->capacity) {
        free(buffer->bytes);
        buffer->bytes = calloc(1, size);
        buffer->capacity = buffer->bytes ? size : 0;
    }
    return buffer->bytes;
}

static bool give_room(struct replay *replay, const struct replay_param *param, unsigned index)
{
    if (is_offset(replay, param) || (!replay->args[index].p && param->binding == REPLAY_NO_INDEX))
        return true;
    int64_t count = param->count ? param->count(replay->args, &replay->context->caps) : -1;
    /* To Mesa, the highest room means no limit. */
    if (count < 0 && param->room != REPLAY_NO_INDEX && replay->args[param->room].u < INT32_MAX)
        count = (int64_t)replay->args[param->room].u;
    if (count < 0 && param->type == TRACE_TYPE_BYTES)
        return replay_flaw_report(replay, FLAW_INVALID);
    size_t recorded = replay_call_data(replay->call, index).size;
    uint64_t size = count < 0 ? 0 : (uint64_t)count;
    if (size <= MOST_OUTPUT_BYTES)
        size *= trace_type_size(param->type);
    size = size > recorded ? size : recorded;
    if (size > MOST_OUTPUT_BYTES ||
        !(replay->args[index].p = reserve(&replay->outputs[index], size + LEAST_OUTPUT_BYTES)))
        return replay_problem(replay, PROBLEM_SKIPPED, "its output does not fit in memory");
    if (param->creates)
        memset(replay->args[index].p, 0, recorded);
    return true;
}

/* To leave out a question changes no picture. */
static bool refuse_foreign(struct replay *replay)
{
    bool only_asks = replay_commands[replay->call->id].only_asks;
    return replay_problem(replay, only_asks ? PROBLEM_WARNING : PROBLEM_SKIPPED,
                          "left out, since it takes an address that means nothing in a replay");
}

static bool prepare(struct replay *replay, const struct replay_param *param, unsigned index)
{
    union replay_arg *arg = &replay->args[index];
    switch (param->treatment) {
    case TREAT_FOREIGN:
        return !arg->p || refuse_foreign(replay);
    case TREAT_VERTEX:
        return replay_on_other_pointer(replay, arg);
    case TREAT_VALUE:
        return true;
    default:
        return param->passing == TRACE_POINTER_OUT
                   ? give_room(replay, param, index)
                   : replay_flaw_report(replay, check_input(replay, param, index));
    }
}

bool replay_pointers_prepare(struct replay *replay, const struct replay_command *command)
{
    for (unsigned i = 0; i < command->param_count; i++)
        if (command->params[i].needs_context && !prepare(replay, &command->params[i], i))
            return false;
    return true;
}
