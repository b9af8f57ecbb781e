/* Where the files of one recording lie. */
#ifndef TRACE_LOCATION_H
#define TRACE_LOCATION_H

#include <limits.h>

/*
 * The name that the sidecar and the spool are beside: path, unless that is a link with no sidecar
 * of its own. Then it is the link's target, written to room.
 */
const char *trace_locate(const char *path, char room[PATH_MAX]);

#endif
