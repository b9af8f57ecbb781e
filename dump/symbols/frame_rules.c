#include "symbols/frame_rules.h"

#include <dwarf.h>
#include <stdlib.h>

#define MAX_OPERANDS 8

struct evaluation {
    const struct trace_stack *stack;
    const struct frame_state *state;
    uint64_t frame_address;
    uint64_t operands[MAX_OPERANDS];
    size_t count;
};

static int compare_offsets(const void *offset, const void *word)
{
    uint64_t a = *(const uint64_t *)offset, b = ((const struct trace_stack_word *)word)->offset;
    return (a > b) - (a < b);
}

uint64_t frame_rules_word(const struct trace_stack *stack, uint64_t address)
{
    const struct trace_stack_word *word =
        bsearch(&(uint64_t){address - stack->sp}, stack->words, stack->word_count,
                sizeof *stack->words, compare_offsets);
    return word ? word->value : 0;
}

static bool push(struct evaluation *evaluation, uint64_t value)
{
    if (evaluation->count == MAX_OPERANDS)
        return false;
    evaluation->operands[evaluation->count++] = value;
    return true;
}

static bool push_register(struct evaluation *evaluation, uint64_t number, uint64_t offset)
{
    uint64_t value = number < TRACE_STACK_REGISTERS ? evaluation->state->registers[number] : 0;
    return value && push(evaluation, value + offset);
}

/* What compilers and the C library's signal frames use. */
static bool apply(struct evaluation *evaluation, const Dwarf_Op *operation)
{
    if (operation->atom >= DW_OP_breg0 && operation->atom <= DW_OP_breg31)
        return push_register(evaluation, operation->atom - DW_OP_breg0, operation->number);
    if (operation->atom == DW_OP_bregx || operation->atom == DW_OP_regx)
        return push_register(evaluation, operation->number, operation->number2);
    if (operation->atom == DW_OP_call_frame_cfa)
        return push(evaluation, evaluation->frame_address);
    if (!evaluation->count)
        return false;
    uint64_t *top = &evaluation->operands[evaluation->count - 1];
    if (operation->atom == DW_OP_plus_uconst)
        *top += operation->number;
    else if (operation->atom == DW_OP_deref)
        return (*top = frame_rules_word(evaluation->stack, *top)) != 0;
    else
        return operation->atom == DW_OP_stack_value;
    return true;
}

static uint64_t evaluate(struct evaluation *evaluation, const Dwarf_Op *operations, size_t count)
{
    evaluation->count = 0;
    for (size_t i = 0; i < count; i++)
        if (!apply(evaluation, &operations[i]))
            return 0;
    return evaluation->count ? evaluation->operands[evaluation->count - 1] : 0;
}

/* libdw gives no rule both for a register that is unchanged and for one that is lost. */
static uint64_t callers_register(struct evaluation *evaluation, Dwarf_Frame *rules, unsigned number,
                                 bool *is_lost)
{
    Dwarf_Op room[3], *operations;
    size_t count;
    if (dwarf_frame_register(rules, (int)number, room, &operations, &count))
        return 0;
    *is_lost = !count && operations;
    if (!count)
        return evaluation->state->registers[number];
    uint64_t result = evaluate(evaluation, operations, count);
    unsigned last = operations[count - 1].atom;
    return last == DW_OP_stack_value || last == DW_OP_regx
               ? result
               : frame_rules_word(evaluation->stack, result);
}

enum frame_step frame_rules_step(Dwarf_Frame *rules, const struct machine *machine,
                                 const struct trace_stack *stack, struct frame_state *state)
{
    struct evaluation evaluation = {.stack = stack, .state = state};
    int link = dwarf_frame_info(rules, NULL, NULL, NULL);
    Dwarf_Op *operations;
    size_t count;
    if (link < 0 || link >= TRACE_STACK_REGISTERS || dwarf_frame_cfa(rules, &operations, &count))
        return STEP_UNKNOWN;
    evaluation.frame_address = evaluate(&evaluation, operations, count);

    struct frame_state caller = {0};
    bool is_outermost = false, is_lost;
    for (unsigned number = 0; number < TRACE_STACK_REGISTERS; number++)
        caller.registers[number] = callers_register(
            &evaluation, rules, number, number == (unsigned)link ? &is_outermost : &is_lost);
    if (is_outermost && (machine->pushes_return_address || !state->registers[link]))
        return STEP_AT_END;
    if (!evaluation.frame_address)
        return STEP_UNKNOWN;
    if (evaluation.frame_address < state->registers[machine->stack_pointer])
        return STEP_WRONG;
    caller.pc = caller.registers[link];
    if (!caller.pc)
        return evaluation.frame_address - stack->sp > stack->stack_size ? STEP_AT_END : STEP_WRONG;
    caller.registers[link] = 0;
    caller.registers[machine->stack_pointer] = evaluation.frame_address;
    *state = caller;
    return STEP_MADE;
}
