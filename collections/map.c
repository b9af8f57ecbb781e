#include "collections/map.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_CAPACITY 8U
#define MAX_CAPACITY (1U << 30)

void map_free(struct map *map)
{
    free(map->items);
    free(map->keys);
    free(map->slots);
    *map = (struct map){.item_size = map->item_size, .limit = map->limit};
}

static bool grow(struct map *map)
{
    if (map->capacity == MAX_CAPACITY)
        return false;
    uint32_t capacity = map->capacity ? map->capacity * 2 : FIRST_CAPACITY;
    char *items = reallocarray(map->items, capacity, map->item_size);
    if (!items)
        return false;
    map->items = items;
    uint64_t *keys = reallocarray(map->keys, capacity, sizeof *keys);
    if (!keys)
        return false;
    map->keys = keys;
    uint32_t *slots = calloc((size_t)capacity * 2, sizeof *slots);
    if (!slots)
        return false;
    free(map->slots);
    map->slots = slots;
    map->capacity = capacity;
    map->slot_mask = capacity * 2 - 1;
    for (uint32_t index = 0; index < map->count; index++)
        slots[map_slot(map, keys[index])] = index + 1;
    return true;
}

void *map_add(struct map *map, uint64_t key)
{
    if (map->count >= map->limit || (map->count == map->capacity && !grow(map)))
        return NULL;
    uint32_t index = map->count++;
    map->slots[map_slot(map, key)] = index + 1;
    map->keys[index] = key;
    return memset(map_item(map, index), 0, map->item_size);
}

/* Moves later members of the run back, so that no search stops short at the hole. */
static void close_hole(struct map *map, uint32_t hole)
{
    uint32_t mask = map->slot_mask;
    for (uint32_t slot = (hole + 1) & mask; map->slots[slot]; slot = (slot + 1) & mask) {
        uint32_t home = map_home_slot(map, map->keys[map->slots[slot] - 1]);
        if (((slot - home) & mask) >= ((slot - hole) & mask)) {
            map->slots[hole] = map->slots[slot];
            hole = slot;
        }
    }
    map->slots[hole] = 0;
}

void map_remove(struct map *map, uint64_t key)
{
    if (!map_find(map, key))
        return;
    uint32_t slot = map_slot(map, key);
    uint32_t index = map->slots[slot] - 1;
    close_hole(map, slot);
    uint32_t last = --map->count;
    if (index == last)
        return;
    map->slots[map_slot(map, map->keys[last])] = index + 1;
    map->keys[index] = map->keys[last];
    memcpy(map_item(map, index), map_item(map, last), map->item_size);
}
