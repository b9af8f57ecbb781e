/*
 * Cuts frames or calls out of a trace, so that they replay by themselves: tracereplay writes them
 * after a snapshot, what they do not need is dropped, and the result is checked.
 */
#ifndef DUMP_TRIM_TRIM_H
#define DUMP_TRIM_TRIM_H

#include "cli/ranges.h"
#include "launch/driver.h"

struct trim_request {
    const char *trace, *output;
    /* The calls that lie in both are kept. Either may be empty, which is all. */
    const struct cli_ranges *frames, *calls;
    const struct driver *driver; /* NULL for the one that our environment selects */
    bool headless;
    bool unchecked;
    bool quiet;                 /* shows no progress */
    const char *const *options; /* up to four more of tracereplay's, ended by NULL; may be NULL */
};

enum trim_verdict {
    TRIM_EXACT,
    TRIM_DIFFERS,
    TRIM_UNSTEADY, /* it differs, and so do two replays of the original */
    TRIM_FLAWED,   /* it matches a replay that left out or lost some of the original's calls */
    TRIM_NO_PICTURES,
    TRIM_UNCHECKED
};

struct trim_result {
    enum trim_verdict verdict;
    /* Of the frames and the results of glReadPixels. */
    uint64_t compared, differing;
    uint64_t first_differing_call;
    bool flawed; /* the original does not replay cleanly on this driver */
};

/* The output is written whatever the verdict, and says it in a note. False if none was written. */
bool trim_run(const struct trim_request *request, struct trim_result *result,
              struct trace_error *error);

static inline bool trim_has_failed(enum trim_verdict verdict)
{
    return verdict == TRIM_DIFFERS || verdict == TRIM_UNSTEADY || verdict == TRIM_FLAWED;
}

/* As the note and JSON have it. */
const char *trim_verdict_name(enum trim_verdict verdict);

#endif
