#include "cli/ranges.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

static bool parse_number(const char **cursor, uint64_t *number)
{
    if (!isdigit((unsigned char)**cursor))
        return false;
    char *end;
    errno = 0;
    *number = strtoull(*cursor, &end, 10);
    *cursor = end;
    return errno == 0;
}

static bool parse_range(const char **cursor, struct cli_range *range)
{
    if (!parse_number(cursor, &range->first))
        return false;
    range->last = range->first;
    if (**cursor == '-') {
        ++*cursor;
        range->last = UINT64_MAX;
        if (**cursor && **cursor != ',' && !parse_number(cursor, &range->last))
            return false;
    }
    return !**cursor || **cursor == ',';
}

static int compare_firsts(const void *left, const void *right)
{
    const struct cli_range *a = left;
    const struct cli_range *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

static void merge(struct cli_ranges *ranges)
{
    qsort(ranges->items, ranges->count, sizeof *ranges->items, compare_firsts);
    struct cli_range *kept = ranges->items;
    for (size_t i = 1; i < ranges->count; i++) {
        struct cli_range range = ranges->items[i];
        if (range.first > kept->last && range.first - kept->last > 1)
            *++kept = range;
        else if (range.last > kept->last)
            kept->last = range.last;
    }
    ranges->count = (size_t)(kept - ranges->items) + 1;
}

bool cli_ranges_parse(struct cli_ranges *ranges, const char *text, struct trace_error *error)
{
    const char *cursor = text;
    do {
        struct cli_range range;
        if (!parse_range(&cursor, &range))
            return trace_fail(error, "'%s' is not a range such as 4, 1,5, 10-20 or 100-", text);
        if (range.first > range.last)
            return trace_fail(error, "'%s' has a range that ends before it starts", text);
        struct cli_range *items = reallocarray(ranges->items, ranges->count + 1, sizeof *items);
        if (!items)
            return trace_fail(error, "out of memory");
        items[ranges->count++] = range;
        ranges->items = items;
    } while (*cursor++);
    merge(ranges);
    return true;
}

void cli_ranges_free(struct cli_ranges *ranges)
{
    free(ranges->items);
    *ranges = (struct cli_ranges){0};
}

const struct cli_range *cli_ranges_from(const struct cli_ranges *ranges, uint64_t number)
{
    static const struct cli_range everything = {0, UINT64_MAX};
    if (!ranges->count)
        return &everything;
    size_t low = 0;
    size_t high = ranges->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (ranges->items[middle].last < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low < ranges->count ? &ranges->items[low] : NULL;
}

bool cli_ranges_contain(const struct cli_ranges *ranges, uint64_t number)
{
    const struct cli_range *range = cli_ranges_from(ranges, number);
    return range && range->first <= number;
}

uint64_t cli_ranges_last(const struct cli_ranges *ranges)
{
    return ranges->count ? ranges->items[ranges->count - 1].last : UINT64_MAX;
}
