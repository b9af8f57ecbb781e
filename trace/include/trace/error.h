/* Why a trace could not be read or written, in words meant for the user. */
#ifndef TRACE_ERROR_H
#define TRACE_ERROR_H

#include <stdbool.h>

struct trace_error {
    char message[1024];
};

/* Fills in the message and returns false, so that a failing function can return it. */
__attribute__((format(printf, 2, 3))) bool trace_fail(struct trace_error *error, const char *format,
                                                      ...);

#endif
