#include <inttypes.h>
#include <math.h>

#include "numbers/number.h"
#include "output/frames/summary.h"
#include "output/info/overview.h"
#include "output/warning_list.h"
#include "summary/clock_origin.h"
#include "summary/driver_library.h"
#include "summary/excerpt.h"
#include "summary/measured.h"
#include "summary/thread_note.h"
#include "tables/fact.h"

/* The JSON has them all. */
#define MOST_LISTED 16

#define COUNT(count) number_as_count((int64_t)(count)).text
#define BYTES(bytes) number_as_bytes((int64_t)(bytes)).text
#define TIME(ns) number_as_duration(ns).text

static void print_one(struct out *out, const char *label, const struct trace_note *note)
{
    struct thread_note thread;
    if (thread_note_parse(note, &thread))
        fact_print(out, label, "%" PRIu32 ": %s (id %" PRIu32 ")", thread.number, thread.name,
                   thread.kernel_id);
    else if (strcmp(note->key, TRACE_NOTE_MARK) == 0 ||
             strcmp(note->key, TRACE_NOTE_GPU_MODE_CHOSEN) == 0 ||
             (strcmp(note->key, TRACE_NOTE_GPU_MODE) == 0 && !*label))
        fact_print(out, label, "%s (at call %" PRIu64 ")", note->value, note->call);
    else
        fact_print(out, label, "%s", note->value);
}

/* A line for each note of that key. */
static void print_notes(struct out *out, const char *label, const struct trace_reader *reader,
                        const char *key)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, key) == 0 && !overview_note_repeats(notes, i) &&
            found++ < MOST_LISTED)
            print_one(out, found == 1 ? label : "", &notes[i]);
    if (found > MOST_LISTED)
        fact_print(out, "", "and %zu more", found - MOST_LISTED);
}

static void print_run(struct out *out, const struct trace_reader *reader)
{
    static const char *const facts[][2] = {
        {"Program", TRACE_NOTE_PROGRAM},
        {"Command", TRACE_NOTE_COMMAND_LINE},
        {"Environment", TRACE_NOTE_ENVIRONMENT},
        {"Vendor", TRACE_NOTE_VENDOR},
        {"Renderer", TRACE_NOTE_RENDERER},
        {"Version", TRACE_NOTE_VERSION},
        {"Threaded", TRACE_NOTE_DRIVER_THREADED},
        {"System", TRACE_NOTE_OS},
        {"Kernel", TRACE_NOTE_KERNEL},
        {"CPU", TRACE_NOTE_CPU},
        {"Architecture", TRACE_NOTE_ARCHITECTURE},
        {"Origin", TRACE_NOTE_ORIGIN},
        {"Mode", TRACE_NOTE_MODE},
        {"GPU mode", TRACE_NOTE_GPU_MODE},
        {"Auto chose", TRACE_NOTE_GPU_MODE_CHOSEN},
        {"Threads", TRACE_NOTE_THREAD},
        {"Marks", TRACE_NOTE_MARK},
    };
    struct driver_library library = driver_library_of(reader);
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        print_notes(out, facts[i][0], reader, facts[i][1]);
        if (*library.path && strcmp(facts[i][1], TRACE_NOTE_VERSION) == 0)
            fact_print(out, "Library", "%s%s%s", library.path,
                       *library.build_id ? ", build id " : "", library.build_id);
    }
}

static void print_cost(struct out *out, const struct trace_summary *summary)
{
    double percent = measured_percent(summary->tracer_ns, summary->duration_ns);
    if (!isfinite(percent))
        return;
    fact_print(out, "Tracer cost", "%s on the program's threads, %.2f%% of the duration",
               TIME(summary->tracer_ns), percent);
    if (summary->writer_ns >= 0)
        fact_print(out, "", "%s of CPU time on the writer's thread", TIME(summary->writer_ns));
    if (summary->stalls)
        fact_print(out, "Stalls", "%s, %s in all", COUNT(summary->stalls), TIME(summary->stall_ns));
}

static void print_excerpt(struct out *out, const struct trace_reader *reader)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    struct trimmed_note trimmed = trimmed_note_of(reader);
    if (!*trimmed.verdict && !trace_reader_note(reader, TRACE_NOTE_SNAPSHOT))
        return;
    if (summary->frames == 1)
        fact_print(out, "Holds", "frame %" PRIu64, summary->frame_end - 1);
    else if (summary->frames)
        fact_print(out, "Holds", "%sframes %" PRIu64 "-%" PRIu64,
                   summary->frames < summary->frame_end - summary->first_frame ? "some of " : "",
                   summary->first_frame, summary->frame_end - 1);
    if (*trimmed.verdict)
        fact_print(out, "Trimmed", "from %s; check: %s", trimmed.from, trimmed.verdict);
    print_notes(out, "Snapshot at", reader, TRACE_NOTE_SNAPSHOT);
    print_notes(out, "Not captured", reader, TRACE_NOTE_NOT_CAPTURED);
}

static void print_contents(struct out *out, const struct overview *overview)
{
    static const char *const endings[] = {
        [TRACE_ENDING_CLEAN] = "yes",
        [TRACE_ENDING_LIVE] = "no: it is still being written",
        [TRACE_ENDING_RECOVERED] = "no: the program ended abruptly; its calls are all here",
        [TRACE_ENDING_CUT] = "no: the file stops short",
    };
    const struct trace_summary *summary = trace_reader_summary(overview->reader);
    fact_print(out, "File", "%s, format %" PRIu32, overview->path, summary->format_version);
    fact_print(out, "Size", "%s (calls %s, data %s), and %s of times", BYTES(summary->trace_bytes),
               BYTES(summary->call_bytes), BYTES(summary->bulk_bytes), BYTES(summary->time_bytes));
    fact_print(out, "Calls", "%s on %s thread%s%s", COUNT(summary->calls), COUNT(summary->threads),
               summary->threads == 1 ? "" : "s", summary->frames ? "" : "; no swap, so no frames");
    fact_print(out, "Duration", "%s", TIME(summary->duration_ns));
    struct clock_origin origin = clock_origin_of(overview->reader);
    if (*origin.date)
        fact_print(out, "Time zero", "%s; CLOCK_MONOTONIC %" PRId64 " ns", origin.date,
                   origin.monotonic_ns);
    fact_print(out, "GPU samples", "%s measured, %s lost", COUNT(summary->gpu_samples),
               COUNT(summary->gpu_lost));
    print_cost(out, summary);
    fact_print(out, "Complete", "%s",
               trace_reader_damage(overview->reader) ? "no: it is damaged"
                                                     : endings[summary->ending]);
    const char *obstacle = overview->obstacle.message;
    fact_print(out, "Replayable", "%s%s", *obstacle ? "no: " : "yes", obstacle);
    print_excerpt(out, overview->reader);
}

void overview_report_text(struct out *out, const struct overview *overview)
{
    print_run(out, overview->reader);
    out_char(out, '\n');
    print_contents(out, overview);
    if (overview->has_totals)
        frame_report_totals(out, "In total", &overview->totals);
    if (overview->surface_count)
        out_char(out, '\n');
    frame_report_text(out, overview->surfaces, overview->surface_count);
    warning_list_text(out, &overview->warnings);
}
