#include "summary/overview.h"

/* So that a file of nothing but notes does not take quadratic time. */
#define NOTES_LOOKED_BACK 4096

const char *overview_replay_obstacle(const struct trace_reader *reader)
{
    const char *reason = trace_reader_note(reader, TRACE_NOTE_UNREPLAYABLE);
    if (reason)
        return reason;
    if (!trace_reader_summary(reader)->calls)
        return "it holds no calls";
    return NULL;
}

bool overview_is_complete(const struct trace_reader *reader)
{
    return trace_reader_summary(reader)->ending == TRACE_ENDING_CLEAN &&
           !trace_reader_damage(reader);
}

bool overview_note_repeats(const struct trace_note *notes, size_t index)
{
    const struct trace_note *note = &notes[index];
    if (strcmp(note->key, TRACE_NOTE_VENDOR) != 0 && strcmp(note->key, TRACE_NOTE_RENDERER) != 0 &&
        strcmp(note->key, TRACE_NOTE_VERSION) != 0)
        return false;
    for (size_t i = index > NOTES_LOOKED_BACK ? index - NOTES_LOOKED_BACK : 0; i < index; i++)
        if (strcmp(notes[i].key, note->key) == 0 && strcmp(notes[i].value, note->value) == 0)
            return true;
    return false;
}
