#include "summary/clock_origin.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SECOND 1000000000

struct clock_origin clock_origin_of(const struct trace_reader *reader)
{
    struct clock_origin origin = {TRACE_UNMEASURED, TRACE_UNMEASURED, ""};
    const char *note = trace_reader_note(reader, TRACE_NOTE_CLOCK_ORIGIN);
    if (!note)
        return origin;
    char *rest;
    origin.monotonic_ns = strtoll(note, &rest, 10);
    origin.realtime_ns = *rest ? strtoll(rest, NULL, 10) : TRACE_UNMEASURED;
    struct tm parts;
    if (origin.realtime_ns < 0 || !gmtime_r(&(time_t){origin.realtime_ns / SECOND}, &parts))
        return origin;
    size_t length = strftime(origin.date, sizeof origin.date, "%FT%T", &parts);
    snprintf(origin.date + length, sizeof origin.date - length, ".%06dZ",
             (int)(origin.realtime_ns % SECOND / 1000));
    return origin;
}
