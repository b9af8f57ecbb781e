#include "export/forms.h"

#include <string.h>

static const struct {
    const char *function;
    enum trace_type type;
    enum apitrace_tag tag;
} exceptions[] = {
    {"glBitmap", TRACE_TYPE_U8, APITRACE_BLOB},
    {"glPolygonStipple", TRACE_TYPE_U8, APITRACE_BLOB},
    {"glProgramStringARB", TRACE_TYPE_BYTES, APITRACE_STRING},
    {"glNamedProgramStringEXT", TRACE_TYPE_BYTES, APITRACE_STRING},
    {"glStringMarkerGREMEDY", TRACE_TYPE_BYTES, APITRACE_STRING},
    {0},
};

enum apitrace_tag form_of_data(const struct trace_signature *signature,
                               const struct trace_param *param)
{
    for (size_t i = 0; exceptions[i].function; i++) {
        if (exceptions[i].type == param->type && !strcmp(exceptions[i].function, signature->name))
            return exceptions[i].tag;
    }
    if (param->type == TRACE_TYPE_TEXT)
        return APITRACE_STRING;
    return param->type == TRACE_TYPE_BYTES ? APITRACE_BLOB : APITRACE_ARRAY;
}
