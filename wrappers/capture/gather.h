/* Stores one pointer's data from many pieces of memory. */
#ifndef WRAPPERS_CAPTURE_GATHER_H
#define WRAPPERS_CAPTURE_GATHER_H

#include "trace/lane.h"

struct capture_gather {
    struct trace_lane *lane;
    uint64_t size;
    size_t held;
    char buffer[4096];
};

/* Pieces of exactly size bytes in all must follow. False if a record cannot hold that much. */
bool capture_gather_start(struct capture_gather *gather, struct trace_lane *lane, uint64_t size);
/* NULL data adds zeros. */
void capture_gather_add(struct capture_gather *gather, const void *data, uint64_t size);
/* Adds count items that lie stride bytes apart, each padded with zeros to a multiple of 4. */
void capture_gather_items(struct capture_gather *gather, const char *data, uint64_t count,
                          size_t item_size, size_t stride);
uint32_t *capture_gather_finish(struct capture_gather *gather, uint32_t *cursor);

#endif
