/* A private folder for the length of a command. */
#ifndef DUMP_LAUNCH_SCRATCH_H
#define DUMP_LAUNCH_SCRATCH_H

#include <limits.h>

#include "trace/error.h"

/* Under TMPDIR. The path is absolute. */
bool scratch_create(char path[PATH_MAX], struct trace_error *error);
/* With all that is in it; follows no link. */
void scratch_remove(const char *path);

#endif
