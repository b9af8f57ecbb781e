#include "analysis/overview.h"

#include <math.h>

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

double overview_tracer_percent(const struct trace_summary *summary)
{
    if (summary->tracer_ns < 0 || summary->duration_ns <= 0)
        return NAN;
    return 100 * (double)summary->tracer_ns / (double)summary->duration_ns;
}
