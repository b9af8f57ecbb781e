#include "apitrace/stream.h"

#include <brotli/decode.h>
#include <errno.h>
#include <snappy-c.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "apitrace/format.h"
#include "apitrace/snappy_salvage.h"
#include "collections/array.h"

#define PIECE_SIZE (64U << 10)

struct apitrace_codec {
    const char *magic;
    bool (*start)(struct apitrace_stream *stream);
    /* Returns how many bytes it put in the output. If none, it is called until it sets ending. */
    size_t (*decode)(struct apitrace_stream *stream);
    void (*finish)(void *decoder);
};

static size_t damaged(struct apitrace_stream *stream, const char *reason)
{
    stream->ending = APITRACE_DAMAGED;
    stream->damage = reason;
    return 0;
}

static void end_of_file(struct apitrace_stream *stream, bool is_whole)
{
    if (ferror(stream->file))
        damaged(stream, strerror(errno));
    else
        stream->ending = is_whole ? APITRACE_ENDED : APITRACE_CUT;
}

/* Returns how much input is waiting, which is none only at the end of the file. */
static size_t fetch_input(struct apitrace_stream *stream)
{
    if (stream->input_used == stream->input_size) {
        stream->input_used = 0;
        stream->input_size = fread(stream->input, 1, PIECE_SIZE, stream->file);
    }
    return stream->input_size - stream->input_used;
}

static bool snappy_start(struct apitrace_stream *stream)
{
    return fseeko(stream->file, sizeof APITRACE_SNAPPY_MAGIC - 1, SEEK_SET) == 0;
}

static size_t snappy_decode(struct apitrace_stream *stream)
{
    static const char too_large[] = "a chunk is past the limit of 16 MiB";
    uint32_t packed_size = 0;
    size_t found = fread(&packed_size, 1, sizeof packed_size, stream->file);
    if (found < sizeof packed_size || packed_size == 0) {
        end_of_file(stream, found == 0);
        return 0;
    }
    if (packed_size > snappy_max_compressed_length(APITRACE_MAX_CHUNK))
        return damaged(stream, too_large);
    if (!array_reserve(&stream->input, &stream->input_capacity, packed_size, 1))
        return damaged(stream, "out of memory");
    found = fread(stream->input, 1, packed_size, stream->file);
    if (found < packed_size)
        end_of_file(stream, false);

    char *packed = (char *)stream->input;
    size_t size = 0;
    bool has_size = snappy_uncompressed_length(packed, found, &size) == SNAPPY_OK;
    if (size > APITRACE_MAX_CHUNK)
        return damaged(stream, too_large);
    if (!array_reserve(&stream->output, &stream->output_capacity, size, 1))
        return damaged(stream, "out of memory");
    if (found < packed_size)
        return has_size ? apitrace_snappy_salvage(stream->input, found, stream->output, size) : 0;
    if (snappy_uncompress(packed, found, (char *)stream->output, &size) != SNAPPY_OK)
        return damaged(stream, "a snappy chunk is corrupt");
    return size;
}

static bool gzip_start(struct apitrace_stream *stream)
{
    stream->decoder = calloc(1, sizeof(z_stream));
    return stream->decoder && inflateInit2(stream->decoder, MAX_WBITS + 16) == Z_OK;
}

static size_t gzip_decode(struct apitrace_stream *stream)
{
    z_stream *zlib = stream->decoder;
    size_t waiting = fetch_input(stream);
    zlib->next_in = stream->input + stream->input_used;
    zlib->avail_in = (uInt)waiting;
    zlib->next_out = stream->output;
    zlib->avail_out = PIECE_SIZE;
    int status = inflate(zlib, Z_NO_FLUSH);
    stream->input_used += waiting - zlib->avail_in;
    size_t size = PIECE_SIZE - zlib->avail_out;
    if (status == Z_STREAM_END)
        inflateReset(zlib); /* another member may follow */
    else if (status != Z_OK && status != Z_BUF_ERROR)
        damaged(stream, "the gzip data is corrupt");
    else if (!waiting && !size)
        end_of_file(stream, zlib->total_in == 0);
    return size;
}

