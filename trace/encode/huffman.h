/* Prefix codes as deflate wants them: canonical, and written from the lowest bit. */
#ifndef TRACE_ENCODE_HUFFMAN_H
#define TRACE_ENCODE_HUFFMAN_H

#include <stdint.h>

#define HUFFMAN_MAX_SYMBOLS 286U
/* Four codes fit a 64-bit word beside the bits left of a byte. */
#define HUFFMAN_MAX_LENGTH 14U

struct huffman_code {
    uint16_t bits;
    uint8_t length; /* 0 for a symbol that does not occur */
};

/* At least two symbols occur. */
void huffman_build(const uint32_t *counts, unsigned symbols, struct huffman_code *codes);

#endif
