#include "model/events.h"

#include <string.h>

#include "model/arrays.h"

static const struct trace_signature *find(const struct trace_schema *schema, const char *name,
                                          unsigned param_count)
{
    const struct trace_signature *signature = trace_schema_find(schema, name);
    return signature && signature->param_count == param_count ? signature : NULL;
}

struct events events_find(const struct trace_schema *schema)
{
    return (struct events){
        .client_array = find(schema, "@client_array", ARRAY_FIELD_COUNT),
        .client_indices = find(schema, "@client_indices", 2),
        .mapped_write = find(schema, "@mapped_write", 2),
        .drawable = find(schema, "@drawable", 3),
    };
}

int events_client_indices_param(const struct trace_signature *signature)
{
    for (unsigned i = 0; i < signature->param_count; i++) {
        const struct trace_param *param = &signature->params[i];
        if (param->type == TRACE_TYPE_ADDRESS && param->passing == TRACE_POINTER_IN &&
            !strcmp(param->name, "indices"))
            return (int)i;
    }
    return -1;
}
