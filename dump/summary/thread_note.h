/* What a trace's notes say of a thread. */
#ifndef DUMP_SUMMARY_THREAD_NOTE_H
#define DUMP_SUMMARY_THREAD_NOTE_H

#include <stdbool.h>

#include "trace/notes.h"

struct thread_note {
    uint32_t number;
    uint32_t kernel_id;
    const char *name; /* within the note */
};

/* False for a note of another kind, or a malformed one. */
bool thread_note_parse(const struct trace_note *note, struct thread_note *thread);

#endif
