/* What the notes tell of a trace that was trimmed, or captured in mid-run. */
#ifndef DUMP_SUMMARY_EXCERPT_H
#define DUMP_SUMMARY_EXCERPT_H

#include <stdio.h>

#include "trace/reader.h"

struct trimmed_note {
    char verdict[16]; /* empty if the trace was not trimmed */
    const char *from;
};

/* Of the latest trim. */
static inline struct trimmed_note trimmed_note_of(const struct trace_reader *reader)
{
    struct trimmed_note trimmed = {.from = ""};
    const char *value = trace_reader_note(reader, TRACE_NOTE_TRIMMED);
    const char *tab = value ? strchr(value, '\t') : NULL;
    if (tab) {
        snprintf(trimmed.verdict, sizeof trimmed.verdict, "%.*s", (int)(tab - value), value);
        trimmed.from = tab + 1;
    }
    return trimmed;
}

#endif
