/*
 * The linker sends the tracer's own allocations here. A signal handler that interrupted one and
 * called exit would hang on the allocator's lock, in a program that never allocates at that point.
 */
#include <stddef.h>

#include "trace/thread.h"

/* NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the linker's names. */
#define WITHOUT_SIGNALS(name, parameters, arguments)                                               \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters                                                                 \
    {                                                                                              \
        sigset_t signals;                                                                          \
        trace_thread_hold_signals(&signals);                                                       \
        void *memory = __real_##name arguments;                                                    \
        trace_thread_release_signals(&signals);                                                    \
        return memory;                                                                             \
    }

WITHOUT_SIGNALS(malloc, (size_t size), (size))
WITHOUT_SIGNALS(calloc, (size_t count, size_t size), (count, size))
WITHOUT_SIGNALS(realloc, (void *old, size_t size), (old, size))
WITHOUT_SIGNALS(reallocarray, (void *old, size_t count, size_t size), (old, count, size))

void __real_free(void *memory);
void __wrap_free(void *memory);

void __wrap_free(void *memory)
{
    if (!memory)
        return;
    sigset_t signals;
    trace_thread_hold_signals(&signals);
    __real_free(memory);
    trace_thread_release_signals(&signals);
}
/* NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses) */
