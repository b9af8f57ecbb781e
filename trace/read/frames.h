/* The stream of frame rows, each with the sum of its GPU samples. */
#ifndef TRACE_READ_FRAMES_H
#define TRACE_READ_FRAMES_H

#include "read/index.h"

struct frames {
    struct index *index;
    uint64_t call_end; /* the sidecar may know of frames that the trace lacks */
    size_t next_chunk;
    size_t next_row;
    struct bytes rows; /* all so far, while they are few, since reports go through them often */
    bool has_dropped_rows;
    struct bytes body;
    struct bytes samples;
};

const struct trace_frame *frames_next(struct frames *frames);
void frames_rewind(struct frames *frames);
void frames_release(struct frames *frames);

#endif
