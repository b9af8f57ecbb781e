/*
 * A call's values as 32-bit words: the inputs in order, then the outputs in order, then the result.
 *
 * A scalar takes one word or two. A pointer takes a word that gives its form, and what the form
 * needs. Each function here stores one value at a cursor and returns the cursor after it.
 */
#ifndef TRACE_PAYLOAD_H
#define TRACE_PAYLOAD_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the formats are little-endian");

/* Larger data goes in the record's bulk. */
#define TRACE_INLINE_MAX 512
/* The most words that one pointer takes, and one record. */
#define TRACE_POINTER_WORDS (1 + TRACE_INLINE_MAX / 4)
#define TRACE_MAX_WORDS 2048
/* The most bulk bytes that one record has. Each value's bytes start at a multiple of 8. */
#define TRACE_MAX_BULK 0x7fff0000U
#define TRACE_BULK_ALIGN 8U

/* The low byte of a pointer's first word. */
enum trace_stored_form {
    TRACE_STORED_NULL,
    TRACE_STORED_ADDRESS, /* then 64 bits: a buffer offset, or memory that was not read */
    TRACE_STORED_INLINE,  /* the size is in the upper bytes; then the data, padded with zeros */
    TRACE_STORED_BULK,    /* then a 32-bit size; the data is the next part of the record's bulk */
    TRACE_STORED_OMITTED, /* then a 64-bit size; the data was left out */
    TRACE_STORED_HASH     /* then a 64-bit size and a 64-bit hash of the data */
};

/* What the writer and the reader must know of a record without its signature. */
enum trace_record_flag {
    TRACE_RECORD_EVENT = 1 << 0,      /* takes no number, and has no times */
    TRACE_RECORD_SWAP = 1 << 1,       /* ends a frame */
    TRACE_RECORD_DRAW = 1 << 2,       /* counts among its frame's draws */
    TRACE_RECORD_INCOMPLETE = 1 << 3, /* never returned: the payload holds the inputs alone */
    TRACE_RECORD_BULK = 1 << 4        /* has bulk data; the writer sets this one */
};

static inline uint32_t *trace_put_u32(uint32_t *cursor, uint32_t value)
{
    *cursor = value;
    return cursor + 1;
}

static inline uint32_t *trace_put_u64(uint32_t *cursor, uint64_t value)
{
    memcpy(cursor, &value, sizeof value);
    return cursor + 2;
}

static inline uint32_t *trace_put_f32(uint32_t *cursor, float value)
{
    memcpy(cursor, &value, sizeof value);
    return cursor + 1;
}

static inline uint32_t *trace_put_f64(uint32_t *cursor, double value)
{
    memcpy(cursor, &value, sizeof value);
    return cursor + 2;
}

/* The next five store a pointer. */

static inline uint32_t *trace_put_address(uint32_t *cursor, uint64_t address)
{
    if (!address)
        return trace_put_u32(cursor, TRACE_STORED_NULL);
    return trace_put_u64(trace_put_u32(cursor, TRACE_STORED_ADDRESS), address);
}

/* size is at most TRACE_INLINE_MAX. */
static inline uint32_t *trace_put_inline(uint32_t *cursor, const void *data, size_t size)
{
    size_t words = (size + 3) / 4;
    cursor[words] = 0;
    cursor[0] = TRACE_STORED_INLINE | (uint32_t)size << 8;
    memcpy(cursor + 1, data, size);
    return cursor + 1 + words;
}

static inline uint32_t *trace_put_bulk_size(uint32_t *cursor, uint32_t size)
{
    return trace_put_u32(trace_put_u32(cursor, TRACE_STORED_BULK), size);
}

static inline uint32_t *trace_put_omitted(uint32_t *cursor, uint64_t size)
{
    return trace_put_u64(trace_put_u32(cursor, TRACE_STORED_OMITTED), size);
}

static inline uint32_t *trace_put_hash(uint32_t *cursor, uint64_t size, uint64_t hash)
{
    return trace_put_u64(trace_put_u64(trace_put_u32(cursor, TRACE_STORED_HASH), size), hash);
}

#endif
