/* XXH3, which gives the same value on every machine and in every release. */
#ifndef COLLECTIONS_HASH_H
#define COLLECTIONS_HASH_H

#include <stddef.h>
#include <stdint.h>

uint64_t hash_bytes(const void *data, size_t size, uint64_t seed);

#endif
