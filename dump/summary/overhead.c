#include "summary/overhead.h"

#include <stdlib.h>
#include <string.h>

#include "summary/driver_notes.h"

#define LARGE_SHARE 0.2
/* Less may be no more than the cost of starting. */
#define LEAST_NS 50000000

static int64_t latest_figure(const struct trace_reader *reader, const char *key)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    while (count--)
        if (strcmp(notes[count].key, key) == 0)
            return (int64_t)(strtoull(notes[count].value, NULL, 10) % (INT64_MAX / 8));
    return 0;
}

static const char *coarser_gpu_mode(const struct trace_reader *reader)
{
    if (notes_have_gpu_mode(reader, "draw") || notes_have_gpu_mode(reader, "isolate"))
        return "--gpu pass times each pass and not each draw, and --gpu off times nothing";
    return notes_have_gpu_mode(reader, "pass")
               ? "--gpu frame times whole frames, and --gpu off times nothing"
               : "--gpu off leaves that out";
}

bool overhead_explain(const struct trace_reader *reader, struct overhead *overhead)
{
    static const char without_data[] = "--mode calls leaves the data out, but cannot be replayed";
    static const char without_calls[] =
        "--mode frames records frame times alone, and --frames a part of the run";
    const struct trace_summary *summary = trace_reader_summary(reader);
    /* The noted times are of the whole run, of which the flight recorder keeps only the end. */
    if (summary->start_ns || summary->tracer_ns < LEAST_NS || summary->duration_ns <= 0 ||
        (double)summary->tracer_ns < LARGE_SHARE * (double)summary->duration_ns)
        return false;
    const char *mode = trace_reader_note(reader, TRACE_NOTE_MODE);
    bool has_data = mode && strcmp(mode, "full") == 0;
    int64_t timer_ns = latest_figure(reader, TRACE_NOTE_GPU_TIMER_NS);
    int64_t markers_ns = latest_figure(reader, TRACE_NOTE_MARKERS_NS);
    int64_t rest_ns =
        summary->tracer_ns - timer_ns - markers_ns - summary->stall_ns - summary->call_cost_ns;
    const struct overhead causes[] = {
        {summary->call_cost_ns + (has_data ? 0 : rest_ns), "recording so many calls",
         without_calls},
        {has_data ? rest_ns : 0,
         "copying the program's data, and looking for its writes to mapped buffers", without_data},
        {timer_ns, "timing the GPU", coarser_gpu_mode(reader)},
        {markers_ns, "writing markers", "--ftrace off leaves them out"},
        {summary->stall_ns, "waiting for the trace's writer, which lacked a core or a faster disk",
         summary->bulk_bytes > summary->call_bytes ? without_data : without_calls},
    };
    *overhead = causes[0];
    for (size_t i = 1; i < sizeof causes / sizeof *causes; i++)
        if (causes[i].cause_ns > overhead->cause_ns)
            *overhead = causes[i];
    return true;
}
