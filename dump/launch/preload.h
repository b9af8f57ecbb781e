/* The entry in LD_PRELOAD that puts the tracer in a program of either word size. */
#ifndef DUMP_LAUNCH_PRELOAD_H
#define DUMP_LAUNCH_PRELOAD_H

#include <limits.h>

#include "trace/error.h"

struct preload {
    char entry[PATH_MAX + 32];
    bool serves_32_bit;
};

/* May put links in the folder, which must be private and last as long as the run. */
bool preload_prepare(struct preload *preload, const char *folder, struct trace_error *error);

#endif
