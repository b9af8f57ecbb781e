/* What a run's uniform locations and mapped addresses stand for. */
#ifndef DUMP_DIFF_TRACES_MEANINGS_H
#define DUMP_DIFF_TRACES_MEANINGS_H

#include "attribution/aspects.h"

struct meanings {
    struct map locations; /* a name's hash, by program, kind and number */
    struct map mappings;  /* an address, by buffer */
};

#define MEANINGS_EMPTY ((struct meanings){MAP_OF(uint64_t, 1U << 26), MAP_OF(uint64_t, 1U << 24)})

void meanings_free(struct meanings *meanings);
/* These follow a call's events, and then the call. */
void meanings_follow_event(struct meanings *meanings, const struct state_event *event);
void meanings_follow_call(struct meanings *meanings, const struct followed_call *followed,
                          const struct function_effects *function);

/* A hash of the name that it was looked up by; else of its number, which the shader then gave. */
uint64_t meanings_location(struct meanings *meanings, const struct followed_call *followed,
                           const struct function_effects *function, enum object_kind kind,
                           uint32_t number);
/* From the start of the mapping that holds it. */
uint64_t meanings_offset(const struct meanings *meanings, uint64_t address);

#endif
