/* RFC 1950 has the stream, and RFC 1951 the blocks. */
#include "encode/quick_deflate.h"

#include <endian.h>
#include <libdeflate.h>
#include <string.h>

#include "encode/huffman.h"

#define END_OF_BLOCK 256U
#define LITERAL_SYMBOLS 286U
#define DISTANCE_SYMBOLS 30U
#define LONGEST_MATCH 258U
#define FARTHEST_MATCH 32768U
#define ZERO_RUN_SYMBOL 18U
#define SHORTEST_ZERO_RUN 11U
#define LONGEST_ZERO_RUN 138U
#define LARGEST_BLOCK_HEADER 256U

/* A shorter match saves little on bytes that take a bit or two each. */
#define SHORTEST_MATCH 24U
#define HASH_BITS 12
/* The longer the search finds nothing, the more bytes it passes over. */
#define LONGEST_STRIDE 96U

struct match {
    uint32_t start;
    uint16_t length;
    uint16_t distance;
};

/* A length or a distance: its symbol, and the bits that follow that. */
struct range {
    unsigned symbol;
    unsigned extra_count;
    unsigned extra;
};

struct block_codes {
    struct huffman_code literals[LITERAL_SYMBOLS];
    struct huffman_code distances[DISTANCE_SYMBOLS];
};

static uint64_t load(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static size_t common_length(const uint8_t *a, const uint8_t *b, size_t most)
{
    size_t length = 0;
    for (uint64_t difference; length + 8 <= most; length += 8)
        if ((difference = load(a + length) ^ load(b + length)))
            return length + (size_t)__builtin_ctzll(difference) / 8;
    return length;
}

/* Returns where the last of them ends. */
static size_t add_matches(struct bytes *matches, size_t start, size_t length, size_t distance)
{
    for (size_t part; length >= 3; start += part, length -= part) {
        part = length < LONGEST_MATCH ? length : LONGEST_MATCH;
        struct match match = {(uint32_t)start, (uint16_t)part, (uint16_t)distance};
        bytes_append(matches, &match, sizeof match);
    }
    return start;
}

static void find_matches(const uint8_t *data, size_t size, struct bytes *matches)
{
    const uint64_t multiplier = 0x9e3779b97f4a7c15U;
    uint16_t seen[1U << HASH_BITS] = {0};
    matches->size = 0;
    for (size_t at = 1, matched = 0, misses = 0; at + SHORTEST_MATCH <= size;) {
        uint64_t hash = (load(data + at) * multiplier + load(data + at + 8)) * multiplier;
        uint16_t *entry = &seen[hash >> (64 - HASH_BITS)];
        size_t distance = load(data + at) == load(data + at - 1) ? 1 : (uint16_t)(at - *entry);
        *entry = (uint16_t)at;
        size_t length = distance - 1 < FARTHEST_MATCH && distance <= at
                            ? common_length(data + at, data + at - distance, size - at)
                            : 0;
        if (length < SHORTEST_MATCH) {
            at += 1 + misses / 2 % LONGEST_STRIDE;
            misses++;
            continue;
        }
        for (; at > matched && at > distance && data[at - 1] == data[at - 1 - distance]; at--)
            length++;
        at = matched = add_matches(matches, at, length, distance);
        misses /= 2;
    }
}

/* Both kinds double their span after every few symbols. */
static struct range range_of(unsigned value, unsigned symbol_bits)
{
    unsigned highest_bit = 31 - (unsigned)__builtin_clz(value | 1U << symbol_bits);
    unsigned extra_count = highest_bit - symbol_bits;
    return (struct range){(extra_count << symbol_bits) + (value >> extra_count), extra_count,
                          value & ((1U << extra_count) - 1)};
}

static struct range length_range(const struct match *match)
{
    struct range range =
        match->length == LONGEST_MATCH ? (struct range){28, 0, 0} : range_of(match->length - 3U, 2);
    range.symbol += END_OF_BLOCK + 1;
    return range;
}

static struct range distance_range(const struct match *match)
{
    return range_of(match->distance - 1U, 1);
}

/* Several tables, or a run of one value would wait on one counter. */
static void count_literals(uint32_t counts[4][LITERAL_SYMBOLS], const uint8_t *at,
                           const uint8_t *end)
{
    for (; end - at >= 4; at += 4) {
        counts[0][at[0]]++;
        counts[1][at[1]]++;
        counts[2][at[2]]++;
        counts[3][at[3]]++;
    }
    for (; at < end; at++)
        counts[0][*at]++;
}

static void choose_codes(const uint8_t *data, size_t size, const struct match *match, size_t count,
                         struct block_codes *codes)
{
    uint32_t literals[4][LITERAL_SYMBOLS] = {{[END_OF_BLOCK] = 1}};
    uint32_t distances[DISTANCE_SYMBOLS] = {1, 1};
    size_t at = 0;
    for (; count; count--, match++) {
        count_literals(literals, data + at, data + match->start);
        literals[0][length_range(match).symbol]++;
        distances[distance_range(match).symbol]++;
        at = match->start + match->length;
    }
    count_literals(literals, data + at, data + size);
    for (unsigned symbol = 0; symbol < END_OF_BLOCK; symbol++)
        literals[0][symbol] += literals[1][symbol] + literals[2][symbol] + literals[3][symbol];
    huffman_build(literals[0], LITERAL_SYMBOLS, codes->literals);
    huffman_build(distances, DISTANCE_SYMBOLS, codes->distances);
}

/* There is room for eight bytes beyond all that is written. */
struct bit_writer {
    uint8_t *at;
    uint64_t bits;
    unsigned count;
};

/* At most 56 bits. */
static inline void put_bits(struct bit_writer *writer, uint64_t bits, unsigned count)
{
    writer->bits |= bits << writer->count;
    writer->count += count;
    memcpy(writer->at, &writer->bits, sizeof writer->bits);
    writer->at += writer->count / 8;
    writer->bits >>= writer->count & ~7U;
    writer->count %= 8;
}

static inline void put_range(struct bit_writer *writer, const struct huffman_code *codes,
                             struct range range)
{
    struct huffman_code code = codes[range.symbol];
    put_bits(writer, code.bits | (uint64_t)range.extra << code.length,
             code.length + range.extra_count);
}

static inline void put_literals(struct bit_writer *writer, const struct huffman_code *codes,
                                const uint8_t *at, const uint8_t *end)
{
    for (; end - at >= 4; at += 4) {
        uint64_t bits = 0;
        unsigned count = 0;
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            bits |= (uint64_t)codes[at[i]].bits << count;
            count += codes[at[i]].length;
        }
        put_bits(writer, bits, count);
    }
    for (; at < end; at++)
        put_bits(writer, codes[*at].bits, codes[*at].length);
}

