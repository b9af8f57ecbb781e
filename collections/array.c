#include "collections/array.h"

#include <stdlib.h>
#include <string.h>

bool array_reserve(void *items, size_t *capacity, size_t count, size_t item_size)
{
    if (count <= *capacity)
        return true;
    size_t wanted = count > *capacity * 2 ? count : *capacity * 2;
    void *old;
    memcpy(&old, items, sizeof old);
    void *grown = reallocarray(old, wanted, item_size);
    if (!grown)
        return false;
    memcpy(items, &grown, sizeof grown);
    *capacity = wanted;
    return true;
}
