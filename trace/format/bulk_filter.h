/*
 * Vertices and pixels deflate better by column: each byte less the one some rows before it, and
 * then all the rows' first bytes, all their second bytes, and so on.
 */
#ifndef TRACE_FORMAT_BULK_FILTER_H
#define TRACE_FORMAT_BULK_FILTER_H

#include <stddef.h>
#include <stdint.h>

struct bulk_filter {
    uint32_t row_size; /* 0 for no filter */
    uint32_t distance; /* in bytes, and not 0 */
};

#define BULK_FILTER_LEAST_SIZE (40U << 10)

/* Guesses the rows from the data itself, of which there must be at least that much. */
struct bulk_filter bulk_filter_choose(const uint8_t *data, size_t size);
/* The row must be whole words and the distance whole rows, as in a filter that was chosen. */
void bulk_filter_apply(struct bulk_filter filter, const uint8_t *data, size_t size,
                       uint8_t *filtered);
void bulk_filter_undo(struct bulk_filter filter, const uint8_t *filtered, size_t size,
                      uint8_t *data);

#endif
