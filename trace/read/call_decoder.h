/* Decodes one chunk of calls, a record at a time. */
#ifndef TRACE_READ_CALL_DECODER_H
#define TRACE_READ_CALL_DECODER_H

#include "format/columns.h"
#include "format/extents.h"
#include "trace/reader.h"

#define MODELS_AHEAD 6

struct decoded_record {
    uint16_t signature;
    uint16_t flags;
    uint32_t word_count;
    uint32_t site[2];
    uint32_t words[];
};

struct decoder_thread {
    struct bytes history; /* the arena offset of each record so far */
    uint32_t distance[2];
    uint32_t number;
    uint64_t last_end; /* for the decoder of CPU times */
};

struct call_decoder {
    struct bytes body;
    struct cursor columns[CALLS_COLUMN_COUNT];
    size_t plane_size; /* all four have it, so the first one's cursor serves them all */
    const struct trace_signature *signatures;
    size_t signature_count;
    uint32_t *arena; /* of CALLS_MAX_WORDS */
    uint32_t arena_used;
    uint64_t last_site;
    struct decoder_thread *current;
    uint32_t thread_count;
    struct decoder_thread threads[CALLS_MAX_THREADS];
    struct extent_ends extent_ends;
    struct extent_list bulk; /* of the latest record, if it has any */
};

/* Starts on the chunk in body. False if it is malformed. */
bool call_decoder_start(struct call_decoder *decoder);
void call_decoder_release(struct call_decoder *decoder);

static inline bool call_decoder_has_more(const struct call_decoder *decoder)
{
    return decoder->columns[CALLS_OPERATIONS].at != decoder->columns[CALLS_OPERATIONS].end;
}

struct call_head {
    const struct trace_signature *signature; /* NULL if the head is malformed */
    uint64_t flags, word_count, site;
};

struct call_head call_decoder_take_head(const struct call_decoder *decoder, struct cursor *column,
                                        uint64_t last_site);
/* The arena offset of the record that the operation describes, or UINT32_MAX if it is malformed. */
uint32_t call_decoder_apply(struct call_decoder *decoder, uint8_t operation);

/* There must be more. NULL if the record is malformed. */
static inline const struct decoded_record *call_decoder_next(struct call_decoder *decoder)
{
    uint8_t operation = *decoder->columns[CALLS_OPERATIONS].at++;
    struct decoder_thread *thread = decoder->current;
    uint32_t offset;
    if (operation == MODEL_SAME_DISTANCE && thread && thread->distance[0])
        offset = *((uint32_t *)(thread->history.data + thread->history.size) - thread->distance[0]);
    else if ((offset = call_decoder_apply(decoder, operation)) == UINT32_MAX)
        return NULL;
    uint32_t *entry = bytes_extend(&decoder->current->history, sizeof *entry);
    if (!entry)
        return NULL;
    *entry = offset;
    /* Models lie all over the arena, but most often the next ones follow in the history. */
    if (decoder->current->distance[0] >= MODELS_AHEAD)
        __builtin_prefetch(decoder->arena +
                           *(entry + MODELS_AHEAD - decoder->current->distance[0]));
    const struct decoded_record *record = (const struct decoded_record *)(decoder->arena + offset);
    if (record->flags & TRACE_RECORD_BULK &&
        !extent_list_decode(&decoder->bulk, &decoder->extent_ends,
                            &decoder->columns[CALLS_EXTENTS]))
        return NULL;
    return record;
}

#endif
