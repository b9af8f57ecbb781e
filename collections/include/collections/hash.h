/* XXH3, which gives the same value on every machine and in every release. */
#ifndef COLLECTIONS_HASH_H
#define COLLECTIONS_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *data, size_t size, uint64_t seed);

/* Quicker, for one number. It is not XXH3, so it is for memory only. */
static inline uint64_t hash_number(uint64_t number, uint64_t seed)
{
    uint64_t hash = (seed * 0xd6e8feb86659fd93U + number) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 32;
}

#endif
