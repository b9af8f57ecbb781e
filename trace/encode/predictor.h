/*
 * Encodes each record against an earlier one of its thread, mostly its counterpart in the frame
 * before. It starts afresh with each chunk.
 *
 * Which values change from frame to frame cannot be foreseen, so the common path does not branch on
 * them and searches for nothing: it takes the expected model if that is of the same call.
 */
#ifndef TRACE_ENCODE_PREDICTOR_H
#define TRACE_ENCODE_PREDICTOR_H

#include "format/bytes.h"
#include "format/columns.h"
#include "trace/words.h"
#include "trace/writer.h"

#define PREDICTOR_INLINE static inline __attribute__((always_inline))
#define PREDICTOR_TABLE_BITS 14
/* A changed record of this many words is worth looking up by its content. */
#define PREDICTOR_LONG_WORDS 8U

/* A record, in the arena. */
struct __attribute__((packed, aligned(4), may_alias)) model {
    uint64_t site;
    uint64_t shape; /* signature, flags and word count */
    uint32_t words[];
};

struct predictor_thread {
    /* For each record so far: its arena offset, and a byte of its hash. */
    uint32_t *history;
    uint8_t *digests;
    uint32_t length;
    uint32_t capacity;
    uint32_t expected;    /* the distance of the next record's counterpart, or 0 */
    uint32_t distance[2]; /* as the decoder has them */
    int32_t changes_to_next_check;
    int32_t changes_between_checks;
    uint32_t last_swap;
    uint32_t alias; /* 1 + its number within the chunk, or 0 if it has not shown yet */
};

struct predictor {
    struct bytes columns[CALLS_COLUMN_COUNT];
    struct bytes arena;
    struct bytes differences; /* as words, until they are parted into planes */
    uint32_t room;            /* for how many records the columns and the arena have space */
    struct predictor_thread *current;
    uint32_t thread_count;
    uint64_t last_site;
    struct predictor_thread threads[CALLS_MAX_THREADS];
    /* A place in some thread's history, by hash. They are only hints. */
    uint32_t by_content[1U << PREDICTOR_TABLE_BITS];
    uint32_t by_head[1U << PREDICTOR_TABLE_BITS];
};

/* Completes the columns. All zeros is a fresh predictor, and so is one that has been restarted. */
void predictor_finish(struct predictor *predictor);
void predictor_restart(struct predictor *predictor);
void predictor_release(struct predictor *predictor);

/* The general way of predictor_add. */
void predictor_search(struct predictor *predictor, struct predictor_thread *thread,
                      const struct trace_record *record);
/* Looks whether the latest records have drifted from their counterparts. */
void predictor_check_drift(struct predictor_thread *thread);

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

static inline uint64_t predictor_shape(const struct trace_record *record)
{
    return record->signature | (uint64_t)record->flags << 16 | (uint64_t)record->word_count << 32;
}

static inline uint16_t model_signature(const struct model *model)
{
    return (uint16_t)model->shape;
}

static inline uint16_t model_flags(const struct model *model)
{
    return (uint16_t)(model->shape >> 16);
}

static inline uint32_t model_word_count(const struct model *model)
{
    return (uint32_t)(model->shape >> 32);
}

static inline bool model_is_of(const struct model *model, const struct trace_record *record)
{
    return model->shape == predictor_shape(record) && model->site == record->site;
}

static inline const struct model *predictor_model(const struct predictor *predictor,
                                                  const struct predictor_thread *thread,
                                                  uint32_t distance)
{
    return (const struct model *)(predictor->arena.data +
                                  thread->history[thread->length - distance]);
}

static inline uint32_t predictor_hash(const struct trace_record *record, uint32_t sum)
{
    return (sum + (uint32_t)record->site + record->signature) * 0x9e3779b1U;
}

