/* Keeps bulk data once: cuts it into pieces, and writes only those that it has not seen. */
#ifndef TRACE_ENCODE_STORE_H
#define TRACE_ENCODE_STORE_H

#include "encode/output.h"
#include "format/extents.h"

/* A record's bulk is given in parts of this size, but for the last, so that equal data is cut
 * alike. */
#define STORE_PART_SIZE (16U << 10)

struct store {
    struct output *output;
    uint64_t written; /* the address of the first byte that is still open */
    struct bytes open;
    struct bytes filtered;
    struct store_bucket *buckets;
    struct window *window;
    /* The caller is behind: store without deflating. */
    bool hurried;
    unsigned chunks_to_store_plain;
    bool found_matches; /* since the last chunk */
    bool filter_helps;
    unsigned chunks_to_next_filter_trial;
};

void store_init(struct store *store, struct output *output, uint64_t written);
void store_release(struct store *store);

/* Adds the extents that hold the data to the list. */
void store_add(struct store *store, const void *data, size_t size, struct extent_list *list);
/* Moves the list's extents into the store, leaving it a prefix alone. */
void store_fold_list(struct store *store, struct extent_list *list);
void store_flush(struct store *store);

#endif
