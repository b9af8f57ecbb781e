/* Room in a growing array. */
#ifndef COLLECTIONS_ARRAY_H
#define COLLECTIONS_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/*
 * Makes room for count items, where items is the address of the array's pointer. New room is not
 * cleared. False if memory ran out, and then the array is as it was. Release it with free.
 */
bool array_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

#endif
