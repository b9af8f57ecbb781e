/*
 * Cuts each surface's frames into runs of about one length, and tells a burst, which comes back to
 * where it began, from a lasting change.
 */
#ifndef DUMP_ANALYSIS_HITCHES_LEVELS_H
#define DUMP_ANALYSIS_HITCHES_LEVELS_H

#include "analysis/hitches/suspects.h"

struct burst {
    uint64_t surface;
    uint64_t first_frame;
    uint64_t end_frame;
    struct stretch typical; /* from before it */
    int64_t calm_ns;        /* the level of the slower side */
};

/* Ready when zeroed. */
struct levels {
    struct burst *bursts; /* by surface, then frame */
    size_t burst_count;
    struct level_change *changes; /* by frame */
    size_t change_count;
};

/* Reads the rows and rewinds them. selection, which may be NULL, picks changes. False if memory ran
 * out. */
bool levels_find(struct levels *levels, struct trace_reader *reader,
                 const struct selection *selection, struct hitch_limits limits);
void levels_free(struct levels *levels);

/* NULL if the frame lies in none. */
const struct burst *levels_burst_at(const struct levels *levels, const struct trace_frame *row);

#endif
