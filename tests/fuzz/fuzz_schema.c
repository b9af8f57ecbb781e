/* The input is a schema's text. */
#include <stdlib.h>

#include "reading.h"
#include "trace/schema.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct trace_error error;
    struct trace_schema *schema = trace_schema_parse((const char *)data, size, &error);
    if (!schema)
        return 0;
    size_t count;
    const struct trace_signature *signatures = trace_schema_signatures(schema, &count);
    for (size_t i = 0; i < count; i++) {
        if (!trace_schema_find(schema, signatures[i].name))
            abort();
        for (unsigned place = 0; place < signatures[i].param_count; place++)
            trace_group_name(signatures[i].params[place].group, place);
    }
    trace_schema_destroy(schema);
    return 0;
}
