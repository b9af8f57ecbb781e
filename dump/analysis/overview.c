#include "analysis/overview.h"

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
