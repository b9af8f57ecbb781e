/*
 * An output that takes its name only once it is whole. Until then it has no name, so an older file
 * outlives a failure or a kill, and nothing is left to clean up.
 */
#ifndef TRACE_REPLACEMENT_H
#define TRACE_REPLACEMENT_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

struct trace_replacement {
    int descriptor; /* to write to */
    bool has_older; /* whether committing would replace a file */
    /* Private. */
    char path[PATH_MAX];  /* empty for a pipe or a device, which is written as it is */
    char draft[PATH_MAX]; /* the name that the new file has meanwhile, if it needs one */
};

/*
 * Follows a link. A file that is replaced keeps its permissions; a new one gets mode, less the
 * umask. False, with errno, if path cannot be written: EEXIST for a link to nothing.
 */
bool trace_replacement_open(struct trace_replacement *replacement, const char *path, mode_t mode);
/* Each closes the descriptor. False, with errno, if the older file is still there. */
bool trace_replacement_commit(struct trace_replacement *replacement);
void trace_replacement_discard(struct trace_replacement *replacement);

#endif
