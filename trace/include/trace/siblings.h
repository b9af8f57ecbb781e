/* The other traces of a run that had several processes. */
#ifndef TRACE_SIBLINGS_H
#define TRACE_SIBLINGS_H

#include <limits.h>

#include "trace/reader.h"

/* Of those in the same folder, names the one with most frames, and returns their number; or 0. */
uint64_t trace_find_busiest_sibling(const struct trace_reader *reader, char path[PATH_MAX]);

#endif
