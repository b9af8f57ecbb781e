/* A call's arguments by the names that the registry gives them, for what no effect declares. */
#ifndef DUMP_ATTRIBUTION_ARGUMENTS_H
#define DUMP_ATTRIBUTION_ARGUMENTS_H

#include <string.h>

#include "state/state.h"

/* The number of parameters if none has that name. */
static inline unsigned state_place_of(const struct trace_signature *signature, const char *name)
{
    unsigned place = 0;
    while (place < signature->param_count && strcmp(signature->params[place].name, name) != 0)
        place++;
    return place;
}

static inline int64_t state_argument(const struct trace_signature *signature,
                                     const struct trace_value *values, const char *name,
                                     int64_t fallback)
{
    unsigned place = state_place_of(signature, name);
    return place < signature->param_count ? (int64_t)state_number(&values[place]) : fallback;
}

#endif
