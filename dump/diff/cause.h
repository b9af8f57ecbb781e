/* Finds the write that a difference in what is shown comes from. */
#ifndef DUMP_DIFF_CAUSE_H
#define DUMP_DIFF_CAUSE_H

#include "diff/origins.h"
#include "diff/pair.h"

enum evidence {
    EVIDENCE_PIXELS, /* its differing pixels were followed into the picture */
    EVIDENCE_TRIAL,  /* with the first driver's result in its place, the second's picture mends */
    EVIDENCE_READ,   /* a differing call reads its result, but no trial could be made */
    EVIDENCE_NONE    /* nothing that was written differs until it is shown */
};

struct cause {
    struct origin origin; /* without parents; the pictures are the caller's to free */
    enum evidence evidence;
    bool is_exact; /* otherwise it may be a little earlier */
};

bool cause_find(struct pair *pair, struct writes *writes, uint32_t shown, unsigned tolerance,
                struct cause *cause);
/* How many texels differ by more than rounding. */
uint64_t contents_count_faults(const struct contents *a, const struct contents *b, bool is_buffer,
                               unsigned tolerance);

#endif
