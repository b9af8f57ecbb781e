/* Where the files of one recording lie. */
#ifndef TRACE_LOCATION_H
#define TRACE_LOCATION_H

#include <limits.h>
#include <stdbool.h>

/*
 * The name that the sidecar and the spool are beside: path, unless that is a link with no sidecar
 * of its own. Then it is the link's target, written to room.
 */
const char *trace_locate(const char *path, char room[PATH_MAX]);

/*
 * Whether writing output would land on input, its sidecar or its spool, under any spelling, and
 * whether or not they exist yet. With is_trace, the output's own sidecar and spool count too.
 */
bool trace_output_overlaps(const char *output, bool is_trace, const char *input);

#endif
