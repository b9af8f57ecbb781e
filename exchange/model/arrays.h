/* What the functions that point a vertex array at memory mean as a @client_array. */
#ifndef EXCHANGE_MODEL_ARRAYS_H
#define EXCHANGE_MODEL_ARRAYS_H

#include "schema/arrays.h"
#include "state/state.h"

/* NULL if the signature is none of them. */
const struct array_function *array_function_of(const struct trace_signature *signature);
/* For a state_client: whether it changes the texture unit whose array glTexCoordPointer sets. */
bool arrays_need_effect(const struct effect *effect, uint32_t target);

#endif
