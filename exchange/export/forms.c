#include "export/forms.h"

#include "schema/effects.h"

enum apitrace_tag form_of_data(const struct trace_signature *signature,
                               const struct trace_param *param)
{
    if (param->type == TRACE_TYPE_BYTES)
        return APITRACE_BLOB;
    if (param->type != TRACE_TYPE_TEXT && param->type != TRACE_TYPE_U8)
        return APITRACE_ARRAY;
    if (effects_of(signature)->flags & FUNCTION_TAKES_RAW_BYTES)
        return APITRACE_BLOB;
    return param->type == TRACE_TYPE_TEXT ? APITRACE_STRING : APITRACE_ARRAY;
}
