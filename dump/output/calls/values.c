#include "output/calls/values.h"

#include <math.h>

#include "numbers/number.h"
#include "schema/effects.h"
#include "stream/escape.h"

/* A value below this that has no name is a count, such as a texture's components. */
#define LEAST_HEX_ENUM 0x100

/* How the scalars of one parameter are to be read. */
struct reading {
    enum trace_type type;
    enum trace_meaning meaning;
    const struct trace_group *group;
    enum function_api api;
};

static bool is_real(enum trace_type type)
{
    return type == TRACE_TYPE_F32 || type == TRACE_TYPE_F64;
}

static bool is_signed(enum trace_type type)
{
    return type == TRACE_TYPE_I8 || type == TRACE_TYPE_I16 || type == TRACE_TYPE_I32 ||
           type == TRACE_TYPE_I64;
}

static void quote_if_json(const struct value_printer *printer)
{
    if (printer->json)
        out_char(printer->out, '"');
}

static void begin_name(const struct value_printer *printer)
{
    quote_if_json(printer);
    if (printer->out->colour && !printer->json)
        out_style(printer->out, STYLE_CYAN);
}

static void end_name(const struct value_printer *printer)
{
    if (printer->out->colour && !printer->json)
        out_style(printer->out, STYLE_PLAIN);
    quote_if_json(printer);
}

static void print_hex(struct out *out, uint64_t value)
{
    out->cursor = number_hex(out_reserve(out, NUMBER_ROOM), value);
}

static void print_address(const struct value_printer *printer, uint64_t address)
{
    if (!address) {
        out_bytes(printer->out, printer->json ? "null" : "NULL", 4);
        return;
    }
    quote_if_json(printer);
    print_hex(printer->out, address);
    quote_if_json(printer);
}

static void print_plain(const struct value_printer *printer, enum trace_type type,
                        const struct trace_value *value)
{
    struct out *out = printer->out;
    if (type == TRACE_TYPE_ADDRESS) {
        print_address(printer, value->u);
        return;
    }
    char *cursor = out_reserve(out, NUMBER_ROOM + 2);
    if (!is_real(type)) {
        out->cursor =
            is_signed(type) ? number_signed(cursor, value->i) : number_unsigned(cursor, value->u);
        return;
    }
    /* JSON has no infinity and no NaN. */
    bool quoted = printer->json && !isfinite(value->f);
    *cursor = '"';
    cursor += quoted;
    cursor = type == TRACE_TYPE_F32 ? number_float(cursor, (float)value->f)
                                    : number_double(cursor, value->f);
    *cursor = '"';
    out->cursor = cursor + quoted;
}

static const struct value_name *find_name(struct value_printer *printer,
                                          const struct trace_group *group, uint64_t value)
{
    uint64_t hash = ((uintptr_t)group + value) * 0x9e3779b97f4a7c15U;
    struct value_name *name = &printer->names[(hash >> 40) % VALUE_NAME_CACHE];
    if (name->group != group || name->value != value) {
        const char *text = trace_group_name(group, value);
        *name = (struct value_name){group, value, text, text ? strlen(text) : 0};
    }
    return name;
}

static void print_enum(struct value_printer *printer, const struct reading *reading,
                       const struct trace_value *value, uint64_t code)
{
    const struct value_name *name = find_name(printer, reading->group, code);
    if (name->text) {
        begin_name(printer);
        out_bytes(printer->out, name->text, name->length);
        end_name(printer);
    } else if (printer->json || code < LEAST_HEX_ENUM || is_real(reading->type) ||
               (is_signed(reading->type) && value->i < 0)) {
        print_plain(printer, reading->type, value);
    } else {
        print_hex(printer->out, code);
    }
}

static void print_bits(const struct value_printer *printer, const struct trace_group *group,
                       uint64_t bits)
{
    struct out *out = printer->out;
    const char *whole = trace_group_member(group, bits);
    begin_name(printer);
    if (whole || !bits) {
        out_text(out, whole ? whole : "0");
        end_name(printer);
        return;
    }
    const char *separator = "";
    uint64_t unnamed = 0;
    for (; bits; bits &= bits - 1) {
        const char *name = trace_group_member(group, bits & -bits);
        if (!name) {
            unnamed |= bits & -bits;
            continue;
        }
        out_text(out, separator);
        out_text(out, name);
        separator = " | ";
    }
    if (unnamed) {
        out_text(out, separator);
        print_hex(out, unnamed);
    }
    end_name(printer);
}

