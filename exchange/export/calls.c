#include "export/calls.h"

#include "export/forms.h"

#define MAX_IDS (1U << 17)

static const struct trace_enum boolean_names[] = {{"GL_FALSE", 0}, {"GL_TRUE", 1}};
static const struct trace_group booleans = {.members = boolean_names, .count = 2};

struct call_writer call_writer_start(struct apitrace_encoder *encoder)
{
    return (struct call_writer){.encoder = encoder,
                                .functions = MAP_OF(char, MAX_IDS),
                                .enums = MAP_OF(char, MAX_IDS),
                                .bitmasks = MAP_OF(char, MAX_IDS)};
}

void call_writer_release(struct call_writer *writer)
{
    map_free(&writer->functions);
    map_free(&writer->enums);
    map_free(&writer->bitmasks);
}

/* Returns whether this is the first use, which must then spell out what the id stands for. */
static bool write_id(struct call_writer *writer, struct map *ids, const void *subject)
{
    uint32_t count = ids->count;
    const void *entry = map_obtain(ids, (uintptr_t)subject);
    writer->out_of_memory |= !entry;
    apitrace_encode_uint(writer->encoder, entry ? map_index(ids, entry) : 0);
    return ids->count > count;
}

static void write_enum(struct call_writer *writer, const struct trace_group *group, uint64_t value)
{
    apitrace_encode_byte(writer->encoder, APITRACE_ENUM);
    if (write_id(writer, &writer->enums, group)) {
        apitrace_encode_uint(writer->encoder, group->count);
        for (size_t i = 0; i < group->count; i++) {
            apitrace_encode_name(writer->encoder, group->members[i].name);
            apitrace_encode_integer(writer->encoder, group->members[i].value, true);
        }
    }
    apitrace_encode_integer(writer->encoder, value, true);
}

static void write_bitmask(struct call_writer *writer, const struct trace_group *group,
                          uint64_t value)
{
    apitrace_encode_byte(writer->encoder, APITRACE_BITMASK);
    if (write_id(writer, &writer->bitmasks, group)) {
        /* apitrace wants a name for no bits to come first, as the order of a group has it. */
        apitrace_encode_uint(writer->encoder, group->count);
        for (size_t i = 0; i < group->count; i++) {
            apitrace_encode_name(writer->encoder, group->members[i].name);
            apitrace_encode_uint(writer->encoder, group->members[i].value);
        }
    }
    apitrace_encode_uint(writer->encoder, value);
}

/* The group, among the parameter's and its fallbacks, that has a name for the value; or NULL. */
static const struct trace_group *group_naming(const struct trace_param *param, uint64_t value)
{
    const struct trace_group *group = param->meaning == TRACE_MEANING_BOOL ? &booleans : NULL;
    if (param->meaning == TRACE_MEANING_ENUM)
        group = param->group;
    while (group && !trace_group_member(group, value))
        group = group->fallback;
    return group;
}

static bool is_signed(enum trace_type type)
{
    return type == TRACE_TYPE_I8 || type == TRACE_TYPE_I16 || type == TRACE_TYPE_I32 ||
           type == TRACE_TYPE_I64;
}

static void write_scalar(struct call_writer *writer, const struct trace_param *param,
                         const struct trace_value *value)
{
    struct apitrace_encoder *encoder = writer->encoder;
    const struct trace_group *group;
    if (param->type == TRACE_TYPE_F32) {
        apitrace_encode_byte(encoder, APITRACE_FLOAT);
        apitrace_encode_bytes(encoder, &(float){(float)value->f}, sizeof(float));
    } else if (param->type == TRACE_TYPE_F64) {
        apitrace_encode_byte(encoder, APITRACE_DOUBLE);
        apitrace_encode_bytes(encoder, &value->f, sizeof value->f);
    } else if (param->type == TRACE_TYPE_ADDRESS)
        apitrace_encode_pointer(encoder, value->u);
    else if (param->meaning == TRACE_MEANING_BITS)
        write_bitmask(writer, param->group, value->u);
    else if ((group = group_naming(param, value->u)))
        write_enum(writer, group, value->u);
    else
        apitrace_encode_integer(encoder, value->u, is_signed(param->type));
}

static void write_array(struct call_writer *writer, const struct trace_param *param,
                        const struct trace_value *value)
{
    size_t size = trace_type_size(param->type);
    apitrace_encode_byte(writer->encoder, APITRACE_ARRAY);
    apitrace_encode_uint(writer->encoder, value->size / size);
    for (size_t offset = 0; offset < value->size; offset += size) {
        struct trace_value element = {0};
        memcpy(&element.u, (const char *)value->data + offset, size);
        unsigned unused = 64 - 8 * (unsigned)size;
        if (is_signed(param->type))
            element.i = (int64_t)(element.u << unused) >> unused;
        if (param->type == TRACE_TYPE_F32)
            element.f = ((const float *)value->data)[offset / size];
        write_scalar(writer, param, &element);
    }
}

