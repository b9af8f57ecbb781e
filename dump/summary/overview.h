/* What info tells of a trace, beyond the reader's summary and notes. */
#ifndef DUMP_SUMMARY_OVERVIEW_H
#define DUMP_SUMMARY_OVERVIEW_H

#include "summary/frame_stats.h"
#include "summary/totals.h"
#include "summary/warnings.h"

struct overview {
    const char *path;
    const struct trace_reader *reader;
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES];
    size_t surface_count;
    struct totals totals;
    bool has_totals;
    struct warnings warnings;
    struct trace_error obstacle; /* to a faithful replay; empty if there is none */
};

/* Why the trace cannot be replayed; NULL if it can. */
const char *overview_replay_obstacle(const struct trace_reader *reader);
/* Also finds pixels from outside GL that the trace lacks, for which it may read every call. */
void overview_find_obstacle(struct overview *overview, struct trace_reader *reader);
/* Whether the program ended cleanly, and all that it wrote is there and sound. */
bool overview_is_complete(const struct trace_reader *reader);
/* Whether that note gives a driver's vendor, renderer or version that an earlier one gave. */
bool overview_note_repeats(const struct trace_note *notes, size_t index);

#endif
