/* The layout of vertex arrays, as specs/arrays.py declares it. It needs no GL. */
#ifndef SCHEMA_ARRAYS_H
#define SCHEMA_ARRAYS_H

#include <stdbool.h>
#include <stdint.h>

#include "trace/schema.h"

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

/* As an index: the client's active texture unit. */
#define ARRAY_ACTIVE_UNIT UINT32_MAX

struct array_layout {
    uint32_t array; /* such as GL_COLOR_ARRAY; GL_VERTEX_ATTRIB_ARRAY_POINTER for a generic one */
    uint32_t index; /* of the attribute or the texture unit */
    int32_t size;
    uint32_t type;
    uint32_t variety;
    int32_t stride;
};

/* A command that points an array at memory. */
struct array_function {
    const char *name;
    const char *immediate;       /* how the functions that take one item begin */
    uint16_t id;                 /* in this build's schema */
    struct array_layout implied; /* what it has no parameter for */
    /* What each parameter is. The last is ARRAY_DATA; a normalized flag is ARRAY_VARIETY. */
    uint8_t fields[6];
};

/* Ends with a NULL name. */
extern const struct array_function array_functions[];

/* NULL if the signature is none of them. */
const struct array_function *array_function_of(const struct trace_signature *signature);
/* The one that sets up such an array, or NULL. */
const struct array_function *array_function_find(uint32_t array, uint32_t variety);

/* Bytes in one item; 0 for a size or a type that no array can have. */
uint32_t array_item_size(int32_t size, uint32_t type);

/* A trace stores items one after another, each padded to four bytes. */
static inline uint32_t array_stored_stride(uint32_t item_size)
{
    return (item_size + 3) & ~3U;
}

#endif
