/*
 * Encodes each record against an earlier one of its thread, mostly its counterpart in the frame
 * before, which lies beyond the reach of deflate's window. It starts afresh with each chunk.
 */
#ifndef TRACE_ENCODE_PREDICTOR_H
#define TRACE_ENCODE_PREDICTOR_H

#include "format/bytes.h"
#include "format/columns.h"
#include "trace/words.h"
#include "trace/writer.h"

#define PREDICTOR_TABLE_BITS 15

/* A distinct record, in the arena. */
struct __attribute__((packed, aligned(4))) model {
    uint64_t site;
    uint64_t shape;    /* signature, flags, word count and lane */
    uint32_t last_use; /* a place in its thread's history */
    uint32_t words[];
};

struct predictor_thread {
    struct bytes history; /* the arena offset of each record so far */
    uint32_t distance[2];
    uint32_t last_swap;
    uint32_t frame_length;
    uint32_t alias; /* 1 + its number within the chunk, or 0 if it has not shown yet */
};

struct predictor {
    struct bytes columns[CALLS_COLUMN_COUNT];
    struct bytes arena;
    struct predictor_thread threads[CALLS_MAX_THREADS];
    struct predictor_thread *current;
    uint32_t thread_count;
    uint64_t last_site;
    /* 1 + an arena offset, by hash. A collision only costs a poorer model. */
    uint32_t by_content[1U << PREDICTOR_TABLE_BITS];
    uint32_t by_head[1U << PREDICTOR_TABLE_BITS];
};

/* All zeros is a fresh predictor. */
void predictor_restart(struct predictor *predictor);
void predictor_release(struct predictor *predictor);

void predictor_search(struct predictor *predictor, unsigned lane,
                      const struct trace_record *record);

/* The caller has put that many predicted records after the end of the lane's history. */
void predictor_add_repeats(struct predictor *predictor, unsigned lane, uint32_t count);

static inline size_t predictor_records(const struct predictor *predictor)
{
    return predictor->columns[CALLS_OPERATIONS].size;
}

static inline uint64_t predictor_shape(unsigned lane, const struct trace_record *record)
{
    return record->signature | (uint64_t)record->flags << 16 | (uint64_t)record->word_count << 32 |
           (uint64_t)lane << 48;
}

static inline bool model_equals(const struct model *model, uint64_t shape,
                                const struct trace_record *record)
{
    return model->shape == shape && model->site == record->site &&
           trace_words_equal(model->words, record->words, record->word_count);
}

static inline uint32_t predictor_history_length(const struct predictor_thread *thread)
{
    return (uint32_t)(thread->history.size / sizeof(uint32_t));
}

static inline struct model *predictor_model(const struct predictor *predictor,
                                            const struct predictor_thread *thread,
                                            uint32_t distance)
{
    const uint32_t *end = (const uint32_t *)(thread->history.data + thread->history.size);
    return (struct model *)(predictor->arena.data + *(end - distance));
}

static inline void predictor_remember(struct predictor *predictor, struct predictor_thread *thread,
                                      struct model *model, uint8_t operation)
{
    model->last_use = predictor_history_length(thread);
    uint32_t *entry = bytes_extend(&thread->history, sizeof *entry);
    if (entry)
        *entry = (uint32_t)((uint8_t *)model - predictor->arena.data);
    else
        predictor->columns[CALLS_OPERATIONS].failed = true;
    bytes_put(&predictor->columns[CALLS_OPERATIONS], operation);
}

/* lane is below CALLS_MAX_THREADS, and is one thread's for the whole chunk. */
static inline void predictor_add(struct predictor *predictor, unsigned lane,
                                 const struct trace_record *record)
{
    struct predictor_thread *thread = &predictor->threads[lane];
    if (thread == predictor->current && thread->distance[0] &&
        !(record->flags & TRACE_RECORD_SWAP)) {
        struct model *model = predictor_model(predictor, thread, thread->distance[0]);
        if (model_equals(model, predictor_shape(lane, record), record)) {
            predictor_remember(predictor, thread, model, MODEL_SAME_DISTANCE);
            return;
        }
    }
    predictor_search(predictor, lane, record);
}

#endif
