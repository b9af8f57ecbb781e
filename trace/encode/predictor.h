/*
 * Encodes each record against an earlier one of its thread, mostly its counterpart in the frame
 * before, which lies beyond the reach of deflate's window. It starts afresh with each chunk.
 */
#ifndef TRACE_ENCODE_PREDICTOR_H
#define TRACE_ENCODE_PREDICTOR_H

#include "encode/history.h"
#include "format/bytes.h"
#include "format/columns.h"
#include "trace/payload.h"

#define PREDICTOR_TABLE_BITS 14
#define PREDICTOR_MAX_RUN 256U

/* What makes two records the same call. */
struct __attribute__((packed, aligned(4), may_alias)) record_head {
    uint64_t site;
    uint64_t shape; /* see record_shape */
};

struct predictor_record {
    struct record_head head;
    const uint32_t *words;
};

/* A record, in the arena. */
struct __attribute__((packed, aligned(4), may_alias)) model {
    struct record_head head;
    uint32_t words[];
};

struct predictor_thread {
    struct history history;
    uint32_t distance[2]; /* as the decoder has them */
    uint32_t alias;       /* 1 + its number within the chunk, or 0 if it has not shown yet */
};

struct predictor {
    struct bytes columns[CALLS_COLUMN_COUNT];
    struct bytes arena;
    struct bytes differences; /* as words, until they are parted into planes */
    size_t room;              /* for how many records the columns and the arena have space */
    struct predictor_thread *current;
    bool hurried; /* take the expected model wherever it is of the same call */
    uint32_t thread_count;
    uint64_t last_site;
    struct predictor_thread threads[CALLS_MAX_THREADS];
    /* By hash: more bits of that, above a place in some thread's history. They are only hints. */
    uint32_t by_content[1U << PREDICTOR_TABLE_BITS];
    uint32_t by_head[1U << PREDICTOR_TABLE_BITS];
};

/* From 1 to PREDICTOR_MAX_RUN records, of which only the last may be a swap. lane is below
 * CALLS_MAX_THREADS, and is that thread's for the whole chunk. All zeros is a fresh predictor. */
void predictor_add(struct predictor *predictor, unsigned lane, uint32_t thread_number,
                   const struct predictor_record *records, size_t count);
/* Completes the columns, which the caller empties before a restart. */
void predictor_finish(struct predictor *predictor);
void predictor_restart(struct predictor *predictor);
void predictor_release(struct predictor *predictor);

static inline size_t predictor_records(const struct predictor *predictor)
{
    return predictor->columns[CALLS_OPERATIONS].size;
}

/* In the terms of CALLS_MAX_WORDS, as if every record were new. */
static inline size_t predictor_weight(const struct predictor *predictor)
{
    const size_t head_words = sizeof(struct model) / sizeof(uint32_t);
    return predictor->arena.size / sizeof(uint32_t) +
           predictor_records(predictor) * (CALLS_RECORD_WEIGHT - head_words);
}

static inline uint64_t record_shape(uint16_t signature, uint16_t word_count, uint16_t flags)
{
    return signature | (uint64_t)word_count << 16 | (uint64_t)flags << 32;
}

static inline uint16_t head_signature(struct record_head head)
{
    return (uint16_t)head.shape;
}

static inline uint16_t head_word_count(struct record_head head)
{
    return (uint16_t)(head.shape >> 16);
}

static inline uint16_t head_flags(struct record_head head)
{
    return (uint16_t)(head.shape >> 32);
}

#endif
