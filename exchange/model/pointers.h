/* Parameters that are addresses in our signatures, and data in apitrace's. */
#ifndef EXCHANGE_MODEL_POINTERS_H
#define EXCHANGE_MODEL_POINTERS_H

#include "schema/effects.h"

/* The place of a multi-draw's pointers, which @client_indices fills in; or -1. */
static inline int pointers_to_indices(const struct trace_signature *signature)
{
    for (unsigned i = 0; signature->call_class == TRACE_CLASS_DRAW && i < signature->param_count;
         i++)
        if (signature->params[i].type == TRACE_TYPE_ADDRESS &&
            signature->params[i].passing == TRACE_POINTER_IN)
            return (int)i;
    return -1;
}

#endif
