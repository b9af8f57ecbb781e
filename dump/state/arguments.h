/* A record's values, read safely whatever types the trace's own schema gives them. */
#ifndef DUMP_STATE_ARGUMENTS_H
#define DUMP_STATE_ARGUMENTS_H

#include "trace/reader.h"

struct arguments {
    const struct trace_call *call;
    struct trace_value values[TRACE_MAX_PARAMS + 1];
};

struct text {
    const char *bytes; /* NULL if there is none */
    size_t size;
};

/* call is the reader's latest record. False is damage. */
bool arguments_load(struct arguments *arguments, struct trace_reader *reader,
                    const struct trace_call *call, enum trace_load load);

/* A scalar or an address; else 0. */
uint64_t arguments_number(const struct arguments *arguments, unsigned index);
uint64_t arguments_result(const struct arguments *arguments);
/* Whether the call returned, and its result is not 0. One without a result always has. */
bool arguments_succeeded(const struct arguments *arguments);
/* An array of object names. */
const uint32_t *arguments_names(const struct arguments *arguments, unsigned index, size_t *count);
/* One text, or bytes. */
struct text arguments_text(const struct arguments *arguments, unsigned index);
/* The same, or several texts as one, in a copy that the caller frees; NULL if there is none. */
char *arguments_join(const struct arguments *arguments, unsigned index, size_t *size);

#endif
