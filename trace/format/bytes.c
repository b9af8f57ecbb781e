#include "format/bytes.h"

#include <stdlib.h>
#include <string.h>

bool bytes_grow(struct bytes *bytes, size_t more)
{
    size_t needed = bytes->size + more;
    size_t capacity = bytes->capacity * 2 > needed ? bytes->capacity * 2 : needed;
    uint8_t *data = needed >= more && capacity ? realloc(bytes->data, capacity) : NULL;
    if (!data) {
        bytes->failed = true;
        return false;
    }
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

void bytes_append(struct bytes *bytes, const void *data, size_t size)
{
    void *place = size ? bytes_extend(bytes, size) : NULL;
    if (place)
        memcpy(place, data, size);
}

void bytes_release(struct bytes *bytes)
{
    free(bytes->data);
    *bytes = (struct bytes){0};
}

uint64_t cursor_varint_by_bytes(struct cursor *cursor)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        uint8_t byte = cursor_byte(cursor);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    cursor->overrun = true;
    return 0;
}

bool columns_split(const struct bytes *joined, struct cursor *columns, size_t count)
{
    struct cursor sizes = {joined->data, joined->data + joined->size, false};
    struct cursor body = sizes;
    for (size_t i = 0; i < count; i++)
        cursor_varint(&body);
    for (size_t i = 0; i < count; i++) {
        uint64_t size = cursor_varint(&sizes);
        if (body.overrun || size > (size_t)(body.end - body.at))
            return false;
        columns[i] = (struct cursor){body.at, body.at + size, false};
        body.at += size;
    }
    return true;
}

bool columns_overrun(const struct cursor *columns, size_t count)
{
    bool overrun = false;
    for (size_t i = 0; i < count; i++)
        overrun |= columns[i].overrun;
    return overrun;
}

void columns_release(struct bytes *columns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes_release(&columns[i]);
}
