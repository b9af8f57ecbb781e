#include "schema/arrays.h"

#include <string.h>

#include "array_types.h"

const struct array_function *array_function_of(const struct trace_signature *signature)
{
    for (const struct array_function *function = array_functions; function->name; function++) {
        unsigned last = signature->param_count - 1;
        if (!strcmp(function->name, signature->canonical) && last < sizeof function->fields &&
            function->fields[last] == ARRAY_DATA)
            return function;
    }
    return NULL;
}

const struct array_function *array_function_find(uint32_t array, uint32_t variety)
{
    const struct array_function *plain = NULL;
    for (const struct array_function *function = array_functions; function->name; function++) {
        if (function->implied.array != array)
            continue;
        if (function->implied.variety == variety)
            return function;
        if (!plain && function->implied.variety == ARRAY_PLAIN)
            plain = function;
    }
    return plain;
}

uint32_t array_item_size(int32_t size, uint32_t type)
{
    size = size == array_size_bgra ? 4 : size;
    if (size < 1 || size > 4)
        return 0;
    uint32_t component = array_component_size(type);
    return component ? (uint32_t)size * component : array_type_is_packed(type) ? 4 : 0;
}