static void print_bool(const struct value_printer *printer, enum function_api api, bool truth)
{
    if (printer->json) {
        out_text(printer->out, truth ? "true" : "false");
        return;
    }
    begin_name(printer);
    if (api == API_GLX)
        out_text(printer->out, truth ? "True" : "False");
    else if (api == API_EGL)
        out_text(printer->out, truth ? "EGL_TRUE" : "EGL_FALSE");
    else
        out_text(printer->out, truth ? "GL_TRUE" : "GL_FALSE");
    end_name(printer);
}

/* The value as an enum's or a mask's bits; false for a fraction. */
static bool find_code(enum trace_type type, const struct trace_value *value, uint64_t *code)
{
    if (!is_real(type)) {
        *code = type == TRACE_TYPE_I32 ? (uint32_t)value->u : value->u;
        return true;
    }
    if (!(value->f >= 0 && value->f <= UINT32_MAX))
        return false;
    *code = (uint64_t)value->f;
    return (double)*code == value->f;
}

static void print_scalar(struct value_printer *printer, const struct reading *reading,
                         const struct trace_value *value)
{
    uint64_t code = 0;
    enum trace_meaning meaning = reading->meaning;
    if (meaning != TRACE_MEANING_PLAIN && !find_code(reading->type, value, &code))
        meaning = TRACE_MEANING_PLAIN;
    if (meaning == TRACE_MEANING_ENUM)
        print_enum(printer, reading, value, code);
    else if (meaning == TRACE_MEANING_BITS)
        print_bits(printer, reading->group, code);
    else if (meaning == TRACE_MEANING_BOOL && code <= 1)
        print_bool(printer, reading->api, code);
    else
        print_plain(printer, reading->type, value);
}

static struct trace_value load_element(enum trace_type type, const char *data)
{
    union {
        int8_t i8;
        int16_t i16;
        int32_t i32;
        float f32;
    } small;
    struct trace_value value = {.form = TRACE_FORM_SCALAR};
    switch (type) {
    case TRACE_TYPE_I8:
    case TRACE_TYPE_U8:
        memcpy(&small.i8, data, sizeof small.i8);
        value.i = type == TRACE_TYPE_I8 ? (int64_t)small.i8 : (uint8_t)small.i8;
        break;
    case TRACE_TYPE_I16:
    case TRACE_TYPE_U16:
        memcpy(&small.i16, data, sizeof small.i16);
        value.i = type == TRACE_TYPE_I16 ? (int64_t)small.i16 : (uint16_t)small.i16;
        break;
    case TRACE_TYPE_I32:
    case TRACE_TYPE_U32:
        memcpy(&small.i32, data, sizeof small.i32);
        value.i = type == TRACE_TYPE_I32 ? (int64_t)small.i32 : (uint32_t)small.i32;
        break;
    case TRACE_TYPE_F32:
        memcpy(&small.f32, data, sizeof small.f32);
        value.f = small.f32;
        break;
    default:
        memcpy(&value.u, data, sizeof value.u);
    }
    return value;
}

static void print_array(struct value_printer *printer, struct reading reading,
                        const struct trace_value *array)
{
    bool pairs = reading.meaning == TRACE_MEANING_ATTRIBS;
    bool is_key = true;
    size_t step = trace_type_size(reading.type);
    out_char(printer->out, printer->json ? '[' : '{');
    for (uint64_t offset = 0; offset < array->size; offset += step) {
        if (offset)
            out_bytes(printer->out, ", ", 2);
        if (pairs)
            reading.meaning = is_key ? TRACE_MEANING_ENUM : TRACE_MEANING_PLAIN;
        struct trace_value element = load_element(reading.type, (const char *)array->data + offset);
        print_scalar(printer, &reading, &element);
        if (pairs)
            is_key = !is_key || trace_group_member(reading.group, element.u);
    }
    out_char(printer->out, printer->json ? ']' : '}');
}

