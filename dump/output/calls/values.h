/* A call's arguments and result, as a programmer would write them or as JSON. */
#ifndef DUMP_OUTPUT_CALLS_VALUES_H
#define DUMP_OUTPUT_CALLS_VALUES_H

#include "stream/out.h"
#include "trace/reader.h"

#define VALUE_NAME_CACHE 1024

struct value_name {
    const struct trace_group *group;
    uint64_t value;
    const char *text; /* NULL if the value has no name */
    size_t length;
};

/* Start zeroed, but for the first three. It serves one schema. */
struct value_printer {
    struct out *out;
    bool json;
    bool multiline; /* a text's lines each get a line */
    struct value_name names[VALUE_NAME_CACHE];
};

/* index counts the parameters, and then the result. */
void value_print(struct value_printer *printer, const struct trace_signature *signature,
                 const struct trace_value *values, unsigned index);

#endif
