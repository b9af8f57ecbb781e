#include "summary/thread_note.h"

#include <stdlib.h>
#include <string.h>

bool thread_note_parse(const struct trace_note *note, struct thread_note *thread)
{
    if (strcmp(note->key, TRACE_NOTE_THREAD) != 0)
        return false;
    char *end;
    thread->number = (uint32_t)strtoul(note->value, &end, 10);
    if (*end != '\t')
        return false;
    thread->kernel_id = (uint32_t)strtoul(end + 1, &end, 10);
    thread->name = end + 1;
    return *end == '\t';
}

struct map thread_notes_index(const struct trace_reader *reader, uint32_t limit)
{
    struct map index = MAP_OF(struct thread_note, limit);
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; limit && i < count; i++) {
        struct thread_note thread, *kept;
        if (thread_note_parse(&notes[i], &thread) && (kept = map_obtain(&index, thread.number)))
            *kept = thread;
    }
    return index;
}