/* The lengths themselves take four bits each, as does the symbol for a run of zeros. */
static void put_lengths(struct bit_writer *writer, const struct huffman_code *codes, unsigned count)
{
    static const uint8_t reversed[16] = {0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15};
    for (unsigned symbol = 0; symbol < count;) {
        unsigned zeros = 0;
        while (symbol + zeros < count && zeros < LONGEST_ZERO_RUN && !codes[symbol + zeros].length)
            zeros++;
        if (zeros < SHORTEST_ZERO_RUN) {
            put_bits(writer, reversed[codes[symbol++].length], 4);
        } else {
            put_bits(writer, reversed[15] | (zeros - SHORTEST_ZERO_RUN) << 4, 4 + 7);
            symbol += zeros;
        }
    }
}

static void put_block_header(struct bit_writer *writer, const struct block_codes *codes)
{
    static const uint8_t order[] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1};
    put_bits(writer, 2 << 1, 3); /* not the last, and with codes of its own */
    put_bits(writer, LITERAL_SYMBOLS - 257, 5);
    put_bits(writer, DISTANCE_SYMBOLS - 1, 5);
    put_bits(writer, sizeof order - 4, 4);
    for (size_t i = 0; i < sizeof order; i++)
        put_bits(writer, order[i] <= HUFFMAN_MAX_LENGTH || order[i] == ZERO_RUN_SYMBOL ? 4 : 0, 3);
    put_lengths(writer, codes->literals, LITERAL_SYMBOLS);
    put_lengths(writer, codes->distances, DISTANCE_SYMBOLS);
}

void quick_deflate_begin(struct quick_deflate *stream, struct bytes *out)
{
    *stream = (struct quick_deflate){.out = out, .adler = 1, .matches = stream->matches};
    bytes_append(out, "\x78\x01", 2);
}

void quick_deflate_add(struct quick_deflate *stream, const uint8_t *data, size_t size)
{
    struct bytes *out = stream->out;
    if (!size || !bytes_reserve(out, 2 * size + LARGEST_BLOCK_HEADER))
        return;
    stream->adler = libdeflate_adler32(stream->adler, data, size);
    find_matches(data, size, &stream->matches);
    const struct match *match = (const struct match *)stream->matches.data;
    size_t count = stream->matches.size / sizeof *match, at = 0;
    struct block_codes codes;
    choose_codes(data, size, match, count, &codes);

    struct bit_writer header = {out->data + out->size, stream->bits, stream->bit_count};
    put_block_header(&header, &codes);
    struct bit_writer writer = header; /* this one stays in registers */
    for (; count; count--, match++) {
        put_literals(&writer, codes.literals, data + at, data + match->start);
        put_range(&writer, codes.literals, length_range(match));
        put_range(&writer, codes.distances, distance_range(match));
        at = match->start + match->length;
    }
    put_literals(&writer, codes.literals, data + at, data + size);
    put_range(&writer, codes.literals, (struct range){.symbol = END_OF_BLOCK});
    out->size = (size_t)(writer.at - out->data);
    stream->bits = writer.bits;
    stream->bit_count = writer.count;
}

void quick_deflate_end(struct quick_deflate *stream)
{
    /* The last block is empty: its header, and the fixed code for its end, which is seven zeros. */
    uint64_t bits = stream->bits | (uint64_t)(1 | 1 << 1) << stream->bit_count;
    uint32_t adler = htobe32(stream->adler);
    bytes_append(stream->out, &bits, (stream->bit_count + 3 + 7 + 7) / 8);
    bytes_append(stream->out, &adler, sizeof adler);
}

void quick_deflate_release(struct quick_deflate *stream)
{
    bytes_release(&stream->matches);
}
