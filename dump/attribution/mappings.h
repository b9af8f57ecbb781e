/* Finds the buffer of a @mapped_write, which tells only an address. */
#ifndef DUMP_ATTRIBUTION_MAPPINGS_H
#define DUMP_ATTRIBUTION_MAPPINGS_H

#include "collections/map.h"

/* Each item begins with a uint64_t: where its buffer is mapped, or 0. NULL if none lies below. */
static inline const void *mapping_at(const struct map *mappings, uint64_t address)
{
    const uint64_t *nearest = NULL;
    for (uint32_t i = 0; i < mappings->count; i++) {
        const uint64_t *start = map_item(mappings, i);
        if (*start <= address && *start > (nearest ? *nearest : 0))
            nearest = start;
    }
    return nearest;
}

#endif
