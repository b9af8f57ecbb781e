/* The kernel's trace_marker, or the file that stands in for it. No file is ever created. */
#ifndef WRAPPERS_MARKERS_FILE_H
#define WRAPPERS_MARKERS_FILE_H

#include <stddef.h>

#include "trace/error.h"

/*
 * Checks that the given file, or if that is NULL the kernel's, can be written. It leaves nothing
 * open, so any thread may call it. The error says how to mend what is wrong.
 */
bool marker_file_find(const char *given, struct trace_error *error);
/* One write, from one of the program's threads. A failure drops the marker. */
void marker_file_write(const char *marker, size_t size);
/* For a thread whose descriptor table is not the program's: its writes use a descriptor there. */
void marker_file_keep_apart(void);

#endif
