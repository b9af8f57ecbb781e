/* A growing buffer and a bounded cursor, with the formats' variable-length integers. */
#ifndef TRACE_FORMAT_BYTES_H
#define TRACE_FORMAT_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define VARINT_MAX_BYTES 10

/* All zeros is empty. When memory runs out, it drops what is added and stays failed. */
struct bytes {
    uint8_t *data;
    size_t size;
    size_t capacity;
    bool failed;
};

bool bytes_grow(struct bytes *bytes, size_t more);
void bytes_append(struct bytes *bytes, const void *data, size_t size);
void bytes_release(struct bytes *bytes);

static inline bool bytes_reserve(struct bytes *bytes, size_t more)
{
    return __builtin_expect(bytes->capacity - bytes->size >= more, 1) || bytes_grow(bytes, more);
}

/* Makes room for that many more bytes and returns where they start, or NULL. */
static inline void *bytes_extend(struct bytes *bytes, size_t more)
{
    if (!bytes_reserve(bytes, more ? more : 1))
        return NULL;
    bytes->size += more;
    return bytes->data + bytes->size - more;
}

static inline void bytes_put(struct bytes *bytes, uint8_t byte)
{
    if (bytes_reserve(bytes, 1))
        bytes->data[bytes->size++] = byte;
}

static inline void bytes_put_varint(struct bytes *bytes, uint64_t value)
{
    if (!bytes_reserve(bytes, VARINT_MAX_BYTES))
        return;
    uint8_t *out = bytes->data + bytes->size;
    for (; value >= 0x80; value >>= 7)
        *out++ = (uint8_t)value | 0x80;
    *out++ = (uint8_t)value;
    bytes->size = (size_t)(out - bytes->data);
}

/* Differences wrap modulo 2^64, and small ones of either sign take few bytes. */
static inline void bytes_put_difference(struct bytes *bytes, uint64_t value, uint64_t from)
{
    uint64_t difference = value - from;
    bytes_put_varint(bytes, difference << 1 ^ (0 - (difference >> 63)));
}

/* Reading past the end gives zeros and sets overrun. */
struct cursor {
    const uint8_t *at;
    const uint8_t *end;
    bool overrun;
};

static inline uint8_t cursor_byte(struct cursor *cursor)
{
    if (__builtin_expect(cursor->at < cursor->end, 1))
        return *cursor->at++;
    cursor->overrun = true;
    return 0;
}

uint64_t cursor_varint_by_bytes(struct cursor *cursor);

/* The lengths of times cannot be predicted, so up to four bytes are taken without a branch. */
static inline uint64_t cursor_varint(struct cursor *cursor)
{
    uint32_t word = UINT32_MAX;
    if (cursor->end - cursor->at >= (ptrdiff_t)sizeof word)
        memcpy(&word, cursor->at, sizeof word);
    uint32_t ends = ~word & 0x80808080;
    if (__builtin_expect(!ends, 0))
        return cursor_varint_by_bytes(cursor);
    cursor->at += (unsigned)__builtin_ctz(ends) / 8 + 1;
    word &= ends ^ (ends - 1);
    word = (word & 0x007f007f) | (word & 0x7f007f00) >> 1;
    return (word & 0x3fff) | word >> 16 << 14;
}

static inline uint64_t cursor_difference(struct cursor *cursor, uint64_t from)
{
    uint64_t folded = cursor_varint(cursor);
    return from + (folded >> 1 ^ (0 - (folded & 1)));
}

/* Like values compress better together, so a chunk is columns: their sizes, then their bytes. */
bool columns_split(const struct bytes *joined, struct cursor *columns, size_t count);
bool columns_overrun(const struct cursor *columns, size_t count);
void columns_release(struct bytes *columns, size_t count);

#endif
