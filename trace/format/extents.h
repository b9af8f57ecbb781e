/*
 * A record's bulk data is a list of extents in the store, which is the bytes of all bulk chunks end
 * to end. Repeated data is a second extent over the same bytes.
 */
#ifndef TRACE_FORMAT_EXTENTS_H
#define TRACE_FORMAT_EXTENTS_H

#include "format/bytes.h"

struct extent {
    uint64_t address;
    uint64_t size;
};

struct extent_list {
    /* Unless empty: where in the store another list lies, whose data comes first. This lets a
     * record that is larger than the spool be saved in steps. */
    struct extent prefix;
    struct bytes extents;
};

/* Where the last new and the last repeated extent ended. Zeros at the start of a column. */
struct extent_ends {
    uint64_t end[2];
};

static inline const struct extent *extent_list_items(const struct extent_list *list, size_t *count)
{
    *count = list->extents.size / sizeof(struct extent);
    return (const struct extent *)list->extents.data;
}

void extent_list_add(struct extent_list *list, struct extent extent);
/* Empties the list. */
void extent_list_encode(struct extent_list *list, struct extent_ends *ends, struct bytes *column);
/* Replaces the list. False if it is malformed. */
bool extent_list_decode(struct extent_list *list, struct extent_ends *ends, struct cursor *column);

#endif
