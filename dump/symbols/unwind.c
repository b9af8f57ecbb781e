#include "symbols/unwind.h"

#include <stdlib.h>
#include <string.h>

#include "symbols/frame_rules.h"
#include "symbols/symbols.h"

/* For the searches of one sample. */
#define MOST_TRIAL_STEPS 1024
#define STEPS_THAT_CONVINCE 6
#define X86_CALL 0xe8
#define X86_GROUP_5 0xff
#define X86_LONGEST_CALL 7

struct unwinder {
    struct sites *sites;
    const struct trace_stack *stack;
    uint64_t call;
    struct machine machine;
    unsigned trial_steps;
};

/* What the instruction before a return address says about it; the better, the higher. */
enum evidence {
    NO_CALL,
    CALLS_ANOTHER, /* which may have jumped here as its last act */
    MAY_CALL_IT,
    CALLS_IT
};

static struct machine machine_of(const char *architecture)
{
    if (strcmp(architecture, "i386") == 0)
        return (struct machine){4, 4, 5, true};
    if (strcmp(architecture, "aarch64") == 0)
        return (struct machine){8, 31, 29, false};
    return (struct machine){8, 7, 6, true};
}

static enum frame_step step(const struct unwinder *unwinder, struct frame_state *state)
{
    struct site_module module = sites_module(unwinder->sites, state->pc - 1, unwinder->call);
    Dwarf_Frame *rules =
        module.symbols ? symbols_frame_rules(module.symbols, state->pc - 1 - module.bias) : NULL;
    enum frame_step result =
        rules ? frame_rules_step(rules, &unwinder->machine, unwinder->stack, state) : STEP_UNKNOWN;
    free(rules);
    return result;
}

static uint64_t function_at(const struct unwinder *unwinder, uint64_t address)
{
    struct site_module module = sites_module(unwinder->sites, address, unwinder->call);
    uint64_t start = module.symbols ? symbols_start(module.symbols, address - module.bias) : 0;
    return start ? start + module.bias : 0;
}

static enum evidence weigh(const struct unwinder *unwinder, uint64_t address, uint64_t function)
{
    struct site_module module = sites_module(unwinder->sites, address - 1, unwinder->call);
    uint8_t code[X86_LONGEST_CALL], *end = code + sizeof code;
    if (!module.symbols ||
        !symbols_read(module.symbols, address - module.bias - sizeof code, code, sizeof code))
        return NO_CALL;
    if (!unwinder->machine.pushes_return_address)
        return MAY_CALL_IT;
    int32_t distance;
    memcpy(&distance, end - sizeof distance, sizeof distance);
    if (*(end - sizeof distance - 1) == X86_CALL) {
        uint64_t target = address + (uint64_t)(int64_t)distance;
        if (target == function)
            return CALLS_IT;
        return function && function_at(unwinder, target) ? CALLS_ANOTHER : MAY_CALL_IT;
    }
    for (const uint8_t *at = code; at + 2 <= end; at++)
        if (at[0] == X86_GROUP_5 && (at[1] >> 3 & 7) == 2)
            return MAY_CALL_IT;
    return NO_CALL;
}

static bool leads_on(struct unwinder *unwinder, struct frame_state state)
{
    for (unsigned made = 0; made < STEPS_THAT_CONVINCE; made++) {
        if (unwinder->trial_steps++ >= MOST_TRIAL_STEPS)
            return false;
        enum frame_step result = step(unwinder, &state);
        if (result != STEP_MADE)
            return result == STEP_AT_END;
    }
    return true;
}

/* The caller's state, if the return address lies at that place, above a saved frame pointer. */
static struct frame_state suppose(const struct unwinder *unwinder, struct frame_state state,
                                  uint64_t place)
{
    const struct machine *machine = &unwinder->machine;
    uint64_t *frame_pointer = &state.registers[machine->frame_pointer];
    uint64_t unchanged = *frame_pointer;
    *frame_pointer = place - machine->word_size;
    if (step(unwinder, &state) == STEP_MADE)
        return state;
    uint64_t saved = frame_rules_word(unwinder->stack, *frame_pointer);
    *frame_pointer =
        saved > place && saved - place < unwinder->stack->stack_size ? saved : unchanged;
    state.registers[machine->stack_pointer] = place + machine->word_size;
    state.pc = frame_rules_word(unwinder->stack, place);
    return state;
}

/*
 * Of a blocked thread the kernel gives only the pc and the stack pointer, so a function that keeps
 * a frame pointer stops the rules; so does generated code, which has none. The nearest return
 * address that fits, and from which they lead on, takes their place.
 */
static enum evidence search(struct unwinder *unwinder, struct frame_state *state)
{
    const struct trace_stack *stack = unwinder->stack;
    uint64_t function = function_at(unwinder, state->pc - 1);
    for (enum evidence least = MAY_CALL_IT; least > NO_CALL; least--) {
        for (uint32_t i = 0; i < stack->word_count; i++) {
            uint64_t place = stack->sp + stack->words[i].offset;
            if (place < state->registers[unwinder->machine.stack_pointer])
                continue;
            enum evidence evidence = weigh(unwinder, stack->words[i].value, function);
            if (evidence < least)
                continue;
            struct frame_state caller = suppose(unwinder, *state, place);
            if (caller.pc == stack->words[i].value &&
                (evidence == CALLS_IT || leads_on(unwinder, caller))) {
                *state = caller;
                return evidence;
            }
        }
    }
    return NO_CALL;
}

size_t unwind_stack(struct sites *sites, const struct trace_stack *stack, uint64_t call,
                    struct stack_frame *frames, size_t room)
{
    struct unwinder unwinder = {sites, stack, call, machine_of(sites_architecture(sites)), 0};
    /* A blocked thread's pc is after its system call; a running one's is at the next instruction.
     */
    bool is_after = stack->state != TRACE_THREAD_RUNNING && stack->state != TRACE_THREAD_PAGING;
    struct frame_state state = {.pc = stack->pc + !is_after};
    memcpy(state.registers, (const char *)stack + offsetof(struct trace_stack, registers),
           sizeof state.registers);
    state.registers[unwinder.machine.stack_pointer] = stack->sp;

    size_t count = 0;
    for (bool guessed = false; stack->pc && count < room;) {
        frames[count++] = (struct stack_frame){state.pc, guessed};
        enum frame_step result = step(&unwinder, &state);
        enum evidence evidence = result == STEP_MADE     ? CALLS_IT
                                 : result == STEP_AT_END ? NO_CALL
                                                         : search(&unwinder, &state);
        if (evidence == NO_CALL)
            break;
        guessed = evidence != CALLS_IT;
    }
    return count;
}
