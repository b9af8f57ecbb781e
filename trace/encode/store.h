/* Keeps bulk data once: cuts it into pieces, and writes only those that it has not seen. */
#ifndef TRACE_ENCODE_STORE_H
#define TRACE_ENCODE_STORE_H

#include "encode/output.h"
#include "format/bulk_filter.h"
#include "format/extents.h"

/* A record's bulk is given in parts of this size, but for the last, so that equal data is cut
 * alike. */
#define STORE_PART_SIZE (16U << 10)

/* How much time the caller can spare for shrinking. */
enum store_effort {
    STORE_EFFORT_FULL,
    STORE_EFFORT_QUICK, /* search for nothing, and deflate quickly */
    STORE_EFFORT_LEAST  /* deflate only what shrinks well */
};

struct store {
    struct output *output;
    uint64_t written; /* the address of the first byte that is still open */
    struct bytes open;
    struct bytes filtered;
    struct store_bucket *buckets;
    struct window *window;
    enum store_effort effort;
    /* For a live recording: how many more bytes may get the full effort, and since when. */
    int64_t allowance;
    uint64_t allowance_ns;
    bool is_outpaced;         /* the allowance is spent */
    uint64_t lookups_in_vain; /* of small pieces, in a row */
    bool is_noise;            /* the latest chunk that was deflated barely shrank */
    unsigned chunks_to_store_plain;
    unsigned chunks_to_full_trial;
    uint32_t quick_ratio; /* of the latest chunk that was deflated quickly */
    uint64_t last_match_at;
    struct bulk_filter filter;
    unsigned chunks_to_next_filter_trial;
};

void store_init(struct store *store, struct output *output, uint64_t written);
void store_release(struct store *store);

/* Sets the effort: the given one, or less while new data comes faster than the full effort could
 * take it with a part of a core. */
void store_limit_effort(struct store *store, enum store_effort effort, uint64_t now_ns);

/* Adds the extents that hold the data to the list. */
void store_add(struct store *store, const void *data, size_t size, struct extent_list *list);
/* Moves the list's extents into the store, leaving it a prefix alone. */
void store_fold_list(struct store *store, struct extent_list *list);
void store_flush(struct store *store);

#endif
