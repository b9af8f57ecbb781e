/* The tracer's own records that matter to an exchange with apitrace. */
#ifndef EXCHANGE_MODEL_EVENTS_H
#define EXCHANGE_MODEL_EVENTS_H

#include "trace/schema.h"

/* Each is NULL if the schema lacks it, or gives it other parameters. */
struct events {
    const struct trace_signature *client_array;
    const struct trace_signature *client_indices;
    const struct trace_signature *mapped_write;
    const struct trace_signature *drawable;
    const struct trace_signature *pixmap_pixels, *image_pixels, *null_text;
};

struct events events_find(const struct trace_schema *schema);

#endif
