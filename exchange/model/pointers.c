#include "model/pointers.h"

#include <string.h>

int pointers_to_indices(const struct trace_signature *signature)
{
    for (unsigned i = 0; i < signature->param_count; i++) {
        const struct trace_param *param = &signature->params[i];
        if (param->type == TRACE_TYPE_ADDRESS && param->passing == TRACE_POINTER_IN &&
            !strcmp(param->name, "indices"))
            return (int)i;
    }
    return -1;
}

int pointers_to_vertices(const struct trace_signature *signature)
{
    int last = (int)signature->param_count - 1;
    const struct trace_param *param = last >= 0 ? &signature->params[last] : NULL;
    bool is_address =
        param && param->type == TRACE_TYPE_ADDRESS && param->passing == TRACE_BY_VALUE;
    return is_address && !strcmp(param->name, "pointer") ? last : -1;
}

int pointers_to_result_room(const struct trace_signature *signature)
{
    int last = (int)signature->param_count - 1;
    bool has_room = last > 0 && signature->params[last].type == TRACE_TYPE_ADDRESS &&
                    (!strcmp(signature->name, "glSelectBuffer") ||
                     !strcmp(signature->name, "glFeedbackBuffer"));
    return has_room ? last : -1;
}
