/* Which of the spool's slots are lent out. Any thread may take or give back, without a lock. */
#ifndef TRACE_SPOOL_SLOTS_H
#define TRACE_SPOOL_SLOTS_H

#include "spool/layout.h"

struct slots {
    _Atomic uint32_t taken[SPOOL_SLOTS / 32];
    _Atomic uint32_t announcements; /* a futex */
};

/* At first only the early slots can be taken. */
void slots_init(struct slots *slots);
void slots_offer_rest(struct slots *slots);
/* The lowest free slot, which keeps the memory in use small; or 0. */
uint32_t slots_take(struct slots *slots);
void slots_give_back(struct slots *slots, uint32_t slot);
/* As slots_take, but if none is free it first sleeps until an announcement, or for a few ms. It is
 * no cancellation point, and keeps errno. */
uint32_t slots_await(struct slots *slots);
/* After giving some back. */
void slots_announce(struct slots *slots);
uint32_t slots_in_use(const struct slots *slots);

#endif
