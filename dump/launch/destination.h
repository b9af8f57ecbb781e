/* The folder that a recording writes to, held open so that it is found again after a rename. */
#ifndef DUMP_LAUNCH_DESTINATION_H
#define DUMP_LAUNCH_DESTINATION_H

#include <limits.h>
#include <stdbool.h>

struct destination {
    int descriptor;
    char folder[PATH_MAX]; /* as the tracer will spell it */
};

/* pattern is TRACE_FILE's value, or NULL. A folder that cannot be opened is just not followed. */
void destination_hold(struct destination *destination, const char *pattern);
void destination_release(struct destination *destination);
/* Where the trace that was started at that path is now. False if it is nowhere to be found. */
bool destination_find(const struct destination *destination, const char *started_at,
                      char path[PATH_MAX]);

#endif
