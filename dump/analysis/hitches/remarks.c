#include "analysis/hitches/remarks.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "numbers/number.h"

/* Of each kind; JSON has them all. */
#define MOST_REMARKS 20

__attribute__((format(printf, 2, 3))) static bool remark(struct hitch_result *result,
                                                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool made = vasprintf(&result->remarks[result->remark_count], format, arguments) >= 0;
    va_end(arguments);
    result->remark_count += made;
    return made;
}

static bool remark_on_period(struct hitch_result *result, const struct hitch_period *period)
{
    struct number_text time = number_as_duration(period->period_ns);
    if (strcmp(period->fixed_in, "time") == 0)
        return remark(result,
                      "Periodic: %" PRId64 " events from frame %" PRId64
                      " come every %s (about %.0f frames).",
                      period->events, period->frame, time.text, period->period_frames);
    return remark(result,
                  "Periodic: %" PRId64 " events from frame %" PRId64
                  " come every %.0f frames (about %s).",
                  period->events, period->frame, period->period_frames, time.text);
}

static bool remark_on_change(struct hitch_result *result, const struct level_change *change)
{
    return remark(result,
                  "Lasting change of level at frame %" PRIu64
                  " (%s): frames go from %s to %s, as in a new scene.",
                  change->frame, number_as_duration(change->start_ns).text,
                  number_as_duration(change->before_ns).text,
                  number_as_duration(change->after_ns).text);
}

static bool lacks_a_stack(const struct hitch_result *result, const char *note)
{
    bool of_running = note[0] != 'b', of_blocked = note[0] != 'r';
    for (const struct hitch *hitch = result->hitches; hitch < result->hitches + result->count;
         hitch++)
        if (!hitch->stack_depth && (hitch->was_blocked ? of_blocked : of_running))
            return true;
    return false;
}

static bool explain_missing_stacks(struct hitch_result *result, const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (const struct trace_note *note = notes; note < notes + count; note++) {
        const char *why = strchr(note->value, '\t');
        if (strcmp(note->key, TRACE_NOTE_NO_STACKS) || !why || !lacks_a_stack(result, note->value))
            continue;
        if (!remark(result, "There are no stacks%s: %s.",
                    note->value[0] == 'r'   ? " of running code"
                    : note->value[0] == 'b' ? " of blocked code"
                                            : "",
                    why + 1))
            return false;
        result->no_stacks = result->remarks[result->remark_count - 1];
        break;
    }
    return true;
}

bool remarks_make(struct hitch_result *result, const struct trace_reader *reader)
{
    result->remarks = calloc(2 * MOST_REMARKS + 2, sizeof *result->remarks);
    bool fits = result->remarks != NULL;
    for (size_t i = 0; fits && i < result->period_count && i < MOST_REMARKS; i++)
        fits = remark_on_period(result, &result->periods[i]);
    for (size_t i = 0; fits && i < result->change_count && i < MOST_REMARKS; i++)
        fits = remark_on_change(result, &result->changes[i]);
    if (fits && result->change_count > MOST_REMARKS)
        fits = remark(result, "%zu more changes of level follow.",
                      result->change_count - MOST_REMARKS);
    return fits && explain_missing_stacks(result, reader);
}
