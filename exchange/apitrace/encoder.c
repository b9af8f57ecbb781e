#include "apitrace/encoder.h"

#include <snappy-c.h>
#include <stdlib.h>

/* apitrace sizes its buffers for this, and for no more. */
#define CHUNK_SIZE (1U << 20)

struct apitrace_encoder {
    struct exchange_sink sink;
    size_t used;
    char chunk[CHUNK_SIZE];
    char packed[];
};

struct apitrace_encoder *apitrace_encoder_create(struct exchange_sink sink, const char *program)
{
    struct apitrace_encoder *encoder =
        malloc(sizeof *encoder + snappy_max_compressed_length(CHUNK_SIZE));
    if (!encoder)
        return NULL;
    encoder->sink = sink;
    encoder->used = 0;
    sink.write(sink.context, APITRACE_SNAPPY_MAGIC, strlen(APITRACE_SNAPPY_MAGIC));
    /* The stream's version, then the version whose conventions the calls follow. */
    apitrace_encode_uint(encoder, APITRACE_VERSION_NEWEST);
    apitrace_encode_uint(encoder, APITRACE_VERSION_NEWEST);
    if (program) {
        apitrace_encode_name(encoder, APITRACE_PROGRAM_PROPERTY);
        apitrace_encode_name(encoder, program);
    }
    apitrace_encode_name(encoder, "");
    return encoder;
}

static void flush(struct apitrace_encoder *encoder)
{
    size_t size = snappy_max_compressed_length(CHUNK_SIZE);
    snappy_compress(encoder->chunk, encoder->used, encoder->packed, &size);
    encoder->sink.write(encoder->sink.context, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
    encoder->sink.write(encoder->sink.context, encoder->packed, size);
    encoder->used = 0;
}

void apitrace_encoder_close(struct apitrace_encoder *encoder)
{
    flush(encoder);
    free(encoder);
}

/* Returns room for some of the wanted bytes, and how many. */
static char *take_room(struct apitrace_encoder *encoder, uint64_t wanted, size_t *size)
{
    if (encoder->used == CHUNK_SIZE)
        flush(encoder);
    *size = CHUNK_SIZE - encoder->used < wanted ? CHUNK_SIZE - encoder->used : (size_t)wanted;
    encoder->used += *size;
    return encoder->chunk + encoder->used - *size;
}

void apitrace_encode_byte(struct apitrace_encoder *encoder, uint8_t byte)
{
    size_t size;
    *take_room(encoder, 1, &size) = (char)byte;
}

void apitrace_encode_bytes(struct apitrace_encoder *encoder, const void *data, size_t size)
{
    for (size_t done = 0, piece; done < size; done += piece) {
        char *room = take_room(encoder, size - done, &piece);
        memcpy(room, (const char *)data + done, piece);
    }
}

void apitrace_encode_zeros(struct apitrace_encoder *encoder, uint64_t size)
{
    for (size_t piece; size; size -= piece) {
        char *room = take_room(encoder, size, &piece);
        memset(room, 0, piece);
    }
}

void apitrace_encode_uint(struct apitrace_encoder *encoder, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        apitrace_encode_byte(encoder, (uint8_t)value | 0x80);
    apitrace_encode_byte(encoder, (uint8_t)value);
}

void apitrace_encode_name(struct apitrace_encoder *encoder, const char *name)
{
    apitrace_encode_uint(encoder, strlen(name));
    apitrace_encode_bytes(encoder, name, strlen(name));
}

void apitrace_encode_integer(struct apitrace_encoder *encoder, uint64_t bits, bool is_signed)
{
    bool is_negative = is_signed && (int64_t)bits < 0;
    apitrace_encode_byte(encoder, is_negative ? APITRACE_NEGATIVE : APITRACE_UNSIGNED);
    apitrace_encode_uint(encoder, is_negative ? -bits : bits);
}

void apitrace_encode_pointer(struct apitrace_encoder *encoder, uint64_t address)
{
    apitrace_encode_byte(encoder, address ? APITRACE_POINTER : APITRACE_NULL);
    if (address)
        apitrace_encode_uint(encoder, address);
}

void apitrace_encode_data(struct apitrace_encoder *encoder, enum apitrace_tag tag, const void *data,
                          size_t size)
{
    apitrace_encode_byte(encoder, tag);
    apitrace_encode_uint(encoder, size);
    apitrace_encode_bytes(encoder, data, size);
}
