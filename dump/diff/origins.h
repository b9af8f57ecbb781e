/*
 * Follows, texel by texel, at which write each difference between two drivers began, and which
 * earlier differences that write could see. One that is drawn over is forgotten.
 */
#ifndef DUMP_DIFF_ORIGINS_H
#define DUMP_DIFF_ORIGINS_H

#include "diff/gaps.h"
#include "diff/writes.h"

struct index_list {
    uint32_t *items;
    size_t count, capacity;
};

/* The texels that began to differ at one write: either by faults, or by rounding alone. */
struct origin {
    uint32_t write;
    bool is_fault;
    uint64_t texels;
    double largest; /* in the values' own unit */
    /* The first part that has any, and a texel there. */
    struct probe_part part;
    size_t texel;
    struct picture pictures[2]; /* of that layer, while there is room for them */
    struct index_list parents;
    uint32_t listed_at; /* private */
};

/* Origins count from 1, in the order of their writes. */
struct origins {
    struct origin *items;
    size_t count;
    bool failed; /* memory ran out */
    /* Private. */
    const struct writes *writes;
    unsigned tolerance;
    size_t capacity, picture_bytes;
    uint32_t listing;
    struct followed_resource *resources;
};

bool origins_begin(struct origins *origins, const struct writes *writes, unsigned tolerance);
void origins_free(struct origins *origins);

/* What a write's inputs hold now. Ask for all of a call's writes before following any. */
struct index_list origins_in_inputs(struct origins *origins, uint32_t index);
/* Takes over the list and the contents, which are empty if the two are identical. */
void origins_follow(struct origins *origins, uint32_t index, struct index_list inherited,
                    struct contents contents[2]);
/* No later write of it is examined. */
void origins_retire(struct origins *origins, uint32_t resource);

/* These are of what was last followed of a resource. The first gives the two sides. */
const struct contents *origins_contents(const struct origins *origins, uint32_t resource);
const struct index_list *origins_within(const struct origins *origins, uint32_t resource);

/* Makes the origin's pictures from the contents after its write. */
void origin_depict(struct origin *origin, const struct contents contents[2]);

#endif
