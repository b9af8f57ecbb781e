/* The cheapest clock that agrees across cores. The writer turns its ticks into nanoseconds. */
#ifndef TRACE_CLOCK_H
#define TRACE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the kernel trusts the CPU's counter. Set when a session starts. */
extern __attribute__((visibility("hidden"))) bool trace_clock_uses_counter;

uint64_t trace_monotonic_ns(void);
/* Chooses the clock, for a process that has no session. Earlier ticks no longer compare. */
void trace_clock_start(void);

static inline uint64_t trace_ticks(void)
{
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_expect(trace_clock_uses_counter, 1))
        return __builtin_ia32_rdtsc();
#elif defined(__aarch64__)
    if (__builtin_expect(trace_clock_uses_counter, 1)) {
        uint64_t ticks;
        __asm__ volatile("isb; mrs %0, cntvct_el0" : "=r"(ticks));
        return ticks;
    }
#endif
    return trace_monotonic_ns();
}

#endif
