#include "import/fit.h"

#include <math.h>
#include <stdlib.h>

#include "collections/array.h"

void fitted_release(struct fitted *fitted)
{
    for (unsigned i = 0; i <= TRACE_MAX_PARAMS; i++)
        free(fitted->rooms[i].data);
}

/* Our signatures take an XVisualInfo as a handle. Its first field, the Visual, identifies it. */
static const struct apitrace_value *visual_of(const struct apitrace_value *value)
{
    bool is_visual_info = value->tag == APITRACE_ARRAY && value->size == 1 &&
                          value[1].tag == APITRACE_STRUCT && value[1].span > 1 &&
                          !strcmp(value[1].signature->name, "XVisualInfo");
    return is_visual_info ? &value[2] : value;
}

static bool fit_real(enum trace_type type, const struct apitrace_value *value, double *real)
{
    if (apitrace_value_is_integer(value))
        *real = (double)(int64_t)value->bits;
    else if (apitrace_value_is_real(value))
        *real = value->real;
    else
        return false;
    /* An integer here was a float that apitrace showed as an enum. */
    return type == TRACE_TYPE_F64 || value->tag != APITRACE_DOUBLE || isnan(*real) ||
           (float)*real == *real;
}

/* Either sign fits, since apitrace and the registry differ on the signs of enums and names. */
static bool fit_integer(enum trace_type type, const struct apitrace_value *value, uint64_t *bits)
{
    if (!apitrace_value_is_integer(value))
        return false;
    unsigned unused = 64 - 8 * (unsigned)trace_type_size(type);
    uint64_t as_unsigned = value->bits << unused >> unused;
    uint64_t as_signed = (uint64_t)((int64_t)(value->bits << unused) >> unused);
    *bits = type == TRACE_TYPE_I32 ? as_signed : as_unsigned;
    return value->bits == as_unsigned || value->bits == as_signed;
}

static bool fit_scalar(enum trace_type type, const struct apitrace_value *value,
                       bool data_elsewhere, struct trace_value *scalar)
{
    *scalar = (struct trace_value){.form = TRACE_FORM_SCALAR};
    if (type == TRACE_TYPE_F32 || type == TRACE_TYPE_F64)
        return fit_real(type, value, &scalar->f);
    if (type != TRACE_TYPE_ADDRESS)
        return fit_integer(type, value, &scalar->u);
    return (data_elsewhere && (value->tag == APITRACE_BLOB || value->tag == APITRACE_ARRAY)) ||
           fit_integer(type, visual_of(value), &scalar->u);
}

static bool fit_numbers(struct fit_room *room, enum trace_type type,
                        const struct apitrace_value *array, bool data_elsewhere,
                        struct trace_value *fitted)
{
    size_t size = trace_type_size(type);
    fitted->size = array->size * size;
    if (!array_reserve(&room->data, &room->capacity, fitted->size + 1, 1))
        return false;
    fitted->data = room->data;
    const struct apitrace_value *element = array + 1;
    for (size_t i = 0; i < array->size; i++, element = apitrace_value_next(element)) {
        struct trace_value scalar;
        if (!fit_scalar(type, element, data_elsewhere, &scalar))
            return false;
        if (type == TRACE_TYPE_F32)
            memcpy(room->data + i * size, &(float){(float)scalar.f}, size);
        else
            memcpy(room->data + i * size, &scalar.u, size);
    }
    return true;
}

static bool fit_texts(struct fit_room *room, const struct apitrace_value *strings, size_t count,
                      struct trace_value *fitted)
{
    fitted->data = "";
    for (size_t i = 0; i < count; i++) {
        if (!apitrace_value_has_bytes(&strings[i]))
            return false;
        uint32_t length = (uint32_t)strings[i].size;
        size_t end = fitted->size + sizeof length + length;
        if (!array_reserve(&room->data, &room->capacity, end, 1))
            return false;
        memcpy(room->data + fitted->size, &length, sizeof length);
        memcpy(room->data + end - length, strings[i].bytes, length);
        fitted->data = room->data;
        fitted->size = end;
    }
    return true;
}

static bool fit_pointer(struct fit_room *room, const struct trace_param *param,
                        const struct apitrace_value *value, bool data_elsewhere,
                        struct trace_value *fitted)
{
    bool is_array = value->tag == APITRACE_ARRAY;
    if (apitrace_value_is_integer(value)) {
        fitted->form = value->bits ? TRACE_FORM_ADDRESS : TRACE_FORM_NULL;
        fitted->u = value->bits;
        return true;
    }
    /* A real attribute list has its terminator; an empty one is how apitrace writes NULL. */
    if (is_array && !value->size && param->meaning == TRACE_MEANING_ATTRIBS) {
        fitted->form = TRACE_FORM_NULL;
        return true;
    }
    fitted->form = TRACE_FORM_DATA;
    if (param->type == TRACE_TYPE_TEXTS)
        return fit_texts(room, value + is_array, is_array ? value->size : 1, fitted);
    if (apitrace_value_has_bytes(value)) {
        fitted->data = value->bytes;
        fitted->size = value->size;
        return value->size % trace_type_size(param->type) == 0;
    }
    /* Nothing says how wide the elements behind a void pointer were. */
    return is_array && (param->type != TRACE_TYPE_BYTES || !value->size) &&
           fit_numbers(room, param->type, value, data_elsewhere, fitted);
}

bool fit_value(struct fitted *fitted, unsigned place, const struct trace_param *param,
               const struct apitrace_value *value, bool data_elsewhere)
{
    struct trace_value *target = &fitted->values[place];
    *target = (struct trace_value){.form = TRACE_FORM_ABSENT};
    if (param->type == TRACE_TYPE_VOID)
        return !value;
    if (param->passing == TRACE_BY_VALUE && value)
        return fit_scalar(param->type, value, data_elsewhere, target);
    if (value)
        return fit_pointer(&fitted->rooms[place], param, value, data_elsewhere, target);
    /* apitrace gives an output only once the call returns, and not always then. */
    target->form = param->passing == TRACE_BY_VALUE ? TRACE_FORM_SCALAR : TRACE_FORM_OMITTED;
    return param->passing != TRACE_BY_VALUE || param->type == TRACE_TYPE_ADDRESS;
}

bool fit_call(struct fitted *fitted, const struct trace_signature *signature,
              const struct apitrace_call *call, bool data_elsewhere)
{
    unsigned count = signature->param_count;
    if (count != call->signature->count)
        return false;
    for (unsigned i = 0; i < count; i++) {
        if (!fit_value(fitted, i, &signature->params[i], call->arguments[i], data_elsewhere))
            return false;
    }
    fitted->values[count] = (struct trace_value){.form = TRACE_FORM_ABSENT};
    return !call->returned || fit_value(fitted, count, &signature->result, call->result, false);
}
