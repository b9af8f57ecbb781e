/* The parts of buffers that draws read, as a list for each buffer. */
#ifndef DUMP_TRIM_PARTS_H
#define DUMP_TRIM_PARTS_H

#include "collections/map.h"

struct buffer_part {
    uint64_t start, end;
    uint32_t next; /* an index plus one, or 0 */
};

#define BUFFER_PARTS MAP_OF(struct buffer_part, 1U << 24)

/* list is 0 at first, and owner tells it from the others. False if there is no more room. */
bool buffer_parts_add(struct map *parts, uint32_t *list, uint32_t owner, uint64_t offset,
                      uint64_t size);
/* Copies those parts of the size bytes, and leaves the rest of `to` as it is. */
void buffer_parts_copy(const struct map *parts, uint32_t list, void *to, const void *from,
                       size_t size);

#endif
