#include "export/forms.h"

#include <string.h>

/* Functions whose unsigned bytes or text are a blob. */
static const char *const blob_takers[] = {"glBitmap", "glPathGlyphRangeNV", "glPathGlyphsNV",
                                          "glPathStringNV", NULL};

enum apitrace_tag form_of_data(const struct trace_signature *signature,
                               const struct trace_param *param)
{
    if (param->type == TRACE_TYPE_BYTES)
        return APITRACE_BLOB;
    if (param->type != TRACE_TYPE_TEXT && param->type != TRACE_TYPE_U8)
        return APITRACE_ARRAY;
    for (const char *const *name = blob_takers; *name; name++) {
        if (!strcmp(*name, signature->name))
            return APITRACE_BLOB;
    }
    return param->type == TRACE_TYPE_TEXT ? APITRACE_STRING : APITRACE_ARRAY;
}
