/* Where one frame's time went: by cause, and within a cause by function, pause or pass. */
#ifndef DUMP_ANALYSIS_HITCHES_PROFILE_H
#define DUMP_ANALYSIS_HITCHES_PROFILE_H

#include "analysis/hitches/suspects.h"
#include "collections/map.h"

struct profile {
    int64_t ns[CAUSE_COUNT];
    int64_t upload_bytes;
    bool has_spans; /* which hold the GPU's idle time too */
    struct wait wait;
    /* Private. */
    struct map shares;
    int64_t blocked_left_ns; /* of the frame's, after the waits so far */
    uint64_t thread;
    int64_t last_end_ns;
    const struct trace_signature *last_signature;
    uint64_t longest_pause;
    int64_t longest_pause_ns;
};

/* What the frame's row alone tells. Free it when done. */
void profile_init(struct profile *profile, const struct trace_frame *row);
void profile_free(struct profile *profile);

/* All the frame's calls will follow, and take the place of the row's figures for them. */
void profile_begin_calls(struct profile *profile, const struct trace_signature *before);
void profile_add(struct profile *profile, const struct trace_call *call, const struct scope *scope);

/* How much more went to that cause than typically does, and which share of it grew most. */
struct finding profile_compare(const struct profile *profile, const struct profile *typical,
                               enum cause cause);

#endif
