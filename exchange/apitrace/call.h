/* A call as an apitrace file gives it: each value says what it is. */
#ifndef EXCHANGE_APITRACE_CALL_H
#define EXCHANGE_APITRACE_CALL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "apitrace/format.h"

#define APITRACE_MAX_ARGUMENTS 64

struct apitrace_member {
    const char *name;
    uint64_t value; /* for an enum or a bitmask */
};

/* A function and its parameters, a struct and its fields, or an enum's or a bitmask's names. */
struct apitrace_signature {
    const char *name;
    uint32_t index; /* among those of its kind, in the order that the file declares them */
    uint32_t count;
    struct apitrace_member members[];
};

/* The members of an array or a struct follow it in memory, each with its own. */
struct apitrace_value {
    uint32_t tag;  /* enum apitrace_tag; never a representation or a wide string */
    uint32_t span; /* how many values this is, with all its members */
    union {
        const struct apitrace_signature *signature; /* of an enum, a bitmask or a struct */
        uint64_t size;                              /* of a string, a blob or an array */
    };
    union {
        uint64_t bits; /* any integer or pointer, in two's complement */
        double real;
        const uint8_t *bytes;
    };
};

struct apitrace_call {
    uint64_t thread;
    const struct apitrace_signature *signature;
    bool returned;
    bool has_backtrace;
    /* One for each of the signature's members. These and the result are NULL where not given. */
    const struct apitrace_value *arguments[APITRACE_MAX_ARGUMENTS];
    const struct apitrace_value *result;
};

static inline const struct apitrace_value *apitrace_value_next(const struct apitrace_value *value)
{
    return value + value->span;
}

static inline bool apitrace_value_is_real(const struct apitrace_value *value)
{
    return value->tag == APITRACE_FLOAT || value->tag == APITRACE_DOUBLE;
}

static inline bool apitrace_value_has_bytes(const struct apitrace_value *value)
{
    return value->tag == APITRACE_STRING || value->tag == APITRACE_BLOB;
}

static inline bool apitrace_value_is_integer(const struct apitrace_value *value)
{
    return !apitrace_value_is_real(value) && !apitrace_value_has_bytes(value) &&
           value->tag != APITRACE_ARRAY && value->tag != APITRACE_STRUCT;
}

#endif
