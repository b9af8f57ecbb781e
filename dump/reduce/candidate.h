/* Writes the traces that reduce tries. Calls keep their numbers. */
#ifndef DUMP_REDUCE_CANDIDATE_H
#define DUMP_REDUCE_CANDIDATE_H

#include "reduce/outline.h"

/* A buffer that was made without contents gets zeros, if a write to it is left out. */
bool candidate_write(const struct outline *outline, const bool *kept, const char *path,
                     struct trace_error *error);

struct candidate_copy {
    const char *from, *to;
    const char *note; /* a TRACE_NOTE_TRIMMED, which overrides any that is copied */
    uint64_t last_frame;
    bool clears; /* each surface when it is first current, so that any draw to it can go */
};

/* Without the recorded pictures, which would no longer hold. */
bool candidate_copy(const struct candidate_copy *request, struct trace_error *error);

#endif
