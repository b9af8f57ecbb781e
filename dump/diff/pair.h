/* Two replayers of one trace, one on each driver. */
#ifndef DUMP_DIFF_PAIR_H
#define DUMP_DIFF_PAIR_H

#include <stdio.h>

#include "launch/ending.h"
#include "launch/probes.h"

struct pair {
    const char *trace;
    const struct driver *drivers; /* two */
    bool headless;
    const char *const *options; /* as in a replayer_request, unless it is probed */
    struct trace_error *error;
    unsigned launches;
    uint64_t unreadable;               /* results that one of the drivers could not give */
    struct replayer_ending endings[2]; /* once it is finished */
    /* Private. */
    struct replayer sides[2];
    FILE *logs[2];
};

/* Finish it either way. */
bool pair_start(struct pair *pair, bool probed);
static inline bool pair_is_lost(const struct pair *pair)
{
    return pair->sides[0].lost || pair->sides[1].lost;
}

/*
 * False if a replayer was lost, refused the trace, or lost calls for want of its version of GL.
 * With tells, passes on what they printed.
 */
bool pair_finish(struct pair *pair, bool tells);
/* Leaves both empty if they are identical, or either is unreadable. */
void pair_read(struct pair *pair, uint64_t moment, struct probe_subject subject,
               struct contents contents[2]);

#endif
