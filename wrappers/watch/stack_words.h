/*
 * Picks from a stack what unwinding needs: addresses of code, and of the stack itself. The rest is
 * the program's data, which may be secret, and a trace gets attached to bug reports.
 */
#ifndef WRAPPERS_WATCH_STACK_WORDS_H
#define WRAPPERS_WATCH_STACK_WORDS_H

#include "trace/stack.h"

/* A sample with room for its words. */
union stack_sample {
    struct trace_stack stack;
    char room[sizeof(struct trace_stack) + TRACE_STACK_MAX_WORDS * sizeof(struct trace_stack_word)];
};

/* Once, as the watching thread starts. */
void stack_words_prepare(void);
/*
 * For a sample with its time, pc, sp and registers: fills in the words, and clears the other
 * registers. copy holds the stack from sp on; if it is NULL, the stack is read as it is now.
 */
void stack_words_pick(struct trace_stack *stack, const void *copy, size_t size);

#endif
