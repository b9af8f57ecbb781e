/* Calls in their order. Each stays while something holds it, and holds the calls that it needs. */
#ifndef WRAPPERS_FLIGHT_KEPT_CALLS_H
#define WRAPPERS_FLIGHT_KEPT_CALLS_H

#include "trace/keep.h"

/* Ready when zeroed. */
struct kept_calls {
    struct kept_call *first;
    struct kept_call *last;
    size_t bytes;
    bool lost_some;
};

/* The prologue's latest record, held once. NULL past the limit on memory. */
struct kept_call *kept_calls_add(struct kept_calls *calls, struct trace_prologue *prologue);
/* In these, either call may be NULL. */
void kept_calls_need(struct kept_calls *calls, struct kept_call *call, struct kept_call *needed);
/* Has the holder hold that call in place of the one that it had. */
void kept_calls_hold(struct kept_calls *calls, struct kept_call **holder, struct kept_call *call);

void kept_calls_write(const struct kept_calls *calls, struct trace_prologue *prologue);

#endif