/* Every line is indented and quoted, so that none can pass for a call. */
static void print_text(const struct value_printer *printer, const char *text, size_t size)
{
    struct out *out = printer->out;
    bool broken = printer->multiline && size && memchr(text, '\n', size - 1);
    do {
        const char *newline = broken ? memchr(text, '\n', size) : NULL;
        size_t length = newline ? (size_t)(newline - text) + 1 : size;
        out_text(out, broken ? "\n    " : "");
        if (!printer->json)
            out_style(out, STYLE_GREEN);
        out_char(out, '"');
        escape_bytes(out, printer->json ? ESCAPE_JSON : ESCAPE_QUOTED, text, length);
        out_char(out, '"');
        if (!printer->json)
            out_style(out, STYLE_PLAIN);
        text += length;
        size -= length;
    } while (size);
}

static void print_texts(const struct value_printer *printer, const struct trace_value *texts)
{
    const char *data = texts->data;
    out_char(printer->out, printer->json ? '[' : '{');
    for (uint64_t offset = 0; offset < texts->size;) {
        uint32_t length;
        memcpy(&length, data + offset, sizeof length);
        out_text(printer->out, offset ? ", " : "");
        print_text(printer, data + offset + sizeof length, length);
        offset += sizeof length + length;
    }
    out_char(printer->out, printer->json ? ']' : '}');
}

static void print_bulk(const struct value_printer *printer, const struct trace_value *value)
{
    struct out *out = printer->out;
    out_text(out, printer->json ? "{\"bytes\": " : "blob(");
    out_unsigned(out, value->size);
    if (value->form == TRACE_FORM_OMITTED)
        out_text(out, printer->json ? ", \"omitted\": true" : ", omitted");
    if (value->form == TRACE_FORM_HASH) {
        out_text(out, printer->json ? ", \"hash\": " : ", hash ");
        quote_if_json(printer);
        print_hex(out, value->u);
        quote_if_json(printer);
    }
    out_char(out, printer->json ? '}' : ')');
}

/* The group that names a keyed value, or NULL if its key says that it is a number. */
static const struct trace_group *find_keyed_group(const struct trace_signature *signature,
                                                  const struct trace_value *values, unsigned index,
                                                  const struct trace_group *keys)
{
    while (index--)
        if (signature->params[index].meaning == TRACE_MEANING_ENUM &&
            values[index].form == TRACE_FORM_SCALAR)
            return trace_group_member(keys, values[index].u) ? keys->fallback : NULL;
    return NULL;
}

void value_print(struct value_printer *printer, const struct trace_signature *signature,
                 const struct trace_value *values, unsigned index)
{
    const struct trace_param *param =
        index < signature->param_count ? &signature->params[index] : &signature->result;
    const struct trace_value *value = &values[index];
    struct reading reading = {param->type, param->meaning, param->group, api_of(signature)};
    if (reading.meaning == TRACE_MEANING_KEYED) {
        reading.group = find_keyed_group(signature, values, index, param->group);
        reading.meaning = reading.group ? TRACE_MEANING_ENUM : TRACE_MEANING_PLAIN;
    }

    if (value->form == TRACE_FORM_SCALAR)
        print_scalar(printer, &reading, value);
    else if (value->form == TRACE_FORM_ABSENT)
        out_text(printer->out, printer->json ? "null" : "?");
    else if (value->form == TRACE_FORM_NULL || value->form == TRACE_FORM_ADDRESS)
        print_address(printer, value->form == TRACE_FORM_NULL ? 0 : value->u);
    else if (value->form != TRACE_FORM_DATA || param->type == TRACE_TYPE_BYTES ||
             (value->size && !value->data))
        print_bulk(printer, value);
    else if (param->type == TRACE_TYPE_TEXT)
        print_text(printer, value->size ? value->data : "", (size_t)value->size);
    else if (param->type == TRACE_TYPE_TEXTS)
        print_texts(printer, value);
    else
        print_array(printer, reading, value);
}
