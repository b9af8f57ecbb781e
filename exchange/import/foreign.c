#include "import/foreign.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "import/render.h"

/* These keep the schema within its limits. Past them, enums show as numbers. */
#define MAX_GROUPS 1024
#define MAX_GROUP_MEMBERS 32768
#define MAX_NAME 100

static const char *const swaps[] = {"wglSwapBuffers", "wglSwapLayerBuffers", "CGLFlushDrawable",
                                    NULL};

static bool is_number(enum trace_type type)
{
    return type == TRACE_TYPE_I64 || type == TRACE_TYPE_U64 || type == TRACE_TYPE_ADDRESS;
}

static void become_text(struct foreign_type *known)
{
    known->type = TRACE_TYPE_TEXT;
    known->is_pointer = true;
    known->meaning = TRACE_MEANING_PLAIN;
    known->names = NULL;
}

static struct foreign_type type_of(const struct apitrace_value *value)
{
    switch (value->tag) {
    case APITRACE_NULL:
        return (struct foreign_type){.type = TRACE_TYPE_VOID};
    case APITRACE_FALSE:
    case APITRACE_TRUE:
        return (struct foreign_type){.type = TRACE_TYPE_I64, .meaning = TRACE_MEANING_BOOL};
    case APITRACE_NEGATIVE:
        return (struct foreign_type){.type = TRACE_TYPE_I64};
    case APITRACE_UNSIGNED:
        return (struct foreign_type){.type = value->bits >> 63 ? TRACE_TYPE_U64 : TRACE_TYPE_I64};
    case APITRACE_FLOAT:
        return (struct foreign_type){.type = TRACE_TYPE_F32};
    case APITRACE_DOUBLE:
        return (struct foreign_type){.type = TRACE_TYPE_F64};
    case APITRACE_ENUM:
        return (struct foreign_type){
            .type = TRACE_TYPE_I64, .meaning = TRACE_MEANING_ENUM, .names = value->signature};
    case APITRACE_BITMASK:
        return (struct foreign_type){
            .type = TRACE_TYPE_U64, .meaning = TRACE_MEANING_BITS, .names = value->signature};
    case APITRACE_POINTER:
        return (struct foreign_type){.type = TRACE_TYPE_ADDRESS};
    case APITRACE_BLOB:
        return (struct foreign_type){.type = TRACE_TYPE_BYTES, .is_pointer = true};
    default:
        return (struct foreign_type){.type = TRACE_TYPE_TEXT, .is_pointer = true};
    }
}

static void widen(struct foreign_type *known, struct foreign_type seen)
{
    if (seen.type == TRACE_TYPE_VOID)
        return;
    bool known_is_address = known->type == TRACE_TYPE_ADDRESS && !known->is_pointer;
    bool seen_is_address = seen.type == TRACE_TYPE_ADDRESS && !seen.is_pointer;
    if (known->type == TRACE_TYPE_VOID || (known_is_address && seen.is_pointer)) {
        seen.was_given = true;
        seen.was_missing = known->was_missing;
        *known = seen;
    } else if (known->is_pointer && seen_is_address) {
        return;
    } else if (known->is_pointer != seen.is_pointer ||
               (known->type != seen.type && !(is_number(known->type) && is_number(seen.type)))) {
        become_text(known);
    } else if (known->type != seen.type || known->meaning != seen.meaning ||
               known->names != seen.names) {
        known->type = known->type > seen.type ? known->type : seen.type;
        known->meaning = TRACE_MEANING_PLAIN;
        known->names = NULL;
    }
}

static void survey_value(struct foreign_type *known, const struct apitrace_value *value)
{
    known->was_given |= value != NULL;
    known->was_missing |= value == NULL;
    if (!value)
        return;
    if (value->tag != APITRACE_ARRAY) {
        widen(known, type_of(value));
        return;
    }
    struct foreign_type array = {0};
    for (const struct apitrace_value *element = value + 1; element < apitrace_value_next(value);
         element = apitrace_value_next(element))
        widen(&array, type_of(element));
    if (array.is_pointer)
        become_text(&array);
    if (array.type == TRACE_TYPE_VOID && (value->size || !known->is_pointer))
        array.type = TRACE_TYPE_I64;
    array.is_pointer = true;
    widen(known, array);
}

bool foreign_survey(struct map *functions, const struct apitrace_call *call)
{
    struct foreign_function *function = map_obtain(functions, call->signature->index);
    if (!function)
        return false;
    function->source = call->signature;
    for (uint32_t i = 0; i < call->signature->count && i < FOREIGN_MAX_PARAMS; i++)
        survey_value(&function->params[i], call->arguments[i]);
    if (call->signature->count > FOREIGN_MAX_PARAMS)
        become_text(&function->params[FOREIGN_MAX_PARAMS - 1]);
    if (call->returned)
        survey_value(&function->result, call->result);
    return true;
}

/* The schema takes identifiers alone. */
static void declare_name(FILE *schema, const char *name)
{
    fputs(*name ? " " : " _", schema);
    for (size_t i = 0; name[i] && i < MAX_NAME; i++)
        fputc(isascii(name[i]) && isalnum(name[i]) ? name[i] : '_', schema);
}

