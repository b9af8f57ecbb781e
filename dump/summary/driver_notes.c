#include "summary/driver_notes.h"

#include <stdlib.h>

bool notes_have_gpu_mode(const struct trace_reader *reader, const char *mode)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++)
        if (note_is_gpu_mode(&notes[i]) && strcmp(notes[i].value, mode) == 0)
            return true;
    return false;
}

bool notes_have_spans(const struct trace_reader *reader)
{
    return notes_have_gpu_mode(reader, "pass") || notes_have_gpu_mode(reader, "frame");
}

bool notes_driver_is_threaded(const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, TRACE_NOTE_DRIVER_THREADED) == 0 &&
            strcmp(notes[i].value, "true") == 0)
            return true;
    return false;
}

const char *notes_driver_threaded(const struct trace_reader *reader)
{
    if (!trace_reader_note(reader, TRACE_NOTE_DRIVER_THREADED))
        return NULL;
    return notes_driver_is_threaded(reader) ? "true" : "false";
}

int64_t notes_isolation_ns(const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    while (count--) {
        if (strcmp(notes[count].key, TRACE_NOTE_ISOLATION_NS) != 0)
            continue;
        int64_t ns = strtoll(notes[count].value, NULL, 10);
        return ns < 0 ? TRACE_UNMEASURED : ns;
    }
    return TRACE_UNMEASURED;
}