static uint32_t text_length(const struct trace_value *texts, size_t offset)
{
    uint32_t length;
    memcpy(&length, (const char *)texts->data + offset, sizeof length);
    return length;
}

static void write_texts(struct apitrace_encoder *encoder, const struct trace_value *texts)
{
    const size_t prefix = sizeof(uint32_t);
    uint64_t count = 0;
    for (size_t at = 0; at < texts->size; at += prefix + text_length(texts, at))
        count++;
    apitrace_encode_byte(encoder, APITRACE_ARRAY);
    apitrace_encode_uint(encoder, count);
    for (size_t at = 0; at < texts->size; at += prefix + text_length(texts, at))
        apitrace_encode_data(encoder, APITRACE_STRING, (const char *)texts->data + at + prefix,
                             text_length(texts, at));
}

/*
 * A refused call, say with a negative count, leaves an address too high to be an offset into a
 * buffer. glretrace aborts unless it finds an array there.
 */
static bool is_unread_array(const struct trace_signature *signature,
                            const struct trace_param *param, const struct trace_value *value)
{
    return value->form == TRACE_FORM_ADDRESS && value->u > UINT32_MAX &&
           form_of_data(signature, param) == APITRACE_ARRAY;
}

static void write_value(struct call_writer *writer, const struct trace_signature *signature,
                        const struct trace_param *param, const struct trace_value *value)
{
    if (value->form == TRACE_FORM_SCALAR)
        write_scalar(writer, param, value);
    else if (is_unread_array(signature, param, value))
        write_array(writer, param, &(struct trace_value){0});
    else if (value->form != TRACE_FORM_DATA)
        apitrace_encode_pointer(writer->encoder, value->form == TRACE_FORM_ADDRESS ? value->u : 0);
    else if (param->type == TRACE_TYPE_TEXTS)
        write_texts(writer->encoder, value);
    else {
        enum apitrace_tag tag = form_of_data(signature, param);
        if (tag == APITRACE_ARRAY)
            write_array(writer, param, value);
        else
            apitrace_encode_data(writer->encoder, tag, value->data, value->size);
    }
}

void call_writer_enter(struct call_writer *writer, const struct trace_signature *signature,
                       uint32_t thread, bool is_fake)
{
    struct apitrace_encoder *encoder = writer->encoder;
    apitrace_encode_byte(encoder, APITRACE_ENTER);
    apitrace_encode_uint(encoder, thread);
    if (write_id(writer, &writer->functions, signature)) {
        apitrace_encode_name(encoder, signature->name);
        apitrace_encode_uint(encoder, signature->param_count);
        for (unsigned i = 0; i < signature->param_count; i++)
            apitrace_encode_name(encoder, signature->params[i].name);
    }
    if (is_fake) {
        apitrace_encode_byte(encoder, APITRACE_DETAIL_FLAGS);
        apitrace_encode_uint(encoder, APITRACE_FLAG_FAKE);
    }
}

void call_writer_argument(struct call_writer *writer, unsigned place)
{
    apitrace_encode_byte(writer->encoder, APITRACE_DETAIL_ARGUMENT);
    apitrace_encode_uint(writer->encoder, place);
}

void call_writer_inputs(struct call_writer *writer, const struct trace_signature *signature,
                        const struct trace_value *values, int skipped)
{
    for (unsigned i = 0; i < signature->param_count; i++) {
        if (signature->params[i].passing == TRACE_POINTER_OUT || (int)i == skipped)
            continue;
        call_writer_argument(writer, i);
        write_value(writer, signature, &signature->params[i], &values[i]);
    }
}

void call_writer_leave(struct call_writer *writer, const struct trace_signature *signature,
                       const struct trace_value *values, bool returned)
{
    struct apitrace_encoder *encoder = writer->encoder;
    uint64_t no = writer->next_no++;
    apitrace_encode_byte(encoder, APITRACE_DETAIL_END);
    if (!returned)
        return;
    apitrace_encode_byte(encoder, APITRACE_LEAVE);
    apitrace_encode_uint(encoder, no);
    for (unsigned i = 0; i < signature->param_count; i++) {
        if (signature->params[i].passing != TRACE_POINTER_OUT)
            continue;
        call_writer_argument(writer, i);
        write_value(writer, signature, &signature->params[i], &values[i]);
    }
    if (signature->result.type != TRACE_TYPE_VOID) {
        apitrace_encode_byte(encoder, APITRACE_DETAIL_RESULT);
        write_value(writer, signature, &signature->result, &values[signature->param_count]);
    }
    apitrace_encode_byte(encoder, APITRACE_DETAIL_END);
}

void call_writer_fake(struct call_writer *writer, const struct trace_signature *signature,
                      uint32_t thread, const struct trace_value *values)
{
    call_writer_enter(writer, signature, thread, true);
    call_writer_inputs(writer, signature, values, -1);
    call_writer_leave(writer, signature, values, true);
}
