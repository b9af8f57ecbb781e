#include "export/immediate.h"

#include <stdio.h>

#include "schema/constants.h"

static const struct element_type {
    uint32_t type;
    const char *suffix;
} element_types[] = {
    {GL_BYTE, "b"},
    {GL_UNSIGNED_BYTE, "ub"},
    {GL_SHORT, "s"},
    {GL_UNSIGNED_SHORT, "us"},
    {GL_INT, "i"},
    {GL_UNSIGNED_INT, "ui"},
    {GL_FLOAT, "f"},
    {GL_DOUBLE, "d"},
    {0},
};

bool immediate_call_for(const struct trace_value *event, struct immediate_call *call)
{
    const struct array_function *function =
        array_function_find((uint32_t)event[ARRAY_NAME].u, (uint32_t)event[ARRAY_VARIETY].u);
    const struct element_type *type = element_types;
    while (type->type && type->type != event[ARRAY_TYPE].u)
        type++;
    uint32_t size = array_item_size(1, type->type);
    uint64_t count = event[ARRAY_SIZE].u, index = event[ARRAY_INDEX].u;
    if (!function || !type->type || count > 4 || count * size > event[ARRAY_DATA].size)
        return false;

    bool is_generic = function->implied.array == GL_VERTEX_ATTRIB_ARRAY_POINTER;
    bool is_per_unit = function->implied.index == ARRAY_ACTIVE_UNIT;
    *call = (struct immediate_call){
        .has_index = is_generic || is_per_unit,
        .is_position = function->implied.array == GL_VERTEX_ARRAY || (is_generic && !index),
        .index = (uint32_t)index + (is_per_unit ? GL_TEXTURE0 : 0),
        .size = (uint32_t)count * size,
    };
    memcpy(call->element, event[ARRAY_DATA].data, call->size);
    bool is_normalized =
        is_generic && event[ARRAY_VARIETY].u == ARRAY_NORMALIZED && type->type < GL_FLOAT;
    /* The name has no count where the array can have only one, and glEdgeFlagv has no type. */
    char digit[2] = {function->implied.size == 1 ? '\0' : (char)('0' + count)};
    snprintf(call->name, sizeof call->name, "%s%s%s%sv", function->immediate, digit,
             is_normalized ? "N" : "",
             function->implied.array == GL_EDGE_FLAG_ARRAY ? "" : type->suffix);
    return true;
}
