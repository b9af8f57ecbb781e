#include "reproducer/calls.h"

#include "reproducer/data.h"
#include "reproducer/literals.h"
#include "reproducer/memory.h"
#include "reproducer/variables.h"

#define LONGEST_INLINE_ARRAY 16
#define TYPES_ROOM (TRACE_MAX_PARAMS * 16)
/* For an output whose size the trace does not tell. */
#define UNKNOWN_OUTPUT_BYTES ((uint64_t)1 << 26)
#define FENCE_PATIENCE_NS 60000000000U

void calls_declare(struct draft *draft, const char *name, const char *result, const char *types)
{
    if (draft_is_first(draft, name, 0))
        fprintf(draft->sections[SECTION_FUNCTIONS], "#define %s GL(%s, %s, %s)\n", name, result,
                name, types);
}

void calls_bind_array_buffer(struct draft *draft, uint64_t name)
{
    calls_declare(draft, "glBindBuffer", "void", "GLuint, GLuint");
    fputs("    glBindBuffer(GL_ARRAY_BUFFER, ", draft->calls);
    if (!variable_put(draft, OBJECT_BUFFER, name))
        fprintf(draft->calls, "%" PRIu64, name);
    fputs(");\n", draft->calls);
}

void calls_finish(struct draft *draft)
{
    calls_declare(draft, "glFinish", "void", "void");
    fputs("    glFinish();\n", draft->calls);
}

static const char *type_of(const struct trace_param *param)
{
    return param->passing == TRACE_POINTER_IN    ? "const void *"
           : param->passing == TRACE_POINTER_OUT ? "void *"
                                                 : literal_type_name(param->type);
}

static void declare(struct draft *draft, const struct trace_signature *signature)
{
    char types[TYPES_ROOM] = "void", *end = types;
    for (unsigned i = 0; i < signature->param_count; i++)
        end += sprintf(end, "%s%s", i ? ", " : "", type_of(&signature->params[i]));
    calls_declare(draft, signature->name, type_of(&signature->result), types);
}

static bool sets(const struct draft *draft, uint32_t target)
{
    const struct effect *effect = effects_find(draft->function, EFFECT_SETS);
    return effect && effect->operands[OPERAND_TARGET].source == SOURCE_CONSTANT &&
           effect->operands[OPERAND_TARGET].value == target;
}

/* A keyed value is an enum or a number, as the enum before it says. */
static struct trace_param reading_of(const struct draft *draft, unsigned place)
{
    const struct trace_param *params = draft->followed.call->signature->params;
    struct trace_param param = params[place];
    if (param.meaning != TRACE_MEANING_KEYED)
        return param;
    while (place && params[place - 1].meaning != TRACE_MEANING_ENUM)
        place--;
    bool is_enum = place && param.group->fallback &&
                   trace_group_member(param.group, draft_number(draft, place - 1));
    param.meaning = is_enum ? TRACE_MEANING_ENUM : TRACE_MEANING_PLAIN;
    param.group = param.group->fallback;
    return param;
}

static void put_scalar(struct draft *draft, unsigned place, const struct trace_value *value)
{
    struct trace_param param = reading_of(draft, place);
    if (!variable_put(draft, variable_kind(draft, place), value->u))
        literal_scalar(draft, &param, value);
}

static void put_texts(struct draft *draft, const struct trace_value *texts)
{
    const char *data = texts->data;
    fputs(texts->size ? "(const char *[]){" : "(const char *[]){NULL", draft->calls);
    for (uint64_t offset = 0, index = 0; offset < texts->size; index++) {
        uint32_t length;
        memcpy(&length, data + offset, sizeof length);
        fputs(index ? ", " : "", draft->calls);
        if (map_find(&draft->null_texts, index))
            fputs("NULL", draft->calls);
        else
            literal_text(draft, data + offset + sizeof length, length);
        offset += sizeof length + length;
    }
    putc('}', draft->calls);
}

/* Without its lengths, a shader can be edited. */
static bool is_needless_length(const struct draft *draft, unsigned place)
{
    const struct trace_param *params = draft->followed.call->signature->params;
    return place && params[place - 1].type == TRACE_TYPE_TEXTS &&
           params[place].type == TRACE_TYPE_I32 && !strcmp(params[place].name, "length");
}

