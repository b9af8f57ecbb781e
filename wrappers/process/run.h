/* A run: the first process that loads the tracer, and all that descend from it. */
#ifndef WRAPPERS_PROCESS_RUN_H
#define WRAPPERS_PROCESS_RUN_H

#include <limits.h>
#include <stdint.h>

#include "trace/error.h"

uint64_t tracer_run_id(void);
/* Puts the run in the environment, so that its processes do not replace each other's files. */
void tracer_run_export(void);

/* The absolute name that this process asks for. */
bool tracer_run_trace_path(char path[PATH_MAX], struct trace_error *error);
/* Tells a launcher, if there is one, which name was taken. */
void tracer_run_announce(const char *path);

#endif
