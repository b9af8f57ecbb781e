/* Of the samples of one frame, finds the stack that best stands for them. */
#ifndef DUMP_ANALYSIS_HITCHES_COMMON_STACK_H
#define DUMP_ANALYSIS_HITCHES_COMMON_STACK_H

#include "symbols/sites.h"

/* Ready when zeroed. */
struct common_stack {
    struct named_stack *samples;
    size_t count;
    size_t capacity;
    bool failed;
};

/* False if it takes no more. */
bool common_stack_add(struct common_stack *common, struct sites *sites,
                      const struct trace_stack *stack, uint64_t call);
/*
 * Gives its places, innermost first, in a list that ends with NULL and that the caller frees; NULL
 * if there are none. own is the first that is not the C or C++ library's. Frees the rest. False if
 * memory ran out.
 */
bool common_stack_finish(struct common_stack *common, const char ***places, size_t *depth,
                         const char **own);

#endif
