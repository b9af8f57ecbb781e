/*
 * A card's driver makes a write-only mapping write-combined, and so uncached: each plain load is a
 * trip to memory, or over the bus. Streaming loads fetch a whole line in one trip.
 */
#ifndef GL_UNCACHED_H
#define GL_UNCACHED_H

#include <stddef.h>

/* As memcpy. It reads each line of the source once, and none outside the source's lines. */
void gl_copy_uncached(void *to, const void *from, size_t size);

#endif
