/* Where a trace first looks different on two drivers, and the call that it comes from. */
#ifndef DUMP_DIFF_DRIVERS_H
#define DUMP_DIFF_DRIVERS_H

#include "diff/cause.h"
#include "picture/difference.h"

struct driver_diff {
    /* The caller fills these in, and zeroes the rest. */
    struct pair pair;
    unsigned tolerance;
    const struct cli_ranges *frames;

    char renderers[2][256];
    bool flawed[2];    /* its replay lacked a function, or left out or lost a call */
    uint64_t compared; /* pictures, or else results that are read back */
    bool by_readbacks;
    bool differs;
    /* The rest is set if it does. */
    const struct write *shown, *first;
    const struct resource *shown_resource, *resource;
    struct picture pictures[2]; /* none of a buffer */
    struct picture_difference difference;
    struct cause cause;
    char *pass, *program; /* or NULL */
    struct writes writes;
};

/* False, with the pair's error. The result points into the reader. Free it either way. */
bool driver_diff_run(struct driver_diff *diff, struct trace_reader *reader);
/* Its first step alone, which sets `differs`. The frame is the last that was begun. */
bool driver_diff_find_frame(struct driver_diff *diff, struct trace_reader *reader, uint64_t *frame);
void driver_diff_free(struct driver_diff *diff);

#endif
