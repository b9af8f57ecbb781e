/* Parameters that are addresses in our signatures, and data in apitrace's. */
#ifndef EXCHANGE_MODEL_POINTERS_H
#define EXCHANGE_MODEL_POINTERS_H

#include "trace/schema.h"

/* Each gives the parameter's place, or -1 if the function has none. */

/* A multi-draw's pointers, which @client_indices fills in. */
int pointers_to_indices(const struct trace_signature *signature);
/* A vertex array's, which is an offset while an array buffer is bound. */
int pointers_to_vertices(const struct trace_signature *signature);
/* Room for later selection or feedback results, whose size is the first parameter. */
int pointers_to_result_room(const struct trace_signature *signature);

#endif
