#include "state/arguments.h"

#include <stdlib.h>

bool arguments_load(struct arguments *arguments, struct trace_reader *reader,
                    const struct trace_call *call, enum trace_load load)
{
    arguments->call = call;
    return trace_reader_values(reader, load, arguments->values);
}

static uint64_t number_of(const struct trace_value *value)
{
    return value->form == TRACE_FORM_SCALAR || value->form == TRACE_FORM_ADDRESS ? value->u : 0;
}

uint64_t arguments_number(const struct arguments *arguments, unsigned index)
{
    return index < arguments->call->signature->param_count ? number_of(&arguments->values[index])
                                                           : 0;
}

uint64_t arguments_result(const struct arguments *arguments)
{
    return number_of(&arguments->values[arguments->call->signature->param_count]);
}

bool arguments_succeeded(const struct arguments *arguments)
{
    return arguments->call->signature->result.type == TRACE_TYPE_VOID ||
           arguments_result(arguments) != 0;
}

static struct text data_of(const struct arguments *arguments, unsigned index)
{
    if (index >= arguments->call->signature->param_count)
        return (struct text){0};
    const struct trace_value *value = &arguments->values[index];
    if (value->form != TRACE_FORM_DATA || !value->data)
        return (struct text){0};
    return (struct text){value->data, value->size};
}

const uint32_t *arguments_names(const struct arguments *arguments, unsigned index, size_t *count)
{
    struct text data = data_of(arguments, index);
    *count = data.size / sizeof(uint32_t);
    return (const void *)data.bytes;
}

static bool holds_texts(const struct arguments *arguments, unsigned index)
{
    return arguments->call->signature->params[index].type == TRACE_TYPE_TEXTS;
}

struct text arguments_text(const struct arguments *arguments, unsigned index)
{
    struct text data = data_of(arguments, index);
    return data.bytes && !holds_texts(arguments, index) ? data : (struct text){0};
}

char *arguments_join(const struct arguments *arguments, unsigned index, size_t *size)
{
    struct text data = data_of(arguments, index);
    char *joined = data.bytes ? malloc(data.size + 1) : NULL;
    if (!joined)
        return NULL;
    if (!holds_texts(arguments, index)) {
        *size = data.size;
        return memcpy(joined, data.bytes, data.size);
    }
    *size = 0;
    for (size_t offset = 0; offset < data.size;) {
        uint32_t length;
        memcpy(&length, data.bytes + offset, sizeof length);
        offset += sizeof length;
        size_t used = strnlen(data.bytes + offset, length);
        memcpy(joined + *size, data.bytes + offset, used);
        *size += used;
        offset += length;
    }
    return joined;
}