static void put_array(struct draft *draft, unsigned place, const struct trace_value *array)
{
    enum trace_type type = draft->followed.call->signature->params[place].type;
    size_t count = array->size / trace_type_size(type);
    bool is_plain = !variable_kind(draft, place) && type != TRACE_TYPE_ADDRESS;
    if (type == TRACE_TYPE_BYTES || !count || (is_plain && count > LONGEST_INLINE_ARRAY)) {
        fputs(data_define(draft, type, array->data, array->size).text, draft->calls);
        return;
    }
    fprintf(draft->calls, "(const %s[]){", literal_type_name(type));
    for (size_t i = 0; i < count; i++) {
        const struct identifier *indices =
            type == TRACE_TYPE_ADDRESS ? map_find(&draft->client_indices, i) : NULL;
        struct trace_value element = literal_element(type, array->data, i);
        fputs(i ? ", " : "", draft->calls);
        if (indices)
            fputs(indices->text, draft->calls);
        else
            put_scalar(draft, place, &element);
    }
    putc('}', draft->calls);
}

static bool is_assembly_text(const struct draft *draft, unsigned place)
{
    const struct effect *links = effects_find(draft->function, EFFECT_LINKS);
    return links && links->language == LANGUAGE_ARB && links->operands[OPERAND_DATA].value == place;
}

static void put_input(struct draft *draft, unsigned place, const struct trace_value *value)
{
    enum trace_type type = draft->followed.call->signature->params[place].type;
    if (type == TRACE_TYPE_TEXTS)
        put_texts(draft, value);
    else if (type == TRACE_TYPE_TEXT || is_assembly_text(draft, place))
        literal_text(draft, value->data, value->size);
    else if (is_needless_length(draft, place))
        fputs("NULL", draft->calls);
    else
        put_array(draft, place, value);
}

static void put_output(struct draft *draft, uint64_t size)
{
    draft->output_bytes =
        size > draft->output_bytes ? size : draft->output_bytes + !draft->output_bytes;
    fputs("output", draft->calls);
}

/* How many names the parameter gets from the driver. */
static size_t names_created(const struct draft *draft, unsigned place)
{
    const struct trace_param *param = &draft->followed.call->signature->params[place];
    const struct trace_value *value = &draft->followed.values[place];
    return param->passing == TRACE_POINTER_OUT && param->type == TRACE_TYPE_U32 &&
                   value->form == TRACE_FORM_DATA && variable_kind(draft, place) &&
                   effects_find(draft->function, EFFECT_CREATES)
               ? value->size / sizeof(uint32_t)
               : 0;
}

static const char *define_name(struct draft *draft, unsigned place, size_t index)
{
    return variable_define(
        draft, variable_kind(draft, place),
        literal_element(TRACE_TYPE_U32, draft->followed.values[place].data, index).u);
}

static bool is_address(const struct draft *draft, unsigned place)
{
    const struct trace_value *value = &draft->followed.values[place];
    return value->u && variable_kind(draft, place) != OBJECT_SYNC &&
           (value->form == TRACE_FORM_ADDRESS ||
            (value->form == TRACE_FORM_SCALAR &&
             draft->followed.call->signature->params[place].type == TRACE_TYPE_ADDRESS));
}

/* The state follows no call that only goes into a list, where an offset is known by its size. */
static bool is_offset(const struct draft *draft, unsigned place)
{
    return draft->uses_buffer || (draft_context(draft)->only_compiles && !draft->array.target &&
                                  draft_number(draft, place) <= INT32_MAX);
}

static bool is_output(const struct draft *draft, unsigned place)
{
    return draft->followed.call->signature->params[place].passing == TRACE_POINTER_OUT ||
           sets(draft, GL_FEEDBACK_BUFFER_POINTER) || sets(draft, GL_SELECTION_BUFFER_POINTER);
}

static void put_argument(struct draft *draft, unsigned place, const struct trace_value *value)
{
    const char *created = names_created(draft, place) == 1 ? define_name(draft, place, 0) : NULL;
    if (created)
        fprintf(draft->calls, "&%s", created);
    else if (is_address(draft, place) && is_offset(draft, place))
        fprintf(draft->calls, "OFFSET(%" PRIu64 ")", value->u);
    else if (value->form == TRACE_FORM_SCALAR && !is_address(draft, place))
        put_scalar(draft, place, value);
    else if (value->form == TRACE_FORM_NULL)
        fputs("NULL", draft->calls);
    else if (is_output(draft, place))
        put_output(draft, value->form >= TRACE_FORM_DATA ? value->size : UNKNOWN_OUTPUT_BYTES);
    else
        put_input(draft, place, value);
}

