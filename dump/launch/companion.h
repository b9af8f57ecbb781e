/* Finds the files that come with tracedump: beside it in a build tree, or where they are installed.
 */
#ifndef DUMP_LAUNCH_COMPANION_H
#define DUMP_LAUNCH_COMPANION_H

#include <limits.h>

#include "trace/error.h"

/* Each gives an absolute path. */
bool companion_find_replayer(char path[PATH_MAX], struct trace_error *error);
bool companion_find_tracer(char path[PATH_MAX], struct trace_error *error);
/* The 32-bit tracer, which need not be there. */
bool companion_find_tracer32(char path[PATH_MAX]);

#endif
