#include "capture/gather.h"

#include "schema/arrays.h"

bool capture_gather_start(struct capture_gather *gather, struct trace_lane *lane, uint64_t size)
{
    gather->lane = lane;
    gather->size = size;
    gather->held = 0;
    return size <= TRACE_INLINE_MAX || trace_lane_start_bulk(lane, size);
}

static void flush(struct capture_gather *gather)
{
    if (gather->held)
        trace_lane_append_bulk(gather->lane, gather->buffer, gather->held);
    gather->held = 0;
}

/* How many of count items the buffer takes now; at least one. */
static size_t make_room(struct capture_gather *gather, uint64_t count, size_t item_size)
{
    if (sizeof gather->buffer - gather->held < item_size)
        flush(gather);
    size_t room = (sizeof gather->buffer - gather->held) / item_size;
    return count < room ? (size_t)count : room;
}

void capture_gather_add(struct capture_gather *gather, const void *data, uint64_t size)
{
    if (data && size > TRACE_INLINE_MAX) {
        flush(gather);
        trace_lane_append_bulk(gather->lane, data, (size_t)size);
        return;
    }
    for (uint64_t done = 0; done < size;) {
        size_t piece = make_room(gather, size - done, 1);
        if (data)
            memcpy(gather->buffer + gather->held, (const char *)data + done, piece);
        else
            memset(gather->buffer + gather->held, 0, piece);
        gather->held += piece;
        done += piece;
    }
}

static inline void pack(char *out, const char *data, size_t count, size_t item_size, size_t stride)
{
    for (size_t i = 0; i < count; i++)
        memcpy(out + i * array_stored_stride((uint32_t)item_size), data + i * stride, item_size);
}

/* With a constant size each copy is a move or two, not a call. */
static void pack_by_size(char *out, const char *data, size_t count, size_t item_size, size_t stride)
{
    switch (item_size) {
    case 4:
        pack(out, data, count, 4, stride);
        break;
    case 8:
        pack(out, data, count, 8, stride);
        break;
    case 12:
        pack(out, data, count, 12, stride);
        break;
    case 16:
        pack(out, data, count, 16, stride);
        break;
    default:
        memset(out, 0, count * array_stored_stride((uint32_t)item_size));
        pack(out, data, count, item_size, stride);
    }
}

void capture_gather_items(struct capture_gather *gather, const char *data, uint64_t count,
                          size_t item_size, size_t stride)
{
    size_t padded = array_stored_stride((uint32_t)item_size);
    if (stride == item_size && padded == item_size) {
        capture_gather_add(gather, data, count * item_size);
        return;
    }
    for (uint64_t done = 0; done < count;) {
        size_t piece = make_room(gather, count - done, padded);
        pack_by_size(gather->buffer + gather->held, data + done * stride, piece, item_size, stride);
        gather->held += piece * padded;
        done += piece;
    }
}

uint32_t *capture_gather_finish(struct capture_gather *gather, uint32_t *cursor)
{
    if (gather->size <= TRACE_INLINE_MAX)
        return trace_put_inline(cursor, gather->buffer, (size_t)gather->size);
    flush(gather);
    return trace_put_bulk_size(cursor, (uint32_t)gather->size);
}
