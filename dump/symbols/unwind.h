/* Finds the calls that a sampled thread was in, by the call frame information of its files. */
#ifndef DUMP_SYMBOLS_UNWIND_H
#define DUMP_SYMBOLS_UNWIND_H

#include "symbols/sites.h"

struct stack_frame {
    uint64_t address; /* just after the instruction that it was at, as a return address is */
    bool guessed;     /* found by searching the stack, so it may be left from an earlier call */
};

/* Innermost first. call is the number of a call made at about that time. Returns how many. */
size_t unwind_stack(struct sites *sites, const struct trace_stack *stack, uint64_t call,
                    struct stack_frame *frames, size_t room);

#endif
