/* The size and formats of what a context draws into. */
#ifndef DUMP_ATTRIBUTION_TARGETS_H
#define DUMP_ATTRIBUTION_TARGETS_H

#include "state/state.h"

#define TARGET_FORMATS 10

struct target {
    int64_t width, height; /* or TRACE_UNMEASURED */
    int64_t samples;
    const char *formats[TARGET_FORMATS + 1]; /* colour first; ended by NULL */
};

struct targets;

/* NULL if memory ran out. */
struct targets *targets_create(void);
void targets_destroy(struct targets *targets);

bool targets_need(struct targets *targets, const struct trace_signature *signature);
/* Takes every record that is needed, as the reader's latest. */
void targets_follow(struct targets *targets, struct trace_reader *reader,
                    const struct trace_call *call);
/* The number of the thread's target, which equal targets share; 0 if there is no room for it. */
uint32_t targets_current(struct targets *targets, uint32_t thread);
/* Valid until the next of those. The formats' texts last as long as targets. */
const struct target *targets_at(const struct targets *targets, uint32_t number);

#endif
