/*
 * A look at a presenting thread during a slow frame: its registers, and those words of its stack
 * that unwinding needs. The bytes of these structs are also the stored form.
 */
#ifndef TRACE_STACK_H
#define TRACE_STACK_H

#include <stddef.h>
#include <stdint.h>

#define TRACE_STACK_MAX_WORDS 600
/* By DWARF's numbers; AArch64 has the most. */
#define TRACE_STACK_REGISTERS 32

enum trace_thread_state {
    TRACE_THREAD_RUNNING, /* or waiting for a core */
    TRACE_THREAD_LOCK,
    TRACE_THREAD_SLEEP,
    TRACE_THREAD_IO,
    TRACE_THREAD_PAGING,
    TRACE_THREAD_STATE_COUNT
};

struct __attribute__((packed)) trace_stack_word {
    uint32_t offset; /* from the stack pointer */
    uint64_t value;
};

struct __attribute__((packed, may_alias)) trace_stack {
    int64_t time_ns;
    int64_t span_ns; /* the time before time_ns that it stands for */
    uint32_t thread;
    uint32_t state; /* enum trace_thread_state */
    uint64_t lock;  /* the address that a futex wait is on, or 0 */
    /* What it waits on, such as a path, and in which function of the kernel; terminated. */
    char object[192];
    char wait_channel[48];
    uint64_t pc; /* 0 if there is no stack */
    uint64_t sp;
    uint32_t stack_size; /* how many bytes were looked at */
    uint32_t word_count;
    uint64_t registers[TRACE_STACK_REGISTERS]; /* 0 where not known */
    struct trace_stack_word words[];           /* by rising offset */
};

static inline size_t trace_stack_size(const struct trace_stack *stack)
{
    return sizeof *stack + stack->word_count * sizeof *stack->words;
}

#endif
