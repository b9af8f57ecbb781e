/* Calls that a rule finds needless, and their sums by function and by call site. */
#ifndef DUMP_ADVICE_WASTE_H
#define DUMP_ADVICE_WASTE_H

#include "state/state.h"

struct last_call {
    const struct trace_signature *signature; /* NULL if it was not selected */
    uint64_t no, frame, site;
};

/* The record that the rules are looking at. */
struct moment {
    const struct trace_call *call;
    const struct trace_value *values; /* bulk data may be left to trace_reader_fetch */
    const struct function_effects *effects;
    struct state_object *context; /* NULL during its events, which have their own */
    struct trace_reader *reader;
    struct state *state;
    const struct last_call *last_call; /* of the thread: this one, unless it is an event */
    bool in_range;
    bool holds_up_frame; /* it is on a thread that presents, and not on a loader's */
    bool counts;         /* it is a selected call */
    bool after_gap;  /* calls were left out before, so a setting without a slot may be anything */
    int64_t cost_ns; /* CPU work, and GPU time where that can be trusted; or TRACE_UNMEASURED */
};

/* The value of the parameter of that name, or the fallback. */
int64_t moment_argument(const struct moment *now, const char *name, int64_t fallback);

/* Zeroed, it is nothing. */
struct waste {
    /* Of the first call. */
    const struct trace_signature *signature;
    uint64_t call, site, frame;
    uint64_t last_frame;
    uint64_t longest_pause; /* in frames */
    int64_t frames;         /* in which there was any */
    int64_t count;
    int64_t cost_ns;
    /* For the rule's own use. Amounts are summed, and variants kept apart. */
    int64_t amount;
    uint16_t variant;
};

/* The one call, or nothing if it does not count. */
struct waste waste_of(const struct moment *now, int64_t amount);
void waste_add(struct waste *sum, const struct waste *part);

static inline double waste_per_frame(const struct waste *waste, int64_t total)
{
    return (double)total / (double)waste->frames;
}

struct charges {
    struct map by_function, by_site; /* struct waste */
};

/* Sites past the limit still count towards their function. */
#define CHARGES_EMPTY ((struct charges){MAP_OF(struct waste, 4096), MAP_OF(struct waste, 16384)})

void charges_add(struct charges *charges, const struct waste *waste);
/* The part of a function's sum that its busiest site made. */
const struct waste *charges_chief_site(const struct charges *charges, const struct waste *sum,
                                       int64_t *sites);
void charges_free(struct charges *charges);

#endif
