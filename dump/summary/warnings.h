/* Everything that a reader of a trace's figures should be told, each thing once. */
#ifndef DUMP_SUMMARY_WARNINGS_H
#define DUMP_SUMMARY_WARNINGS_H

#include "trace/reader.h"

enum warning_topic {
    WARNING_FILES = 1 << 0,     /* cut short, no sidecar, a failed write */
    WARNING_RECORDING = 1 << 1, /* what the tracer noted, such as a function that went unrecorded */
    WARNING_TIMES = 1 << 2,     /* lost samples, stalls, GPU times that mislead */
    WARNING_ALL = WARNING_FILES | WARNING_RECORDING | WARNING_TIMES
};

/* The texts may hold a program's own, so escape them. */
struct warnings {
    char **texts;
    size_t count;
};

/* May read the frame rows, and then rewinds them. False if memory ran out; free it either way. */
bool warnings_gather(struct warnings *warnings, struct trace_reader *reader, unsigned topics);
/* Unless it is there already. False if memory ran out. */
__attribute__((format(printf, 2, 3))) bool warnings_add(struct warnings *warnings,
                                                        const char *format, ...);
void warnings_free(struct warnings *warnings);

#endif
