#include "model/events.h"

#include "model/arrays.h"

static const struct trace_signature *find(const struct trace_schema *schema, const char *name,
                                          unsigned param_count)
{
    const struct trace_signature *signature = trace_schema_find(schema, name);
    return signature && signature->param_count == param_count ? signature : NULL;
}

struct events events_find(const struct trace_schema *schema)
{
    return (struct events){
        .client_array = find(schema, "@client_array", ARRAY_FIELD_COUNT),
        .client_indices = find(schema, "@client_indices", 2),
        .mapped_write = find(schema, "@mapped_write", 2),
        .drawable = find(schema, "@drawable", 3),
        .pixmap_pixels = find(schema, "@pixmap_pixels", 7),
        .image_pixels = find(schema, "@image_pixels", 5),
        .null_text = find(schema, "@null_text", 1),
    };
}
