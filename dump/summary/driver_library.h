/* Which of a process's libraries is the graphics driver, and whether it is the one asked for. */
#ifndef DUMP_SUMMARY_DRIVER_LIBRARY_H
#define DUMP_SUMMARY_DRIVER_LIBRARY_H

#include <limits.h>

#include "trace/reader.h"

struct driver_library {
    char path[PATH_MAX]; /* empty if no known driver was loaded */
    char build_id[129];  /* in hexadecimal; empty if it has none */
};

/* Of a live run, the program's driver; of a profile, the replayer's. */
struct driver_library driver_library_of(const struct trace_reader *reader);
/* 0 if the file is no driver. Of several that are loaded, the highest holds the driver's code. */
unsigned driver_library_rank(const char *path);

/*
 * False, with the reason, if that variable (NAME=value) asks for another driver than was got. The
 * renderer or the library is empty if it is not known.
 */
bool driver_obeys(const char *variable, const char *renderer, const char *library,
                  struct trace_error *error);

#endif
