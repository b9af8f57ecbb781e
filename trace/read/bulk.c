#include "read/bulk.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "format/columns.h"

#define MAX_CACHED_BYTES (80U << 20)

void bulk_release(struct bulk *bulk)
{
    for (size_t i = 0; i < BULK_CACHE_CHUNKS; i++) {
        bytes_release(&bulk->cache[i].body);
        bulk->cache[i].chunk = NULL;
    }
    bytes_release(&bulk->filtered);
    bulk->cached_bytes = 0;
}

static bool load_chunk(struct bulk *bulk, const struct chunk *chunk, struct bytes *body)
{
    if (!chunk->header.filter.row_size)
        return index_inflate(bulk->index, chunk, body);
    body->size = 0;
    if (!index_inflate(bulk->index, chunk, &bulk->filtered) ||
        !bytes_extend(body, chunk->header.size))
        return false;
    bulk_filter_undo(chunk->header.filter, bulk->filtered.data, body->size, body->data);
    return true;
}

static const struct cached_chunk *chunk_at(struct bulk *bulk, uint64_t address)
{
    size_t count, place = index_search(bulk->index, LIST_BULK, address);
    const struct chunk *chunks = index_list(bulk->index, LIST_BULK, &count);
    if (place == count || address < chunks[place].header.first)
        return NULL;
    struct cached_chunk *cached = &bulk->cache[place % BULK_CACHE_CHUNKS];
    if (cached->chunk == &chunks[place])
        return cached;
    if (bulk->cached_bytes > MAX_CACHED_BYTES)
        bulk_release(bulk);
    cached->chunk = NULL;
    bulk->cached_bytes -= cached->body.capacity;
    if (cached->body.capacity < chunks[place].header.size)
        bytes_release(&cached->body);
    bool loaded = load_chunk(bulk, &chunks[place], &cached->body);
    bulk->cached_bytes += cached->body.capacity;
    if (!loaded)
        return NULL;
    cached->chunk = &chunks[place];
    return cached;
}

static bool read_store(struct bulk *bulk, struct extent extent, uint8_t *data)
{
    while (extent.size) {
        const struct cached_chunk *cached = chunk_at(bulk, extent.address);
        if (!cached)
            return false;
        uint64_t left = cached->chunk->header.end - extent.address;
        size_t part = (size_t)(left < extent.size ? left : extent.size);
        data =
            mempcpy(data, cached->body.data + (extent.address - cached->chunk->header.first), part);
        extent.address += part;
        extent.size -= part;
    }
    return true;
}

static bool read_prefix(struct bulk *bulk, struct extent prefix, struct extent_list *list)
{
    struct bytes encoded = {0};
    bool read =
        prefix.size <= CHUNK_MAX_SIZE && bytes_extend(&encoded, (size_t)prefix.size) &&
        read_store(bulk, prefix, encoded.data) &&
        extent_list_decode(list, &(struct extent_ends){0},
                           &(struct cursor){encoded.data, encoded.data + encoded.size, false});
    bytes_release(&encoded);
    return read;
}

bool bulk_expand(struct bulk *bulk, struct extent_list *list)
{
    for (unsigned depth = 0; list->prefix.size; depth++) {
        struct extent_list longer = {0};
        bool read = depth < BULK_MAX_LIST_DEPTH && read_prefix(bulk, list->prefix, &longer);
        bytes_append(&longer.extents, list->extents.data, list->extents.size);
        bytes_release(&list->extents);
        *list = longer;
        if (!read || longer.extents.failed ||
            longer.extents.size > BULK_MAX_EXTENTS * sizeof(struct extent))
            return false;
    }
    return true;
}

bool bulk_holds(const struct bulk *bulk, const struct extent_list *list, uint64_t size)
{
    size_t count;
    const struct chunk *chunks = index_list(bulk->index, LIST_BULK, &count);
    uint64_t store_size = count ? chunks[count - 1].header.end : 0, total = 0;
    const struct extent *extents = extent_list_items(list, &count);
    for (size_t i = 0; i < count; i++) {
        if (extents[i].address + extents[i].size > store_size)
            return false;
        total += extents[i].size;
    }
    return total >= size;
}

bool bulk_read(struct bulk *bulk, const struct extent_list *list, uint64_t offset, size_t size,
               uint8_t *data)
{
    size_t count;
    const struct extent *extents = extent_list_items(list, &count);
    for (size_t i = 0; i < count && size; i++) {
        if (offset >= extents[i].size) {
            offset -= extents[i].size;
            continue;
        }
        size_t part = extents[i].size - offset < size ? (size_t)(extents[i].size - offset) : size;
        if (!read_store(bulk, (struct extent){extents[i].address + offset, part}, data))
            return false;
        data += part;
        size -= part;
        offset = 0;
    }
    return size == 0;
}

uint64_t bulk_hash_place(const struct extent_list *list, uint64_t offset, uint64_t size)
{
    size_t count;
    const struct extent *extents = extent_list_items(list, &count);
    return XXH3_64bits_withSeed(extents, count * sizeof *extents, offset << 32 ^ size);
}
