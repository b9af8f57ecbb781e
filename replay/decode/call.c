#include "decode/call.h"

#include <string.h>

#include "gl/bindings.h"

/* A rule may read the list that it measures, so it must not see a recorded address. */
static int64_t count_without_data(const struct replay_call *call, unsigned index,
                                  const struct gl_caps *caps)
{
    const struct replay_command *command = &replay_commands[call->id];
    union replay_arg args[TRACE_MAX_PARAMS];
    memcpy(args, call->args, command->param_count * sizeof *args);
    args[index].p = NULL;
    return command->params[index].count(args, caps);
}

enum replay_flaw replay_call_check_input(const struct replay_call *call, unsigned index,
                                         const struct gl_caps *caps)
{
    const struct replay_param *param = &replay_commands[call->id].params[index];
    if (!call->args[index].p)
        return FLAW_NONE;
    struct replay_data data = replay_call_data(call, index);
    if (!data.start) {
        int64_t wanted = param->count ? count_without_data(call, index, caps) : -1;
        /* Some languages point an empty array at a small number. */
        if (wanted == 0 && gl_address_is_low(call->args[index].p))
            return FLAW_NONE;
        return wanted > 0 ? FLAW_NO_DATA : FLAW_INVALID;
    }
    int64_t count = param->count ? param->count(call->args, caps) : -1;
    if (count < 0)
        return param->treatment == TREAT_TEXT ? FLAW_NONE : FLAW_INVALID;
    size_t element =
        param->treatment == TREAT_TEXTS ? sizeof(char *) : trace_type_size(param->type);
    uint64_t needed;
    if (__builtin_mul_overflow((uint64_t)count, element, &needed) || needed > data.size)
        return FLAW_SHORT;
    return FLAW_NONE;
}
