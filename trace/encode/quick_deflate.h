/*
 * A zlib encoder for long columns of codes, which have few values and seldom repeat in order. It
 * takes only long matches, and gives each column a Huffman code of its own. On the benchmark's
 * columns it is several times as fast as libdeflate's fastest level, which would be half of the
 * writer's time. It misses the short repeats in real programs' values, so it is for a hurry alone.
 */
#ifndef TRACE_ENCODE_QUICK_DEFLATE_H
#define TRACE_ENCODE_QUICK_DEFLATE_H

#include "format/bytes.h"

/* A stream is begun, given its parts, and ended. All zeros is ready; failure shows in out. */
struct quick_deflate {
    struct bytes *out;
    uint64_t bits;
    unsigned bit_count;
    uint32_t adler;
    struct bytes matches;
};

void quick_deflate_begin(struct quick_deflate *stream, struct bytes *out);
void quick_deflate_add(struct quick_deflate *stream, const uint8_t *data, size_t size);
void quick_deflate_end(struct quick_deflate *stream);
void quick_deflate_release(struct quick_deflate *stream);

#endif
