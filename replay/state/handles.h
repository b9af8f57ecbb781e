/* Maps from a recorded handle to one of our objects. */
#ifndef REPLAY_STATE_HANDLES_H
#define REPLAY_STATE_HANDLES_H

#include <stdlib.h>

#include "collections/map.h"

#define HANDLE_MAP MAP_OF(void *, 1U << 24)

static inline void *handle_find(const struct map *map, uint64_t handle)
{
    void **item = map_find(map, handle);
    return item ? *item : NULL;
}

/* The object at an index below the map's count. */
static inline void *handle_at(const struct map *map, uint32_t index)
{
    return *(void **)map_item(map, index);
}

/* Makes a zeroed object for a handle that has none. NULL if memory ran out. */
static inline void *handle_create(struct map *map, uint64_t handle, size_t size)
{
    void *object = calloc(1, size);
    void **item = object ? map_add(map, handle) : NULL;
    if (!item) {
        free(object);
        return NULL;
    }
    return *item = object;
}

/* Removes the handle, and hands its object to the caller; NULL if it has none. */
static inline void *handle_take(struct map *map, uint64_t handle)
{
    void *object = handle_find(map, handle);
    map_remove(map, handle);
    return object;
}

#endif
