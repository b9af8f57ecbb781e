#include <stdlib.h>
#include <string.h>

#include "effect_tables.h"

static int compare_name(const void *name, const void *function)
{
    return strcmp(name, ((const struct function_effects *)function)->name);
}

const struct function_effects *effects_of(const struct trace_signature *signature)
{
    static const uint8_t no_kinds[TRACE_MAX_PARAMS + 1];
    static const struct function_effects unknown = {.name = "", .kinds = no_kinds};
    const struct function_effects *function = bsearch(
        signature->name, effect_functions, effect_function_count, sizeof *function, compare_name);
    return function && function->param_count == signature->param_count ? function : &unknown;
}

const struct effect *effects_find(const struct function_effects *function, enum effect_verb verb)
{
    for (unsigned i = 0; i < function->count; i++)
        if (function->effects[i].verb == verb)
            return &function->effects[i];
    return NULL;
}

enum tracer_event event_of(const struct trace_signature *signature)
{
    for (unsigned event = EVENT_NONE + 1; signature->event && event_shapes[event].name; event++)
        if (event_shapes[event].param_count == signature->param_count &&
            !strcmp(event_shapes[event].name, signature->name))
            return event;
    return EVENT_NONE;
}