/* Appends the differences of up to eight words, and their mask if it is not 0 or is forced. */
PREDICTOR_INLINE unsigned predictor_put_changes(struct predictor *predictor, const uint32_t *words,
                                                const uint32_t *from, uint32_t count, bool forced)
{
    struct bytes *masks = &predictor->columns[CALLS_MASKS];
    uint32_t *differences = (uint32_t *)(predictor->differences.data + predictor->differences.size);
    size_t changed = 0, mask_count = masks->size;
    unsigned mask = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t difference = words[i] - from[i];
        differences[changed] = difference;
        changed += difference != 0;
        mask |= (unsigned)(difference != 0) << i;
    }
    predictor->differences.size += changed * sizeof *differences;
    masks->size = mask_count + (forced || mask);
    masks->data[mask_count] = (uint8_t)mask;
    return mask;
}

/* Keeps the record as a model, and appends its operation. There is room. */
PREDICTOR_INLINE uint32_t predictor_keep(struct predictor *predictor,
                                         struct predictor_thread *thread,
                                         const struct trace_record *record, unsigned operation)
{
    size_t offset = predictor->arena.size, records = predictor_records(predictor);
    struct model *model = (struct model *)(predictor->arena.data + offset);
    uint32_t count = record->word_count, place = thread->length;
    model->site = record->site;
    model->shape = predictor_shape(record);
    uint32_t hash = predictor_hash(record, trace_words_copy(model->words, record->words, count));
    predictor->arena.size = offset + sizeof *model + count * sizeof(uint32_t);
    predictor->columns[CALLS_OPERATIONS].size = records + 1;
    predictor->room--;
    thread->length = place + 1;
    thread->history[place] = (uint32_t)offset;
    thread->digests[place] = (uint8_t)(hash >> 24);
    predictor->columns[CALLS_OPERATIONS].data[records] = (uint8_t)operation;
    return hash;
}

/* The thread has shown in this chunk, and there is room. Threads that run at once take turns at
 * random, so this does not branch. */
PREDICTOR_INLINE unsigned predictor_put_thread(struct predictor *predictor,
                                               struct predictor_thread *thread)
{
    struct bytes *column = &predictor->columns[CALLS_THREADS];
    size_t size = column->size, switches = thread != predictor->current;
    predictor->current = thread;
    column->size = size + switches;
    column->data[size] = (uint8_t)(thread->alias - 1);
    return (unsigned)switches * OPERATION_SWITCH_THREAD;
}

/* False, with nothing done, if the record needs predictor_search. It is no swap. */
PREDICTOR_INLINE bool predictor_add_expected(struct predictor *predictor,
                                             struct predictor_thread *thread,
                                             const struct trace_record *record)
{
    uint32_t distance = thread->expected, count = record->word_count;
    if (!distance || distance != thread->distance[0] || !predictor->room ||
        thread->length == thread->capacity)
        return false;
    const struct model *model = predictor_model(predictor, thread, distance);
    if (!model_is_of(model, record))
        return false;
    if (count >= PREDICTOR_LONG_WORDS) {
        if (!trace_words_equal(model->words, record->words, count))
            return false;
        uint32_t place = thread->length;
        uint32_t hash =
            predictor_keep(predictor, thread, record, predictor_put_thread(predictor, thread));
        predictor->by_content[hash >> (32 - PREDICTOR_TABLE_BITS)] = place;
        return true;
    }
    bool changed = predictor_put_changes(predictor, record->words, model->words, count, false);
    predictor_keep(predictor, thread, record,
                   predictor_put_thread(predictor, thread) | changed * OPERATION_CHANGED);
    if ((thread->changes_to_next_check -= changed) < 0)
        predictor_check_drift(thread);
    return true;
}

/* lane is below CALLS_MAX_THREADS, and is one thread's for the whole chunk. */
PREDICTOR_INLINE void predictor_add(struct predictor *predictor, unsigned lane,
                                    const struct trace_record *record)
{
    struct predictor_thread *thread = &predictor->threads[lane];
    if (record->flags & TRACE_RECORD_SWAP || !predictor_add_expected(predictor, thread, record))
        /* A copy of what it needs, so that the caller's can stay in registers. */
        predictor_search(predictor, thread,
                         &(struct trace_record){.signature = record->signature,
                                                .flags = record->flags,
                                                .thread = record->thread,
                                                .site = record->site,
                                                .words = record->words,
                                                .word_count = record->word_count});
}

#endif
