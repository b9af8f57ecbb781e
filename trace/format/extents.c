#include "format/extents.h"

#include "format/columns.h"
#include "trace/payload.h"

void extent_list_add(struct extent_list *list, struct extent extent)
{
    if (list->extents.size) {
        struct extent *last = (struct extent *)(list->extents.data + list->extents.size) - 1;
        if (last->address + last->size == extent.address) {
            last->size += extent.size;
            return;
        }
    }
    bytes_append(&list->extents, &extent, sizeof extent);
}

void extent_list_encode(struct extent_list *list, struct extent_ends *ends, struct bytes *column)
{
    size_t count;
    const struct extent *extents = extent_list_items(list, &count);
    bytes_put_varint(column, (uint64_t)count << 1 | (list->prefix.size != 0));
    if (list->prefix.size) {
        bytes_put_varint(column, list->prefix.address);
        bytes_put_varint(column, list->prefix.size);
    }
    for (size_t i = 0; i < count; i++) {
        bool fresh = extents[i].address >= ends->end[1];
        bytes_put_varint(column, extents[i].size << 1 | fresh);
        bytes_put_difference(column, extents[i].address, ends->end[fresh]);
        ends->end[fresh] = extents[i].address + extents[i].size;
    }
    column->failed |= list->extents.failed;
    list->prefix = (struct extent){0};
    list->extents.size = 0;
}

static bool is_sane(struct extent extent)
{
    return extent.address <= FORMAT_MAX_VALUE && extent.size <= TRACE_MAX_BULK;
}

bool extent_list_decode(struct extent_list *list, struct extent_ends *ends, struct cursor *column)
{
    uint64_t head = cursor_varint(column);
    list->prefix = (struct extent){0};
    list->extents.size = 0;
    if (head & 1) {
        list->prefix.address = cursor_varint(column);
        list->prefix.size = cursor_varint(column);
    }
    if (head >> 1 > BULK_MAX_EXTENTS || !is_sane(list->prefix))
        return false;
    for (uint64_t left = head >> 1; left && !column->overrun; left--) {
        uint64_t size = cursor_varint(column);
        struct extent extent = {cursor_difference(column, ends->end[size & 1]), size >> 1};
        if (!is_sane(extent))
            return false;
        ends->end[size & 1] = extent.address + extent.size;
        struct extent *added = bytes_extend(&list->extents, sizeof extent);
        if (added)
            *added = extent;
    }
    return !column->overrun && !list->extents.failed;
}