struct groups {
    struct map declared; /* by the address of the names */
    size_t member_count;
};

static void declare_group(struct groups *groups, const struct foreign_type *type, FILE *schema)
{
    const struct apitrace_signature *names = type->names;
    if (!names || map_find(&groups->declared, (uintptr_t)names) ||
        groups->member_count + names->count > MAX_GROUP_MEMBERS ||
        !map_add(&groups->declared, (uintptr_t)names))
        return;
    groups->member_count += names->count;
    fprintf(schema, "group apitrace_%" PRIu32 " -", groups->declared.count - 1);
    for (uint32_t i = 0; i < names->count; i++) {
        declare_name(schema, names->members[i].name);
        fprintf(schema, "=%" PRIx64, names->members[i].value);
    }
    fputc('\n', schema);
}

static void declare_type(const struct groups *groups, struct foreign_type type, FILE *schema)
{
    static const char *const type_names[TRACE_TYPE_COUNT] = {
        [TRACE_TYPE_VOID] = "address", [TRACE_TYPE_ADDRESS] = "address", [TRACE_TYPE_I64] = "i64",
        [TRACE_TYPE_U64] = "u64",      [TRACE_TYPE_F32] = "f32",         [TRACE_TYPE_F64] = "f64",
        [TRACE_TYPE_TEXT] = "text",    [TRACE_TYPE_BYTES] = "bytes"};
    if (type.was_missing && !type.is_pointer)
        become_text(&type);
    fprintf(schema, "%s%s", type.is_pointer ? "in/" : "", type_names[type.type]);
    const void *group = map_find(&groups->declared, (uintptr_t)type.names);
    if (type.meaning == TRACE_MEANING_BOOL)
        fputs(":bool", schema);
    else if (group)
        fprintf(schema, ":%s=apitrace_%" PRIu32,
                type.meaning == TRACE_MEANING_BITS ? "bits" : "enum",
                map_index(&groups->declared, group));
}

static void declare_function(struct groups *groups, const struct foreign_function *function,
                             FILE *schema)
{
    const struct apitrace_signature *source = function->source;
    for (unsigned i = 0; i < FOREIGN_MAX_PARAMS; i++)
        declare_group(groups, &function->params[i], schema);
    declare_group(groups, &function->result, schema);

    const char *const *swap = swaps;
    while (*swap && strcmp(*swap, source->name))
        swap++;
    fputs("call", schema);
    declare_name(schema, source->name);
    declare_name(schema, source->name);
    fprintf(schema, " %s - ", trace_class_name(*swap ? TRACE_CLASS_SWAP : TRACE_CLASS_STATE));
    if (function->result.was_given)
        declare_type(groups, function->result, schema);
    else
        fputs("void", schema);
    for (uint32_t i = 0; i < source->count && i < FOREIGN_MAX_PARAMS; i++) {
        declare_name(schema, source->members[i].name);
        fputc(':', schema);
        declare_type(groups, function->params[i], schema);
    }
    fputc('\n', schema);
}

void foreign_declare(const struct map *functions, FILE *schema)
{
    struct groups groups = {.declared = MAP_OF(char, MAX_GROUPS)};
    for (uint32_t i = 0; i < functions->count; i++)
        declare_function(&groups, map_item(functions, i), schema);
    map_free(&groups.declared);
}

/* Renders the first value, and any others by name. */
static bool fit_as_text(struct fitted *fitted, unsigned place,
                        const struct apitrace_value *const *values,
                        const struct apitrace_member *names, unsigned count)
{
    struct fit_room *room = &fitted->rooms[place];
    free(room->data);
    *room = (struct fit_room){0};
    FILE *text = open_memstream(&room->data, &room->capacity);
    if (!text)
        return false;
    for (unsigned i = 0; i < count; i++) {
        if (i)
            fprintf(text, ", %.*s = ", MAX_NAME, names[i].name);
        render_value(text, values[i]);
    }
    bool rendered = fclose(text) == 0;
    fitted->values[place] =
        (struct trace_value){.form = TRACE_FORM_DATA, .data = room->data, .size = room->capacity};
    return rendered;
}

static bool fit_place(struct fitted *fitted, unsigned place, const struct trace_param *param,
                      const struct apitrace_value *value)
{
    if (param->type == TRACE_TYPE_TEXT &&
        (!value || (value->tag != APITRACE_STRING && value->tag != APITRACE_NULL)))
        return fit_as_text(fitted, place, &value, NULL, 1);
    return fit_value(fitted, place, param, value, false);
}

bool foreign_fit(struct fitted *fitted, const struct trace_signature *signature,
                 const struct apitrace_call *call)
{
    unsigned count = signature->param_count, given = call->signature->count;
    for (unsigned i = 0; i < count; i++) {
        bool holds_rest = i == count - 1 && given > count;
        if (holds_rest ? !fit_as_text(fitted, i, &call->arguments[i], &call->signature->members[i],
                                      given - i)
                       : !fit_place(fitted, i, &signature->params[i], call->arguments[i]))
            return false;
    }
    return !call->returned || fit_place(fitted, count, &signature->result, call->result);
}
