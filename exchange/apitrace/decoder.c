#include "apitrace/decoder.h"

#include <stdlib.h>
#include <string.h>

struct apitrace_declaration {
    struct apitrace_declaration *older;
    uint64_t memory[];
};

static const struct apitrace_signature nameless = {.name = ""};

bool apitrace_decoder_open(struct apitrace_decoder *decoder, FILE *file)
{
    *decoder = (struct apitrace_decoder){0};
    for (int kind = 0; kind < APITRACE_KIND_COUNT; kind++)
        decoder->signatures[kind] = MAP_OF(void *, APITRACE_MAX_SIGNATURES);
    return apitrace_stream_open(&decoder->stream, file);
}

void apitrace_decoder_release(struct apitrace_decoder *decoder)
{
    while (decoder->declarations) {
        struct apitrace_declaration *older = decoder->declarations->older;
        free(decoder->declarations);
        decoder->declarations = older;
    }
    for (int kind = 0; kind < APITRACE_KIND_COUNT; kind++)
        map_free(&decoder->signatures[kind]);
    apitrace_stream_close(&decoder->stream);
}

void apitrace_decoder_fail(struct apitrace_decoder *decoder, const char *reason)
{
    if (decoder->ending)
        return;
    decoder->ending = APITRACE_DAMAGED;
    decoder->damage = reason;
    decoder->stream.cursor = decoder->stream.end;
}

bool apitrace_decoder_has_more(struct apitrace_decoder *decoder)
{
    struct apitrace_stream *stream = &decoder->stream;
    if (stream->cursor != stream->end || (!decoder->ending && apitrace_stream_refill(stream)))
        return true;
    if (!decoder->ending) {
        decoder->ending = stream->ending;
        decoder->damage = stream->damage;
    }
    return false;
}

bool apitrace_decoder_expect_more(struct apitrace_decoder *decoder)
{
    if (apitrace_decoder_has_more(decoder))
        return true;
    if (decoder->ending == APITRACE_ENDED)
        decoder->ending = APITRACE_CUT;
    return false;
}

uint64_t apitrace_decode_uint(struct apitrace_decoder *decoder)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = apitrace_decode_byte(decoder);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return decoder->ending ? 0 : value;
    }
    apitrace_decoder_fail(decoder, "a number is longer than 64 bits");
    return 0;
}

uint64_t apitrace_decode_bounded(struct apitrace_decoder *decoder, uint64_t limit,
                                 const char *refusal)
{
    uint64_t value = apitrace_decode_uint(decoder);
    if (value <= limit)
        return value;
    apitrace_decoder_fail(decoder, refusal);
    return 0;
}

size_t apitrace_decode_piece(struct apitrace_decoder *decoder, uint64_t wanted,
                             const uint8_t **piece)
{
    if (!wanted || !apitrace_decoder_expect_more(decoder))
        return 0;
    size_t size = (size_t)(decoder->stream.end - decoder->stream.cursor);
    if (size > wanted)
        size = (size_t)wanted;
    *piece = decoder->stream.cursor;
    decoder->stream.cursor += size;
    return size;
}

void apitrace_decode_bytes(struct apitrace_decoder *decoder, void *destination, size_t size)
{
    const uint8_t *piece;
    for (size_t done = 0, found; (found = apitrace_decode_piece(decoder, size - done, &piece));
         done += found)
        memcpy((char *)destination + done, piece, found);
}

/* Zeroed memory that lives as long as the decoder. */
static void *declare(struct apitrace_decoder *decoder, size_t size)
{
    const size_t malloc_overhead = 32;
    decoder->declared_bytes += size + malloc_overhead;
    if (decoder->declared_bytes > APITRACE_MAX_DECLARED_BYTES)
        apitrace_decoder_fail(decoder, "its names and signatures are past the limit of 256 MiB");
    struct apitrace_declaration *newest = decoder->ending ? NULL : calloc(1, sizeof *newest + size);
    if (!newest) {
        apitrace_decoder_fail(decoder, "out of memory");
        return NULL;
    }
    newest->older = decoder->declarations;
    decoder->declarations = newest;
    return newest->memory;
}

