/* The calls that must be added, removed or changed to make one trace into another. */
#ifndef DUMP_DIFF_TRACES_EDITS_H
#define DUMP_DIFF_TRACES_EDITS_H

#include "diff/traces/outline.h"

enum edit_kind {
    EDIT_ADDED,
    EDIT_REMOVED,
    EDIT_CHANGED,
    EDIT_KIND_COUNT
};

struct edit {
    enum edit_kind kind;
    const struct outlined_call *calls[2]; /* NULL on the side that lacks it */
    uint32_t params;                      /* a bit for each whose mentions differ */
};

struct trace_diff {
    /* The caller fills these in, and zeroes the rest. */
    struct trace_reader *readers[2];
    struct outline_request request;
    uint64_t limit; /* of the edits that are kept; all are counted */

    struct edit *edits; /* thread by thread, the one with most frames first */
    size_t edit_count;
    uint64_t counts[EDIT_KIND_COUNT], same, differing_frames;
    /* Private. */
    struct outline outlines[2];
    size_t edit_capacity;
    const struct trace_call *latest[2];
    uint32_t places[2];
};

/* False at damage, or if memory ran out. Free it either way. */
bool trace_diff_run(struct trace_diff *diff);
void trace_diff_free(struct trace_diff *diff);

struct edited_calls {
    const struct trace_call *calls[2]; /* each is its reader's latest record; or NULL */
    uint64_t params;                   /* a bit for each that differs, and then the result */
};

/* Quickest in the edits' order. False at damage. */
bool trace_diff_fetch(struct trace_diff *diff, const struct edit *edit, struct edited_calls *found);

#endif
