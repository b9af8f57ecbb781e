#include "import/render.h"

#include <inttypes.h>

/* Names repeat for each element, so without these a few bytes of file could make gigabytes. */
#define MAX_TEXT (1 << 20)
#define MAX_NAMES_SEARCHED 4096

static void render_enum(FILE *text, const struct apitrace_value *value)
{
    for (uint32_t i = 0; i < value->signature->count && i < MAX_NAMES_SEARCHED; i++) {
        if (value->signature->members[i].value == value->bits) {
            fputs(value->signature->members[i].name, text);
            return;
        }
    }
    fprintf(text, "%" PRId64, (int64_t)value->bits);
}

static void render_members(FILE *text, const struct apitrace_value *value)
{
    bool is_struct = value->tag == APITRACE_STRUCT;
    uint64_t count = is_struct ? value->signature->count : value->size;
    const struct apitrace_value *member = value + 1;
    fputc('{', text);
    for (uint64_t i = 0; i < count; i++, member = apitrace_value_next(member)) {
        fputs(i ? ", " : "", text);
        if (ftello(text) > MAX_TEXT) {
            fputs("...", text);
            break;
        }
        if (is_struct)
            fprintf(text, "%s = ", value->signature->members[i].name);
        render_value(text, member);
    }
    fputc('}', text);
}

void render_value(FILE *text, const struct apitrace_value *value)
{
    if (!value) {
        fputc('?', text);
        return;
    }
    switch (value->tag) {
    case APITRACE_NULL:
        fputs("NULL", text);
        break;
    case APITRACE_FALSE:
    case APITRACE_TRUE:
        fputs(value->bits ? "true" : "false", text);
        break;
    case APITRACE_NEGATIVE:
        fprintf(text, "%" PRId64, (int64_t)value->bits);
        break;
    case APITRACE_UNSIGNED:
        fprintf(text, "%" PRIu64, value->bits);
        break;
    case APITRACE_FLOAT:
    case APITRACE_DOUBLE:
        fprintf(text, "%.*g", value->tag == APITRACE_FLOAT ? 9 : 17, value->real);
        break;
    case APITRACE_STRING:
        fwrite(value->bytes, 1, value->size, text);
        break;
    case APITRACE_BLOB:
        fprintf(text, "blob(%" PRIu64 ")", value->size);
        break;
    case APITRACE_ENUM:
        render_enum(text, value);
        break;
    case APITRACE_ARRAY:
    case APITRACE_STRUCT:
        render_members(text, value);
        break;
    default:
        fprintf(text, "%#" PRIx64, value->bits);
    }
}
