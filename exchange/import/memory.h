/* Turns the program's memory that apitrace keeps in blobs, on calls of its own making, into events.
 */
#ifndef EXCHANGE_IMPORT_MEMORY_H
#define EXCHANGE_IMPORT_MEMORY_H

#include "apitrace/call.h"
#include "model/arrays.h"
#include "trace/writer.h"

/* The calls of apitrace's own that stand in our schema beside the GL ones. They do nothing. */
extern const char memory_schema_lines[];

/* What a function's data is, if it has no place in its signature. */
struct memory_role {
    enum {
        MEMORY_NONE,
        MEMORY_ARRAY,
        MEMORY_MAPPED_WRITE,
        MEMORY_INDICES,
        MEMORY_RESULT_ROOM /* apitrace stores it before anything is in it */
    } kind;
    unsigned param;
    const struct array_function *array;
};

struct memory_role memory_role_of(const struct trace_signature *signature);

struct memory_writer {
    struct trace_writer *writer;
    const struct trace_signature *client_array, *client_indices, *mapped_write;
    struct state *state;
};

/* Writes a fitted call together with the events that carry its blobs. See record_write. */
void memory_write_call(const struct memory_writer *memory, const struct memory_role *role,
                       const struct trace_signature *signature, uint32_t thread,
                       const struct apitrace_call *call, const struct trace_value *values,
                       const uint64_t *shown);

#endif
