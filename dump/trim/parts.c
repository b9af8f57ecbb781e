#include "trim/parts.h"

#include <string.h>

#include "collections/hash.h"

/* Draws that differ by less share a part. */
#define GRAIN 256U

bool buffer_parts_add(struct map *parts, uint32_t *list, uint32_t owner, uint64_t offset,
                      uint64_t size)
{
    uint64_t end = size < UINT64_MAX - GRAIN - offset ? offset + size + GRAIN : UINT64_MAX;
    const uint64_t bounds[] = {offset - offset % GRAIN, end - end % GRAIN};
    uint64_t key = hash_bytes(bounds, sizeof bounds, owner);
    if (map_find(parts, key))
        return true;
    struct buffer_part *part = map_add(parts, key);
    if (!part)
        return false;
    *part = (struct buffer_part){bounds[0], bounds[1], *list};
    *list = parts->count;
    return true;
}

void buffer_parts_copy(const struct map *parts, uint32_t list, void *to, const void *from,
                       size_t size)
{
    for (const struct buffer_part *part; list; list = part->next) {
        part = map_item(parts, list - 1);
        size_t end = part->end < size ? (size_t)part->end : size;
        if (part->start < end)
            memcpy((char *)to + part->start, (const char *)from + part->start, end - part->start);
    }
}
