/* The state that gives a pointer its meaning as a @client_array. */
#ifndef EXCHANGE_MODEL_ARRAYS_H
#define EXCHANGE_MODEL_ARRAYS_H

#include "schema/arrays.h"
#include "state/state.h"

/* For a state_client: whether it changes the texture unit whose array glTexCoordPointer sets. */
bool arrays_need_effect(const struct effect *effect, uint32_t target);

#endif
