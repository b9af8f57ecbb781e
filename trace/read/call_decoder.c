#include "read/call_decoder.h"

#include <stdlib.h>

#define MALFORMED UINT32_MAX
#define HEAD_WORDS (sizeof(struct decoded_record) / sizeof(uint32_t))

_Static_assert(HEAD_WORDS <= CALLS_RECORD_WEIGHT, "the arena holds all that the format allows");

static void forget_threads(struct call_decoder *decoder, uint32_t from)
{
    for (uint32_t i = from; i < CALLS_MAX_THREADS; i++)
        bytes_release(&decoder->threads[i].history);
}

bool call_decoder_start(struct call_decoder *decoder)
{
    forget_threads(decoder, 1);
    decoder->current = NULL;
    decoder->thread_count = decoder->arena_used = 0;
    decoder->last_site = 0;
    decoder->extent_ends = (struct extent_ends){0};
    if (!decoder->arena)
        decoder->arena = malloc(CALLS_MAX_WORDS * sizeof *decoder->arena);
    const struct cursor *operations = &decoder->columns[CALLS_OPERATIONS];
    if (!decoder->arena || !columns_split(&decoder->body, decoder->columns, CALLS_COLUMN_COUNT))
        return false;
    const struct cursor *planes = &decoder->columns[CALLS_PLANES];
    decoder->plane_size = (size_t)(planes->end - planes->at);
    for (int plane = 1; plane < 4; plane++)
        if ((size_t)(planes[plane].end - planes[plane].at) != decoder->plane_size)
            return false;
    return (size_t)(operations->end - operations->at) <= CALLS_MAX_RECORDS;
}

void call_decoder_release(struct call_decoder *decoder)
{
    forget_threads(decoder, 0);
    bytes_release(&decoder->body);
    bytes_release(&decoder->bulk.extents);
    free(decoder->arena);
}

static bool switch_thread(struct call_decoder *decoder)
{
    struct cursor *column = &decoder->columns[CALLS_THREADS];
    uint32_t alias = cursor_byte(column);
    if (alias > decoder->thread_count)
        return false;
    struct decoder_thread *thread = decoder->current = &decoder->threads[alias];
    if (alias == decoder->thread_count) {
        decoder->thread_count++;
        thread->history.size = 0;
        *thread = (struct decoder_thread){.history = thread->history,
                                          .number = (uint32_t)cursor_varint(column)};
    }
    return !column->overrun;
}

static struct decoded_record *add_record(struct call_decoder *decoder, uint64_t word_count)
{
    if (word_count > TRACE_MAX_WORDS ||
        decoder->arena_used + HEAD_WORDS + word_count > CALLS_MAX_WORDS)
        return NULL;
    struct decoded_record *record = (struct decoded_record *)(decoder->arena + decoder->arena_used);
    decoder->arena_used += (uint32_t)(HEAD_WORDS + word_count);
    return record;
}

static int compare_stored_id(const void *key, const void *signature)
{
    uint64_t wanted = *(const uint64_t *)key;
    uint16_t stored = ((const struct trace_signature *)signature)->stored_id;
    return (wanted > stored) - (wanted < stored);
}

struct call_head call_decoder_take_head(const struct call_decoder *decoder, struct cursor *column,
                                        uint64_t last_site)
{
    uint64_t stored_id = cursor_varint(column);
    struct call_head head = {.flags = cursor_varint(column)};
    head.word_count = cursor_varint(column);
    head.site = cursor_difference(column, last_site);
    if (!column->overrun)
        head.signature = bsearch(&stored_id, decoder->signatures, decoder->signature_count,
                                 sizeof *head.signature, compare_stored_id);
    return head;
}

static struct decoded_record *read_head(struct call_decoder *decoder)
{
    struct call_head head =
        call_decoder_take_head(decoder, &decoder->columns[CALLS_HEADS], decoder->last_site);
    decoder->last_site = head.site;
    struct decoded_record *record = add_record(decoder, head.word_count);
    if (!record || !head.signature)
        return NULL;
    record->signature = head.signature->id;
    record->flags = (uint16_t)head.flags;
    record->word_count = (uint32_t)head.word_count;
    memcpy(record->site, &decoder->last_site, sizeof record->site);
    memset(record->words, 0, record->word_count * sizeof(uint32_t));
    return record;
}

static struct decoded_record *find_model(struct call_decoder *decoder, unsigned source)
{
    struct decoder_thread *thread = decoder->current;
    size_t length = thread->history.size / sizeof(uint32_t);
    if (source != MODEL_SAME_DISTANCE) {
        uint64_t distance = source == MODEL_OTHER_DISTANCE
                                ? thread->distance[1]
                                : cursor_varint(&decoder->columns[CALLS_DISTANCES]);
        if (distance > length)
            return NULL;
        thread->distance[1] = thread->distance[0];
        thread->distance[0] = (uint32_t)distance;
    }
    if (!thread->distance[0])
        return NULL;
    const uint32_t *history = (const uint32_t *)thread->history.data;
    return (struct decoded_record *)(decoder->arena + history[length - thread->distance[0]]);
}

static bool apply_changes(struct call_decoder *decoder, struct decoded_record *record)
{
    struct cursor *planes = &decoder->columns[CALLS_PLANES];
    const uint8_t *at = planes->at, *end = planes->end;
    size_t plane = decoder->plane_size;
    for (uint32_t base = 0, count = record->word_count; base < count; base += 8) {
        for (unsigned mask = cursor_byte(&decoder->columns[CALLS_MASKS]); mask; mask &= mask - 1) {
            uint32_t place = base + (uint32_t)__builtin_ctz(mask);
            if (place >= count || at == end)
                return false;
            uint32_t folded = at[0] | (uint32_t)at[plane] << 8 | (uint32_t)at[2 * plane] << 16 |
                              (uint32_t)at[3 * plane] << 24;
            record->words[place] += folded >> 1 ^ (0 - (folded & 1));
            at++;
        }
    }
    planes->at = at;
    return !decoder->columns[CALLS_MASKS].overrun;
}

uint32_t call_decoder_apply(struct call_decoder *decoder, uint8_t operation)
{
    if (operation >= OPERATION_SWITCH_THREAD * 2 ||
        (operation & OPERATION_SWITCH_THREAD ? !switch_thread(decoder) : !decoder->current))
        return MALFORMED;
    unsigned source = operation & MODEL_MASK;
    struct decoded_record *record =
        source == MODEL_NEW_HEAD ? read_head(decoder) : find_model(decoder, source);
    if (record && operation & OPERATION_CHANGED && source != MODEL_NEW_HEAD) {
        const struct decoded_record *model = record;
        record = add_record(decoder, model->word_count);
        if (record)
            memcpy(record, model, sizeof *model + model->word_count * sizeof(uint32_t));
    }
    if (!record || (operation & OPERATION_CHANGED && !apply_changes(decoder, record)))
        return MALFORMED;
    return (uint32_t)((uint32_t *)record - decoder->arena);
}
