/*
 * A chunk's heads name all its functions, and come before the values, which are most of it. Only
 * zlib can stop inflating there.
 */
#include "trace/search.h"

#include <zlib.h>

#include "read/reader_state.h"

#define PIECE_SIZE (32U << 10)

/* The start of a chunk's body. */
struct opening {
    const struct chunk *chunk;
    struct bytes body;
    z_stream stream;
    uint8_t piece[PIECE_SIZE];
};

static bool inflate_to(struct opening *opening, uint64_t size)
{
    const struct chunk *chunk = opening->chunk;
    z_stream *stream = &opening->stream;
    size = size < chunk->header.size ? size : chunk->header.size;
    while (opening->body.size < size) {
        if (!stream->avail_in) {
            size_t left = chunk->header.stored_size - stream->total_in;
            stream->avail_in = left < PIECE_SIZE ? (uInt)left : PIECE_SIZE;
            stream->next_in = opening->piece;
            if (!container_read(chunk->descriptor, opening->piece, stream->avail_in,
                                chunk->offset + sizeof chunk->header + stream->total_in))
                return false;
        }
        size_t wanted =
            size - opening->body.size < PIECE_SIZE ? size - opening->body.size : PIECE_SIZE;
        stream->avail_out = (uInt)wanted;
        if (!(stream->next_out = bytes_extend(&opening->body, wanted)))
            return false;
        int status = inflate(stream, Z_SYNC_FLUSH);
        opening->body.size -= stream->avail_out;
        if (status != Z_OK)
            break;
    }
    return size && opening->body.size >= size;
}

static bool inflate_heads(struct opening *opening, struct cursor *heads)
{
    const struct bytes *body = &opening->body;
    if (!inflate_to(opening, CALLS_COLUMN_COUNT * VARINT_MAX_BYTES))
        return false;
    struct cursor sizes = {body->data, body->data + body->size, false};
    uint64_t before = 0, own = 0;
    for (int column = 0; column < CALLS_COLUMN_COUNT; column++) {
        uint64_t size = cursor_varint(&sizes) % FORMAT_MAX_VALUE;
        before += column < CALLS_HEADS ? size : 0;
        own += column == CALLS_HEADS ? size : 0;
    }
    before += (uint64_t)(sizes.at - body->data);
    if (sizes.overrun || !inflate_to(opening, before + own) || before + own > body->size)
        return false;
    *heads = (struct cursor){body->data + before, body->data + before + own, false};
    return true;
}

/* True too if the chunk is malformed, which decoding it will then report. */
static bool may_hold(const struct call_decoder *decoder, const struct chunk *chunk,
                     bool (*is_wanted)(const struct trace_signature *signature))
{
    struct opening opening = {.chunk = chunk};
    struct cursor heads;
    bool may = inflateInit(&opening.stream) != Z_OK ||
               inflateValidate(&opening.stream, 0) != Z_OK || !inflate_heads(&opening, &heads);
    while (!may && heads.at < heads.end) {
        struct call_head head = call_decoder_take_head(decoder, &heads, 0);
        may = !head.signature || is_wanted(head.signature);
    }
    inflateEnd(&opening.stream);
    bytes_release(&opening.body);
    return may;
}

void trace_reader_seek_near(struct trace_reader *reader,
                            bool (*is_wanted)(const struct trace_signature *signature))
{
    size_t count, place = 0;
    const struct chunk *chunks = index_list(&reader->index, LIST_CALLS, &count);
    while (place < count && !may_hold(&reader->decoder, &chunks[place], is_wanted))
        place++;
    reader_go_to_chunk(reader, place);
}
