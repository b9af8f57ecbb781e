/* A set of numbers as a user writes it: 4, 1,5, 10-20 or 100-. */
#ifndef CLI_RANGES_H
#define CLI_RANGES_H

#include <stddef.h>
#include <stdint.h>

#include "trace/error.h"

struct cli_range {
    uint64_t first;
    uint64_t last; /* inclusive; UINT64_MAX for an open end */
};

/* Rising and apart from each other. With no items, as when zeroed, it holds every number. */
struct cli_ranges {
    struct cli_range *items;
    size_t count;
};

/* Adds the ranges in the text to the set. */
bool cli_ranges_parse(struct cli_ranges *ranges, const char *text, struct trace_error *error);
void cli_ranges_free(struct cli_ranges *ranges);

/* The first range that ends at or after the number; NULL if there is none. */
const struct cli_range *cli_ranges_from(const struct cli_ranges *ranges, uint64_t number);
bool cli_ranges_contain(const struct cli_ranges *ranges, uint64_t number);
/* The highest number in the set. */
uint64_t cli_ranges_last(const struct cli_ranges *ranges);

#endif