const char *apitrace_decode_name(struct apitrace_decoder *decoder)
{
    size_t size =
        apitrace_decode_bounded(decoder, APITRACE_MAX_NAME, "a name is past the limit of 64 KiB");
    char *name = declare(decoder, size + 1);
    if (!name)
        return "";
    apitrace_decode_bytes(decoder, name, size);
    return name;
}

static uint64_t decode_enum_value(struct apitrace_decoder *decoder)
{
    uint8_t tag = apitrace_decode_byte(decoder);
    if (tag != APITRACE_NEGATIVE && tag != APITRACE_UNSIGNED)
        apitrace_decoder_fail(decoder, "an enum's value is not an integer");
    uint64_t magnitude = apitrace_decode_uint(decoder);
    return tag == APITRACE_NEGATIVE ? -magnitude : magnitude;
}

static struct apitrace_signature *decode_declaration(struct apitrace_decoder *decoder,
                                                     enum apitrace_kind kind)
{
    bool is_named = kind == APITRACE_KIND_CALL || kind == APITRACE_KIND_STRUCT;
    const char *name = is_named ? apitrace_decode_name(decoder) : "";
    uint32_t count = 1;
    if (kind == APITRACE_KIND_CALL)
        count = apitrace_decode_bounded(decoder, APITRACE_MAX_ARGUMENTS,
                                        "a function is past the limit of 64 parameters");
    else if (kind != APITRACE_KIND_ENUM || decoder->version >= APITRACE_VERSION_ENUM_SETS)
        count = apitrace_decode_bounded(decoder, APITRACE_MAX_MEMBERS,
                                        "a signature is past the limit of 65536 members");

    struct apitrace_signature *signature =
        declare(decoder, sizeof *signature + count * sizeof *signature->members);
    if (!signature)
        return NULL;
    signature->name = name;
    signature->count = count;
    for (uint32_t i = 0; i < count && !decoder->ending; i++) {
        signature->members[i].name = apitrace_decode_name(decoder);
        if (kind == APITRACE_KIND_ENUM)
            signature->members[i].value = decode_enum_value(decoder);
        else if (kind == APITRACE_KIND_BITMASK)
            signature->members[i].value = apitrace_decode_uint(decoder);
    }
    signature->index = decoder->signatures[kind].count - 1;
    return signature;
}

static void skip_frame_details(struct apitrace_decoder *decoder)
{
    const uint8_t *piece;
    for (uint8_t detail; (detail = apitrace_decode_byte(decoder)) != APITRACE_FRAME_END;) {
        if (detail > APITRACE_FRAME_OFFSET)
            apitrace_decoder_fail(decoder, "a backtrace has an unknown field");
        uint64_t left = apitrace_decode_uint(decoder);
        while (detail <= APITRACE_FRAME_FILE && left && !decoder->ending)
            left -= apitrace_decode_piece(decoder, left, &piece);
    }
}

const struct apitrace_signature *apitrace_decode_signature(struct apitrace_decoder *decoder,
                                                           enum apitrace_kind kind)
{
    const struct apitrace_signature **slot =
        map_obtain(&decoder->signatures[kind], apitrace_decode_uint(decoder));
    if (!slot)
        apitrace_decoder_fail(decoder, "its signatures are past the limit of 1048576");
    else if (!*slot && kind == APITRACE_KIND_FRAME) {
        skip_frame_details(decoder);
        *slot = &nameless;
    } else if (!*slot)
        *slot = decode_declaration(decoder, kind);
    return slot && !decoder->ending ? *slot : &nameless;
}

uint64_t apitrace_decode_enum(struct apitrace_decoder *decoder,
                              const struct apitrace_signature **signature)
{
    *signature = apitrace_decode_signature(decoder, APITRACE_KIND_ENUM);
    if (decoder->version >= APITRACE_VERSION_ENUM_SETS)
        return decode_enum_value(decoder);
    return (*signature)->count ? (*signature)->members[0].value : 0;
}
