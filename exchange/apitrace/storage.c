#include "apitrace/storage.h"

#include <stdlib.h>
#include <string.h>

#include "collections/array.h"

#define KEPT_BYTES (64U << 10)

static const char too_large[] = "a call's values are past the limit of 1 GiB";

/* Makes room in one of the storage's arrays for more items than it has. */
static inline bool hold(struct apitrace_decoder *decoder, void *items, size_t *capacity,
                        size_t count, size_t more, size_t item_size)
{
    if (more * item_size > APITRACE_MAX_HELD_BYTES - decoder->held_bytes)
        apitrace_decoder_fail(decoder, too_large);
    else if (count + more > *capacity && !array_reserve(items, capacity, count + more, item_size))
        apitrace_decoder_fail(decoder, "out of memory");
    if (decoder->ending)
        return false;
    decoder->held_bytes += more * item_size;
    return true;
}

static uint64_t decode_count(struct apitrace_decoder *decoder, size_t element_size)
{
    size_t room = APITRACE_MAX_HELD_BYTES - decoder->held_bytes;
    return apitrace_decode_bounded(decoder, room / element_size, too_large);
}

/* The buffer may yet move, so until it is settled the value has an offset in place of a pointer. */
static void decode_bytes(struct apitrace_storage *storage, struct apitrace_decoder *decoder,
                         struct apitrace_value *value)
{
    value->size = decode_count(decoder, 1);
    value->bits = storage->byte_count;
    const uint8_t *piece;
    for (size_t left = value->size, found; (found = apitrace_decode_piece(decoder, left, &piece));
         left -= found) {
        if (!hold(decoder, &storage->bytes, &storage->byte_capacity, storage->byte_count, found, 1))
            return;
        memcpy(storage->bytes + storage->byte_count, piece, found);
        storage->byte_count += found;
    }
}

/* Returns how many members follow. */
static uint64_t decode_head(struct apitrace_storage *storage, struct apitrace_decoder *decoder,
                            struct apitrace_value *value)
{
    float single = 0;
    switch (value->tag) {
    case APITRACE_NULL:
    case APITRACE_FALSE:
    case APITRACE_TRUE:
        value->bits = value->tag == APITRACE_TRUE;
        return 0;
    case APITRACE_NEGATIVE:
        value->bits = -apitrace_decode_uint(decoder);
        return 0;
    case APITRACE_BITMASK:
        value->signature = apitrace_decode_signature(decoder, APITRACE_KIND_BITMASK);
        __attribute__((fallthrough));
    case APITRACE_UNSIGNED:
    case APITRACE_POINTER:
        value->bits = apitrace_decode_uint(decoder);
        return 0;
    case APITRACE_FLOAT:
        apitrace_decode_bytes(decoder, &single, sizeof single);
        value->real = single;
        return 0;
    case APITRACE_DOUBLE:
        apitrace_decode_bytes(decoder, &value->real, sizeof value->real);
        return 0;
    case APITRACE_STRING:
    case APITRACE_BLOB:
        decode_bytes(storage, decoder, value);
        return 0;
    case APITRACE_ENUM:
        value->bits = apitrace_decode_enum(decoder, &value->signature);
        return 0;
    case APITRACE_ARRAY:
    case APITRACE_WIDE_STRING:
        value->size = decode_count(decoder, sizeof *value);
        return value->size;
    case APITRACE_STRUCT:
        value->signature = apitrace_decode_signature(decoder, APITRACE_KIND_STRUCT);
        return value->signature->count;
    default:
        apitrace_decoder_fail(decoder, "a value is of an unknown type");
        return 0;
    }
}

static void decode_value(struct apitrace_storage *storage, struct apitrace_decoder *decoder,
                         uint8_t tag, unsigned depth)
{
    size_t place = storage->value_count;
    if (depth > APITRACE_MAX_DEPTH)
        apitrace_decoder_fail(decoder, "values are nested past the limit of 16");
    if (decoder->ending)
        return;
    if (tag == APITRACE_REPRESENTATION) {
        /* One value in two forms: first for people, then as the function took it. */
        decode_value(storage, decoder, apitrace_decode_byte(decoder), depth + 1);
        decoder->held_bytes -= (storage->value_count - place) * sizeof *storage->values;
        storage->value_count = place;
        decode_value(storage, decoder, apitrace_decode_byte(decoder), depth + 1);
        return;
    }

    if (!hold(decoder, &storage->values, &storage->value_capacity, place, 1,
              sizeof *storage->values))
        return;
    struct apitrace_value *value = &storage->values[storage->value_count++];
    *value = (struct apitrace_value){.tag = tag, .span = 1};
    uint64_t members = decode_head(storage, decoder, value);
    bool is_wide = tag == APITRACE_WIDE_STRING;
    if (is_wide)
        value->tag = APITRACE_ARRAY;
    for (uint64_t i = 0; i < members && !decoder->ending; i++)
        decode_value(storage, decoder, is_wide ? APITRACE_UNSIGNED : apitrace_decode_byte(decoder),
                     depth + 1);
    storage->values[place].span = storage->value_count - place;
}

size_t apitrace_storage_decode(struct apitrace_storage *storage, struct apitrace_decoder *decoder)
{
    size_t place = storage->value_count;
    decode_value(storage, decoder, apitrace_decode_byte(decoder), 0);
    return place;
}

const struct apitrace_value *apitrace_storage_settle(struct apitrace_storage *storage)
{
    for (size_t i = 0; i < storage->value_count; i++) {
        struct apitrace_value *value = &storage->values[i];
        if (apitrace_value_has_bytes(value))
            value->bytes = storage->bytes ? storage->bytes + value->bits : (const uint8_t *)"";
    }
    return storage->values;
}

void apitrace_storage_clear(struct apitrace_storage *storage, struct apitrace_decoder *decoder)
{
    size_t size = storage->value_count * sizeof *storage->values + storage->byte_count;
    decoder->held_bytes -= size;
    storage->value_count = storage->byte_count = 0;
    if (size > KEPT_BYTES)
        apitrace_storage_release(storage);
}

void apitrace_storage_release(struct apitrace_storage *storage)
{
    free(storage->values);
    free(storage->bytes);
    *storage = (struct apitrace_storage){0};
}
