/* The generated tables behind schema/effects.h. */
#ifndef SCHEMA_EFFECT_TABLES_H
#define SCHEMA_EFFECT_TABLES_H

#include "schema/effects.h"

/* Sorted by name. */
extern const struct function_effects effect_functions[];
extern const size_t effect_function_count;

/* By enum tracer_event. One without a name follows the last. */
extern const struct event_shape {
    const char *name;
    unsigned param_count;
} event_shapes[];

#endif
