/* Snappy's C interface gives all of a block or nothing, and a small trace is a single block. */
#ifndef EXCHANGE_APITRACE_SNAPPY_SALVAGE_H
#define EXCHANGE_APITRACE_SNAPPY_SALVAGE_H

#include <stddef.h>
#include <stdint.h>

/*
 * Decompresses what is left of a cut-off block, which it alters, and returns the output's size.
 * promised is what snappy_uncompressed_length gave for the block; the output has room for that.
 */
size_t apitrace_snappy_salvage(uint8_t *block, size_t size, uint8_t *output, size_t promised);

#endif
