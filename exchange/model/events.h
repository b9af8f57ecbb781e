/* The tracer's own records that have a counterpart among apitrace's fake calls. */
#ifndef EXCHANGE_MODEL_EVENTS_H
#define EXCHANGE_MODEL_EVENTS_H

#include "trace/schema.h"

/* Each is NULL if the schema lacks it, or gives it other parameters. */
struct events {
    const struct trace_signature *client_array;
    const struct trace_signature *client_indices;
    const struct trace_signature *mapped_write;
    const struct trace_signature *drawable;
};

struct events events_find(const struct trace_schema *schema);

#endif
