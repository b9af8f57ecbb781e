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

/* Whether a write is given bytes. The event has none of those that were not loaded. */
static inline bool state_gives_data(const struct state_event *event,
                                    const struct trace_value *values)
{
    struct effect_operand data = event->effect->operands[OPERAND_DATA];
    return data.source && values[data.value].form == TRACE_FORM_DATA;
}

/* Whether a shader's text has the word, or is a binary, which may. */
static inline bool state_may_mention(const struct state_event *event, const char *word)
{
    return event->effect->language == LANGUAGE_BINARY ||
           (event->data.bytes && memmem(event->data.bytes, event->data.size, word, strlen(word)));
}

#endif
