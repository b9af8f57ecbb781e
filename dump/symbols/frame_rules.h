/* Evaluates the DWARF rules that lead from a stack frame to its caller's. */
#ifndef DUMP_SYMBOLS_FRAME_RULES_H
#define DUMP_SYMBOLS_FRAME_RULES_H

#include <elfutils/libdw.h>

#include "trace/stack.h"

/* Register numbers are DWARF's. */
struct machine {
    unsigned word_size;
    unsigned stack_pointer;
    unsigned frame_pointer;
    bool pushes_return_address;
};

/* A value of 0 is not known. */
struct frame_state {
    uint64_t pc;
    uint64_t registers[TRACE_STACK_REGISTERS];
};

enum frame_step {
    STEP_MADE,
    STEP_AT_END,  /* of the stack, or of the part that was sampled */
    STEP_UNKNOWN, /* the rules need a register that is not known, or there are none */
    STEP_WRONG    /* they lead to something that is no return address */
};

/* 0 if the sample lacks it. */
uint64_t frame_rules_word(const struct trace_stack *stack, uint64_t address);
/* Changes the state only if the step is made. */
enum frame_step frame_rules_step(Dwarf_Frame *rules, const struct machine *machine,
                                 const struct trace_stack *stack, struct frame_state *state);

#endif
