#include "input/selection.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...)
{
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, SELECTION_TEXT_ROOM - used, format + (!used && *format == ' '),
              arguments);
    va_end(arguments);
}

static void append_ranges(char *text, const char *flag, const struct cli_ranges *ranges)
{
    if (ranges->count)
        append(text, " --%s ", flag);
    for (size_t i = 0; i < ranges->count; i++) {
        const struct cli_range *range = &ranges->items[i];
        append(text, "%s%" PRIu64 "%s", i ? "," : "", range->first,
               range->last > range->first ? "-" : "");
        if (range->last > range->first && range->last != UINT64_MAX)
            append(text, "%" PRIu64, range->last);
    }
}

void selection_describe_window(const struct selection *selection, char text[SELECTION_TEXT_ROOM])
{
    *text = '\0';
    append_ranges(text, "frames", &selection->frames);
    append_ranges(text, "calls", &selection->calls);
    append_ranges(text, "thread", &selection->threads);
    if (selection->from_ns)
        append(text, " --from %g", (double)selection->from_ns / 1e9);
    if (selection->has_till)
        append(text, " --till %g", (double)selection->till_ns / 1e9);
}

void selection_describe_filter(const struct selection *selection, char text[SELECTION_TEXT_ROOM])
{
    *text = '\0';
    for (size_t i = 0; i < selection->globs.count; i++)
        append(text, " --grep %s", selection->globs.items[i]);
    for (int i = 0; i < TRACE_CLASS_COUNT; i++)
        if (selection->classes & 1U << i)
            append(text, " --class %s", trace_class_name((enum trace_class)i));
    if (selection->min_ns)
        append(text, " --min-ms %g", (double)selection->min_ns / 1e6);
}
