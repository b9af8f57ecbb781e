#include "model/arrays.h"

#include "schema/constants.h"

bool arrays_need_effect(const struct effect *effect, uint32_t target)
{
    (void)target;
    return effect->scope == SCOPE_CLIENT_ATTRIBUTES ||
           effect->operands[OPERAND_TARGET].value == GL_CLIENT_ACTIVE_TEXTURE;
}
