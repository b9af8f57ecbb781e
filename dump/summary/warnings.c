#include "summary/warnings.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "summary/driver_notes.h"
#include "summary/gpu_trust.h"
#include "trace/siblings.h"

#define MAX_NOTED_WARNINGS 200

bool warnings_add(struct warnings *warnings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text;
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        return false;
    for (size_t i = 0; i < warnings->count; i++) {
        if (strcmp(warnings->texts[i], text) == 0) {
            free(text);
            return true;
        }
    }
    char **texts =
        (char **)reallocarray((void *)warnings->texts, warnings->count + 1, sizeof *texts);
    if (!texts) {
        free(text);
        return false;
    }
    texts[warnings->count++] = text;
    warnings->texts = texts;
    return true;
}

static bool gather_files(struct warnings *warnings, const struct trace_reader *reader)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    char sibling[PATH_MAX];
    uint64_t frames = summary->frames ? 0 : trace_find_busiest_sibling(reader, sibling);
    if (frames && !warnings_add(warnings,
                                "this trace has no frames, but another process of the same run "
                                "showed %" PRIu64 ": see %s",
                                frames, sibling))
        return false;
    for (size_t i = 0; i < summary->warning_count; i++)
        if (!warnings_add(warnings, "%s", summary->warnings[i]))
            return false;
    return true;
}

static bool gather_recording(struct warnings *warnings, const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    size_t left_out = 0;
    for (size_t i = 0; i < count; i++) {
        if (strcmp(notes[i].key, TRACE_NOTE_WARNING) != 0)
            continue;
        if (warnings->count >= MAX_NOTED_WARNINGS)
            left_out++;
        else if (!warnings_add(warnings, "%s", notes[i].value))
            return false;
    }
    const struct trace_summary *summary = trace_reader_summary(reader);
    return (!left_out || warnings_add(warnings, "%zu more warnings are left out", left_out)) &&
           (summary->calls || warnings_add(warnings, "the trace holds no calls")) &&
           (!summary->incomplete_calls ||
            warnings_add(warnings, "%" PRIu64 " of the calls never returned",
                         summary->incomplete_calls));
}

static bool changes_gpu_mode(const struct trace_reader *reader)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    const char *first = trace_reader_note(reader, TRACE_NOTE_GPU_MODE);
    for (size_t i = 0; first && i < count; i++)
        if (strcmp(notes[i].key, TRACE_NOTE_GPU_MODE) == 0 && strcmp(notes[i].value, first) != 0)
            return true;
    return false;
}

static bool gather_times(struct warnings *warnings, struct trace_reader *reader)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    char mistrust[GPU_TRUST_ROOM];
    if (gpu_trust_warning(reader, mistrust, sizeof mistrust) &&
        !warnings_add(warnings, "%s", mistrust))
        return false;
    if (summary->gpu_samples && changes_gpu_mode(reader) &&
        !warnings_add(warnings,
                      "the GPU mode changed while recording, so GPU totals may mix modes or "
                      "cover only a part; `tracedump info` tells at which calls"))
        return false;
    if (notes_driver_is_threaded(reader) &&
        !warnings_add(warnings,
                      "the driver runs GL on a thread of its own, so a call's CPU time is that of "
                      "queueing it, and the driver's work shows as waits in the calls that "
                      "synchronise; on Mesa, mesa_glthread=false gives each call its own time"))
        return false;
    if (summary->gpu_lost &&
        !warnings_add(warnings,
                      "%" PRIu64 " of %" PRIu64
                      " GPU samples were lost, and GPU totals leave them out",
                      summary->gpu_lost, summary->gpu_lost + summary->gpu_samples))
        return false;
    return !summary->stalls ||
           warnings_add(warnings,
                        "the program waited for the trace's writer %" PRIu64
                        " times, %.1f ms in all; that counts as the tracer's time",
                        summary->stalls, (double)summary->stall_ns / 1e6);
}

bool warnings_gather(struct warnings *warnings, struct trace_reader *reader, unsigned topics)
{
    *warnings = (struct warnings){0};
    return (!(topics & WARNING_FILES) || gather_files(warnings, reader)) &&
           (!(topics & WARNING_TIMES) || gather_times(warnings, reader)) &&
           (!(topics & WARNING_RECORDING) || gather_recording(warnings, reader));
}

void warnings_free(struct warnings *warnings)
{
    for (size_t i = 0; i < warnings->count; i++)
        free(warnings->texts[i]);
    free((void *)warnings->texts);
    *warnings = (struct warnings){0};
}
