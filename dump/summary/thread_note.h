/* What a trace's notes say of a thread. */
#ifndef DUMP_SUMMARY_THREAD_NOTE_H
#define DUMP_SUMMARY_THREAD_NOTE_H

#include "collections/map.h"
#include "trace/reader.h"

struct thread_note {
    uint32_t number;
    uint32_t kernel_id;
    const char *name; /* within the note */
};

/* False for a note of another kind, or a malformed one. */
bool thread_note_parse(const struct trace_note *note, struct thread_note *thread);
/* The latest struct thread_note of each thread, by its number. The caller frees the map. */
struct map thread_notes_index(const struct trace_reader *reader, uint32_t limit);

#endif
