/* The usual frames of a run, from the frame rows of the surface that has most. */
#ifndef DUMP_ANALYSIS_LIMITS_TYPICAL_H
#define DUMP_ANALYSIS_LIMITS_TYPICAL_H

#include "input/source.h"

struct typical {
    bool exists;
    uint64_t surface;
    uint64_t frame; /* an early one of about the median time and number of calls */
    /* The quartiles and the median of the frames' times. */
    int64_t low_ns, median_ns, high_ns;
};

/* Reads the selected frames, and rewinds the source. False if memory ran out. */
bool typical_find(struct typical *typical, struct source *source);

static inline bool typical_includes(const struct typical *typical, const struct trace_frame *row)
{
    return row->surface == typical->surface && row->frame_ns >= typical->low_ns &&
           row->frame_ns <= typical->high_ns;
}

#endif
