/*
 * The frames that a report's chart holds. If all would not fit, it holds every hitch and the
 * slowest of each few frames in a row: real frames, never averages, so that no spike is lost.
 *
 * A column is packed as each value's difference from the one before, with its sign as the lowest
 * bit, in base 32 from the lowest digit up. A digit is the character 63 + digit, plus 32 if another
 * follows.
 */
#ifndef DUMP_REPORT_SERIES_H
#define DUMP_REPORT_SERIES_H

#include "analysis/hitches.h"
#include "input/source.h"

#define SERIES_COLUMNS 11

struct series_column {
    const char *key;
    int64_t unit; /* what the packed values are multiples of */
    char *digits;
    size_t size;
};

/* Ready when zeroed. */
struct series {
    struct trace_frame *frames; /* by rising number */
    size_t count;
    uint64_t group; /* how many frames in a row one stands for */
    struct series_column columns[SERIES_COLUMNS];
    size_t packed_size;
    /* Private. */
    size_t capacity;
};

/* total is the number of frames that the source gives. False if memory ran out. */
bool series_read(struct series *series, struct source *source, uint64_t total,
                 const struct hitch_result *hitches);
void series_free(struct series *series);
/* NULL if it does not hold that frame. */
const struct trace_frame *series_find(const struct series *series, uint64_t number);

#endif