static bool points_at_client(const struct draft *draft, unsigned place)
{
    return draft->array.target && is_address(draft, place) && !is_offset(draft, place);
}

static bool lacks_input(const struct draft *draft)
{
    const struct trace_call *call = draft->followed.call;
    for (unsigned i = 0; i < call->signature->param_count; i++) {
        enum trace_form form = draft->followed.values[i].form;
        if (!is_output(draft, i) && !points_at_client(draft, i) &&
            (is_address(draft, i) ? !is_offset(draft, i)
                                  : form == TRACE_FORM_ABSENT || form > TRACE_FORM_DATA))
            return true;
    }
    return false;
}

static void put_result(struct draft *draft)
{
    unsigned place = draft->function->param_count;
    uint64_t result = draft_number(draft, place);
    enum object_kind kind = variable_kind(draft, place);
    bool defines = kind >= OBJECT_UNIFORM_LOCATION || effects_find(draft->function, EFFECT_CREATES);
    const char *variable = defines && draft->followed.values[place].form != TRACE_FORM_ABSENT
                               ? variable_define(draft, kind, result)
                               : NULL;
    if (variable)
        fprintf(draft->calls, "%s = ", variable);
    else if (draft->mapped && result)
        fprintf(draft->calls, "%s = ", memory_map(draft, result).text);
}

static void put_statement(struct draft *draft)
{
    const struct trace_call *call = draft->followed.call;
    const struct trace_signature *signature = call->signature;
    struct identifier array = {""};
    int64_t stride = followed_argument(&draft->followed, "stride");
    if (signature->param_count && points_at_client(draft, signature->param_count - 1))
        array = memory_point(draft, &stride);
    else if (draft->moves_arrays)
        memory_forget_pointers(draft->memory);
    /* A fence that the program saw pass is waited for. */
    uint64_t result = draft_number(draft, signature->param_count);
    bool waits = effects_find(draft->function, EFFECT_ORDERS) &&
                 (result == GL_ALREADY_SIGNALED || result == GL_CONDITION_SATISFIED);
    declare(draft, signature);
    fputs("    ", draft->calls);
    put_result(draft);
    fprintf(draft->calls, "%s(", signature->name);
    for (unsigned i = 0; i < signature->param_count; i++) {
        struct trace_value value = draft->followed.values[i];
        const char *name = signature->params[i].name;
        value.i = *array.text && !strcmp(name, "stride") ? stride
                  : waits && !strcmp(name, "timeout")    ? (int64_t)FENCE_PATIENCE_NS
                  : waits && !strcmp(name, "flags")      ? GL_SYNC_FLUSH_COMMANDS_BIT
                                                         : value.i;
        fputs(i ? ", " : "", draft->calls);
        if (*array.text && i + 1 == signature->param_count)
            fputs(array.text, draft->calls);
        else
            put_argument(draft, i, &value);
    }
    fputs(");", draft->calls);
    if (signature->timed && !(call->flags & TRACE_RECORD_EVENT))
        fprintf(draft->calls, " /* call %" PRIu64 " */", call->no);
    putc('\n', draft->calls);
}

void calls_put(struct draft *draft)
{
    /* A driver may copy locked arrays at once, but their data comes only with the draws. */
    if (sets(draft, GL_DEBUG_CALLBACK_FUNCTION) || sets(draft, GL_ARRAY_ELEMENT_LOCK_FIRST_EXT))
        return;
    for (unsigned i = 0; i < draft->function->param_count; i++)
        if (draft->function->kinds[i] == OBJECT_EGL_IMAGE)
            draft->obstacle = "an EGL image";
    if (draft->obstacle)
        return;
    if (lacks_input(draft)) {
        if (!effects_find(draft->function, EFFECT_ASKS))
            draft_leave_out(draft, "the trace lacks what lies behind one of its pointers");
        return;
    }
    put_statement(draft);
    for (unsigned i = 0; i < draft->function->param_count; i++)
        for (size_t k = 0, count = names_created(draft, i); count > 1 && k < count; k++) {
            const char *variable = define_name(draft, i, k);
            if (variable)
                fprintf(draft->calls, "    %s = output[%zu];\n", variable, k);
        }
}
