/*
 * A chunk's heads name all its functions, and come before the values, which are most of it. Only
 * zlib can stop inflating there.
 */
#include "trace/search.h"

#include <zlib.h>

#include "read/reader_state.h"

/* Makes the body at least that long, or as long as it can be. */
static bool inflate_to(z_stream *stream, struct bytes *body, uint64_t size, size_t whole)
{
    size = size < whole ? size : whole;
    if (size <= body->size)
        return true;
    stream->avail_out = (uInt)(size - body->size);
    stream->next_out = bytes_extend(body, stream->avail_out);
    return stream->next_out && inflate(stream, Z_SYNC_FLUSH) >= Z_OK && !stream->avail_out;
}

static bool inflate_heads(z_stream *stream, struct bytes *body, size_t whole, struct cursor *heads)
{
    body->size = 0;
    if (!inflate_to(stream, body, CALLS_COLUMN_COUNT * VARINT_MAX_BYTES, whole) || !body->size)
        return false;
    struct cursor sizes = {body->data, body->data + body->size, false};
    uint64_t before = 0, own = 0;
    for (int column = 0; column < CALLS_COLUMN_COUNT; column++) {
        uint64_t size = cursor_varint(&sizes) % FORMAT_MAX_VALUE;
        before += column < CALLS_HEADS ? size : 0;
        own += column == CALLS_HEADS ? size : 0;
    }
    before += (uint64_t)(sizes.at - body->data);
    if (sizes.overrun || before + own > whole || !inflate_to(stream, body, before + own, whole))
        return false;
    *heads = (struct cursor){body->data + before, body->data + before + own, false};
    return true;
}

/* True too if the chunk is damaged, which decoding it will then report. */
static bool may_hold(struct trace_reader *reader, const struct chunk *chunk, struct bytes *body,
                     bool (*is_wanted)(const struct trace_signature *signature))
{
    if (!index_check(&reader->index, chunk))
        return true;
    const struct bytes *stored = &reader->index.stored;
    z_stream stream = {.next_in = stored->data, .avail_in = (uInt)stored->size};
    struct cursor heads;
    bool may =
        inflateInit(&stream) != Z_OK || !inflate_heads(&stream, body, chunk->header.size, &heads);
    inflateEnd(&stream);
    while (!may && heads.at < heads.end) {
        struct call_head head = call_decoder_take_head(&reader->decoder, &heads, 0);
        may = !head.signature || is_wanted(head.signature);
    }
    return may;
}

void trace_reader_seek_near(struct trace_reader *reader,
                            bool (*is_wanted)(const struct trace_signature *signature))
{
    size_t count, place = 0;
    const struct chunk *chunks = index_list(&reader->index, LIST_CALLS, &count);
    struct bytes body = {0};
    while (place < count && !may_hold(reader, &chunks[place], &body, is_wanted))
        place++;
    bytes_release(&body);
    reader_go_to_chunk(reader, place);
}
