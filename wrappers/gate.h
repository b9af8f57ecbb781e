/*
 * The way into and out of every wrapper.
 *
 * A thread's gate holds the epoch, which is odd, while its calls are simply recorded. Inside a
 * wrapper it holds that wrapper's frame address, so that the driver's own GL calls pass through.
 * Otherwise it is 0. Whatever changes the recording moves the epoch on, and so sends each thread
 * through the slow path once.
 */
#ifndef WRAPPERS_GATE_H
#define WRAPPERS_GATE_H

#include "gl/entry.h"
#include "thread.h"

#define TRACER_INLINE static inline __attribute__((always_inline))
#define TRACER_SHARED static __attribute__((noinline))
#define TRACER_EXPORT __attribute__((visibility("default")))

extern _Atomic uintptr_t tracer_epoch __attribute__((visibility("hidden")));

/* Safe on any thread. */
void tracer_gate_new_epoch(void);

bool tracer_gate_admit(struct tracer_thread *thread, uintptr_t frame, bool hooked);

/*
 * False if the call goes straight to the driver. Else tracer_gate_leave must follow. A call with
 * hooks is let in even when it is not recorded, and thread->recording tells which it is.
 */
TRACER_INLINE bool tracer_gate_enter(struct tracer_thread *thread, bool hooked)
{
    uintptr_t frame = (uintptr_t)__builtin_dwarf_cfa();
    uintptr_t epoch = atomic_load_explicit(&tracer_epoch, memory_order_relaxed);
    if (__builtin_expect(thread->gate != epoch, 0))
        return tracer_gate_admit(thread, frame, hooked);
    thread->gate = frame;
    return true;
}

TRACER_INLINE void tracer_gate_leave(struct tracer_thread *thread)
{
    thread->gate = thread->resting_gate;
}

static inline bool tracer_gate_is_inside(const struct tracer_thread *thread)
{
    return thread->gate != 0 && thread->gate % 2 == 0;
}

/* For a call that will never return: the program has jumped out of it, or is exiting inside it. */
void tracer_gate_abandon(struct tracer_thread *thread);

gl_function tracer_gate_find_driver(enum gl_id call);

/* Never NULL: a function that no library has does nothing, after a warning. */
TRACER_INLINE gl_function tracer_gate_driver(enum gl_id call)
{
    gl_function function = atomic_load_explicit(&gl_entries[call], memory_order_relaxed);
    return __builtin_expect(function != NULL, 1) ? function : tracer_gate_find_driver(call);
}

#endif
