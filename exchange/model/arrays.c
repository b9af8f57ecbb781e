#include "model/arrays.h"

#include <string.h>

#include "schema/constants.h"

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

bool arrays_need_effect(const struct effect *effect, uint32_t target)
{
    (void)target;
    return effect->scope == SCOPE_CLIENT_ATTRIBUTES ||
           effect->operands[OPERAND_TARGET].value == GL_CLIENT_ACTIVE_TEXTURE;
}
