/*
 * What a wrapper's stores and clock readings add to a call. That is too little to measure call by
 * call, and it changes with the processor's speed and with what shares its core. So the program's
 * threads try it now and then, on a stand-in for the driver.
 */
#ifndef TRACE_SPOOL_CALL_COST_H
#define TRACE_SPOOL_CALL_COST_H

#include <stdint.h>

#define CALL_COST_CALLS 24

/* Of that many calls. */
struct call_cost {
    uint32_t ticks;
    uint32_t inner_ticks; /* the part between each call's two readings */
};

struct call_cost call_cost_measure(void);

#endif
