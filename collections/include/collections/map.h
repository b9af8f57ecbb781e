/*
 * A hash map from 64-bit keys to items of one size, with a limit on their number. The items lie in
 * an array in the order of their adding, so an index below count names one, until a removal.
 * A pointer to an item lasts until the next adding or removal.
 */
#ifndef COLLECTIONS_MAP_H
#define COLLECTIONS_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct map {
    size_t item_size;
    uint32_t limit; /* may be raised at any time */
    uint32_t count;
    /* Private. */
    char *items;
    uint64_t *keys;
    uint32_t *slots; /* an index plus one, or 0 */
    uint32_t capacity;
    uint32_t slot_mask;
};

/* An empty map, which holds no memory yet. */
#define MAP_OF(type, most) ((struct map){.item_size = sizeof(type), .limit = (most)})

/* Leaves it empty and ready. */
void map_free(struct map *map);
/* Adds a zeroed item for a key that is absent. NULL at the limit, or if memory ran out. */
void *map_add(struct map *map, uint64_t key);
/* The last item takes the removed one's index. An absent key is passed over. */
void map_remove(struct map *map, uint64_t key);

static inline void *map_item(const struct map *map, uint32_t index)
{
    return map->items + index * map->item_size;
}

static inline uint64_t map_key(const struct map *map, uint32_t index)
{
    return map->keys[index];
}

static inline uint32_t map_index(const struct map *map, const void *item)
{
    return (uint32_t)((size_t)((const char *)item - map->items) / map->item_size);
}

static inline uint64_t map_pair(uint32_t high, uint32_t low)
{
    return (uint64_t)high << 32 | low;
}

static inline uint32_t map_home_slot(const struct map *map, uint64_t key)
{
    return (uint32_t)((key ^ key >> 29) * 0x9e3779b97f4a7c15U >> 32) & map->slot_mask;
}

/* The slot that holds the key, or else the empty one where it would go. */
static inline uint32_t map_slot(const struct map *map, uint64_t key)
{
    uint32_t slot = map_home_slot(map, key);
    while (map->slots[slot] && map->keys[map->slots[slot] - 1] != key)
        slot = (slot + 1) & map->slot_mask;
    return slot;
}

/* NULL if the key is absent. */
static inline void *map_find(const struct map *map, uint64_t key)
{
    uint32_t place = map->count ? map->slots[map_slot(map, key)] : 0;
    return place ? map_item(map, place - 1) : NULL;
}

/* Finds, or else adds. */
static inline void *map_obtain(struct map *map, uint64_t key)
{
    void *item = map_find(map, key);
    return item ? item : map_add(map, key);
}

#endif