static void gzip_finish(void *decoder)
{
    inflateEnd(decoder);
    free(decoder);
}

static bool zstd_start(struct apitrace_stream *stream)
{
    stream->decoder = ZSTD_createDStream();
    return stream->decoder;
}

static size_t zstd_decode(struct apitrace_stream *stream)
{
    size_t waiting = fetch_input(stream);
    ZSTD_inBuffer input = {stream->input + stream->input_used, waiting, 0};
    ZSTD_outBuffer output = {stream->output, PIECE_SIZE, 0};
    size_t status = ZSTD_decompressStream(stream->decoder, &output, &input);
    stream->input_used += input.pos;
    if (ZSTD_isError(status))
        damaged(stream, ZSTD_getErrorName(status));
    else if ((status == 0 || !(waiting || output.pos)) && !fetch_input(stream))
        end_of_file(stream, status == 0);
    return output.pos;
}

static void zstd_finish(void *decoder)
{
    ZSTD_freeDStream(decoder);
}

static bool brotli_start(struct apitrace_stream *stream)
{
    stream->decoder = BrotliDecoderCreateInstance(NULL, NULL, NULL);
    return stream->decoder;
}

static size_t brotli_decode(struct apitrace_stream *stream)
{
    size_t waiting = fetch_input(stream), unread = waiting, room = PIECE_SIZE;
    const uint8_t *input = stream->input + stream->input_used;
    uint8_t *output = stream->output;
    BrotliDecoderResult status =
        BrotliDecoderDecompressStream(stream->decoder, &unread, &input, &room, &output, NULL);
    stream->input_used += waiting - unread;
    size_t size = PIECE_SIZE - room;
    if (status == BROTLI_DECODER_RESULT_ERROR)
        damaged(stream, "the brotli data is corrupt");
    else if (status == BROTLI_DECODER_RESULT_SUCCESS || !(waiting || size))
        end_of_file(stream, status == BROTLI_DECODER_RESULT_SUCCESS);
    return size;
}

static void brotli_finish(void *decoder)
{
    BrotliDecoderDestroyInstance(decoder);
}

/* Brotli has no magic number, so it takes whatever the others leave. */
static const struct apitrace_codec codecs[] = {
    {APITRACE_SNAPPY_MAGIC, snappy_start, snappy_decode, free},
    {"\x1f\x8b", gzip_start, gzip_decode, gzip_finish},
    {"\x28\xb5\x2f\xfd", zstd_start, zstd_decode, zstd_finish},
    {"", brotli_start, brotli_decode, brotli_finish},
};

bool apitrace_stream_open(struct apitrace_stream *stream, FILE *file)
{
    char magic[4] = {0};
    rewind(file);
    size_t found = fread(magic, 1, sizeof magic, file);
    rewind(file);
    const struct apitrace_codec *codec = codecs;
    while (found < strlen(codec->magic) || memcmp(magic, codec->magic, strlen(codec->magic)))
        codec++;
    *stream = (struct apitrace_stream){
        .magic = codec->magic,
        .file = file,
        .codec = codec,
        .input = malloc(PIECE_SIZE),
        .input_capacity = PIECE_SIZE,
        .output = malloc(PIECE_SIZE),
        .output_capacity = PIECE_SIZE,
    };
    return stream->input && stream->output && codec->start(stream);
}

void apitrace_stream_close(struct apitrace_stream *stream)
{
    if (stream->decoder)
        stream->codec->finish(stream->decoder);
    free(stream->input);
    free(stream->output);
}

bool apitrace_stream_refill(struct apitrace_stream *stream)
{
    size_t size = 0;
    while (!size && stream->ending == APITRACE_READING)
        size = stream->codec->decode(stream);
    stream->cursor = stream->output;
    stream->end = stream->output + size;
    return size;
}
