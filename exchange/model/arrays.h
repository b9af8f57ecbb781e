/* The functions that point a vertex array at memory, and what each means as a @client_array. */
#ifndef EXCHANGE_MODEL_ARRAYS_H
#define EXCHANGE_MODEL_ARRAYS_H

#include "trace/reader.h"

/* The parameters of @client_array. */
enum array_field {
    ARRAY_NAME,
    ARRAY_INDEX,
    ARRAY_SIZE,
    ARRAY_TYPE,
    ARRAY_VARIETY,
    ARRAY_STRIDE,
    ARRAY_OFFSET,
    ARRAY_DATA,
    ARRAY_FIELD_COUNT
};

enum array_variety {
    ARRAY_PLAIN,
    ARRAY_NORMALIZED,
    ARRAY_INTEGER,
    ARRAY_DOUBLE
};

struct array_function {
    const char *name;
    const char *immediate; /* how the functions that take one element begin */
    uint32_t array;
    /* For a function that has no such parameter. */
    uint32_t size;
    uint32_t variety;
    /* What each parameter is. The last is ARRAY_DATA; a normalized flag is ARRAY_VARIETY. */
    uint8_t fields[6];
};

/* NULL if the signature is none of them. */
const struct array_function *array_function_of(const struct trace_signature *signature);
/* The function that sets up the array that an event describes, or NULL. */
const struct array_function *array_function_for(const struct trace_value *event);
bool array_function_is_per_texture_unit(const struct array_function *function);

/* Fills in all the event's fields but its data. */
void array_function_describe(const struct array_function *function,
                             const struct trace_value *arguments, struct trace_value *event);

#endif
