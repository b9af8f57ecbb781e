/* Fetches records' bulk data from the store, through a cache of inflated chunks. */
#ifndef TRACE_READ_BULK_H
#define TRACE_READ_BULK_H

#include "format/extents.h"
#include "read/index.h"

/* Chunks share a place by their number, so any run of this many is held at once. */
#define BULK_CACHE_CHUNKS 256

struct cached_chunk {
    const struct chunk *chunk;
    struct bytes body;
};

struct bulk {
    struct index *index;
    struct cached_chunk cache[BULK_CACHE_CHUNKS];
    size_t cached_bytes;
    struct bytes filtered;
};

/* Replaces the list's prefix with the extents that it stands for. Each returns false on damage. */
bool bulk_expand(struct bulk *bulk, struct extent_list *list);
/* Whether the expanded list has that many bytes, all within the store. */
bool bulk_holds(const struct bulk *bulk, const struct extent_list *list, uint64_t size);
bool bulk_read(struct bulk *bulk, const struct extent_list *list, uint64_t offset, size_t size,
               uint8_t *data);
/* A hash of where in the store those bytes lie. */
uint64_t bulk_hash_place(const struct extent_list *list, uint64_t offset, uint64_t size);
void bulk_release(struct bulk *bulk);

#endif
