/* The smallest parts of an apitrace stream: numbers, names and signatures. */
#ifndef EXCHANGE_APITRACE_DECODER_H
#define EXCHANGE_APITRACE_DECODER_H

#include "apitrace/call.h"
#include "apitrace/stream.h"
#include "collections/map.h"

#define APITRACE_MAX_NAME 65536
#define APITRACE_MAX_SIGNATURES (1U << 20)
#define APITRACE_MAX_MEMBERS 65536
#define APITRACE_MAX_DECLARED_BYTES (256U << 20)

enum apitrace_kind {
    APITRACE_KIND_CALL,
    APITRACE_KIND_ENUM,
    APITRACE_KIND_BITMASK,
    APITRACE_KIND_STRUCT,
    APITRACE_KIND_FRAME,
    APITRACE_KIND_COUNT
};

/*
 * Once ending is set, reading gives zeros and empty names and signatures, so a caller need check
 * only where it loops.
 */
struct apitrace_decoder {
    struct apitrace_stream stream;
    enum apitrace_ending ending;
    const char *damage;
    uint64_t version;

    struct map signatures[APITRACE_KIND_COUNT]; /* pointers, by id */
    struct apitrace_declaration *declarations;
    size_t declared_bytes;
    size_t held_bytes; /* by every apitrace_storage */
};

/* False if memory is short. Release the decoder either way. */
bool apitrace_decoder_open(struct apitrace_decoder *decoder, FILE *file);
void apitrace_decoder_release(struct apitrace_decoder *decoder);
/* Only the first reason is kept. */
void apitrace_decoder_fail(struct apitrace_decoder *decoder, const char *reason);
/* For a place where the stream may end: whether a byte follows. If not, ending is set. */
bool apitrace_decoder_has_more(struct apitrace_decoder *decoder);
/* For a place where it may not. */
bool apitrace_decoder_expect_more(struct apitrace_decoder *decoder);

static inline uint8_t apitrace_decode_byte(struct apitrace_decoder *decoder)
{
    struct apitrace_stream *stream = &decoder->stream;
    return stream->cursor != stream->end || apitrace_decoder_expect_more(decoder)
               ? *stream->cursor++
               : 0;
}

void apitrace_decode_bytes(struct apitrace_decoder *decoder, void *destination, size_t size);
/* Takes up to the wanted bytes in place, and returns how many. They last until the next read. */
size_t apitrace_decode_piece(struct apitrace_decoder *decoder, uint64_t wanted,
                             const uint8_t **piece);
uint64_t apitrace_decode_uint(struct apitrace_decoder *decoder);
uint64_t apitrace_decode_bounded(struct apitrace_decoder *decoder, uint64_t limit,
                                 const char *refusal);

/* What these return lives as long as the decoder. */
const char *apitrace_decode_name(struct apitrace_decoder *decoder);
const struct apitrace_signature *apitrace_decode_signature(struct apitrace_decoder *decoder,
                                                           enum apitrace_kind kind);
uint64_t apitrace_decode_enum(struct apitrace_decoder *decoder,
                              const struct apitrace_signature **signature);

#endif
