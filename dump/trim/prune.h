/* Copies a trace without the set-up that its calls do not need. */
#ifndef DUMP_TRIM_PRUNE_H
#define DUMP_TRIM_PRUNE_H

#include "trace/error.h"

struct prune_request {
    const char *from, *to;
    bool keeps_all;
    const char *note;    /* the value of a TRACE_NOTE_TRIMMED to add, or NULL */
    const char *warning; /* the same for a TRACE_NOTE_WARNING */
};

bool prune_trace(const struct prune_request *request, struct trace_error *error);

#endif
