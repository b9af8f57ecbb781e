/* Aligns two sequences in about linear time. Up to 128 edits apart, it finds close to the fewest.
 */
#ifndef DUMP_DIFF_TRACES_ALIGN_H
#define DUMP_DIFF_TRACES_ALIGN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct align_item {
    uint64_t hash;
    uint32_t function; /* only items of one function can be changed into each other */
};

#define ALIGN_NONE SIZE_MAX

/* Gets each item once, in order: with its counterpart, be it changed, or with ALIGN_NONE. */
typedef void align_visitor(void *data, size_t a, size_t b);

/* False if memory ran out. */
bool align(const struct align_item *a, size_t a_count, const struct align_item *b, size_t b_count,
           align_visitor *visit, void *data);

#endif
