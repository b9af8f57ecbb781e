#include <stdio.h>
#include <stdlib.h>

#include "output/frames/summary.h"
#include "output/info/overview.h"
#include "output/warning_list.h"
#include "summary/clock_origin.h"
#include "summary/driver_library.h"
#include "summary/driver_notes.h"
#include "summary/excerpt.h"
#include "summary/thread_note.h"
#include "tables/table.h"

/* The notes that have one value, each under its own key. */
static const char *const note_keys[] = {
    TRACE_NOTE_PROGRAM,      TRACE_NOTE_COMMAND_LINE, TRACE_NOTE_VENDOR, TRACE_NOTE_RENDERER,
    TRACE_NOTE_VERSION,      TRACE_NOTE_OS,           TRACE_NOTE_KERNEL, TRACE_NOTE_CPU,
    TRACE_NOTE_ARCHITECTURE, TRACE_NOTE_ORIGIN,       TRACE_NOTE_MODE,   TRACE_NOTE_GPU_MODE,
    TRACE_NOTE_CLOCK,
};

#define NOTE_COUNT (sizeof note_keys / sizeof *note_keys)

struct row {
    struct trace_summary summary;
    const char *notes[NOTE_COUNT];
    const char *uuid;
    const char *ending;
    const char *unreplayable;
    int64_t pid;
    int64_t format_version;
};

#define OF_SUMMARY(field, kind)                                                                    \
    {                                                                                              \
#field, NULL, kind, offsetof(struct row, summary.field)                                    \
    }

static const struct column fixed_columns[] = {
    {"pid", NULL, COLUMN_COUNT, offsetof(struct row, pid)},
    {"uuid", NULL, COLUMN_TEXT, offsetof(struct row, uuid)},
    {"format_version", NULL, COLUMN_COUNT, offsetof(struct row, format_version)},
    {"ending", NULL, COLUMN_TEXT, offsetof(struct row, ending)},
    {"unreplayable_reason", NULL, COLUMN_TEXT, offsetof(struct row, unreplayable)},
    OF_SUMMARY(calls, COLUMN_ID),
    OF_SUMMARY(frames, COLUMN_ID),
    OF_SUMMARY(threads, COLUMN_ID),
    OF_SUMMARY(incomplete_calls, COLUMN_ID),
    OF_SUMMARY(duration_ns, COLUMN_NS),
    OF_SUMMARY(trace_bytes, COLUMN_ID),
    OF_SUMMARY(time_bytes, COLUMN_ID),
    OF_SUMMARY(gpu_samples, COLUMN_ID),
    OF_SUMMARY(gpu_lost, COLUMN_ID),
    OF_SUMMARY(stalls, COLUMN_ID),
    OF_SUMMARY(stall_ns, COLUMN_NS),
    OF_SUMMARY(tracer_ns, COLUMN_NS),
    OF_SUMMARY(writer_ns, COLUMN_NS),
    {0},
};

_Static_assert(NOTE_COUNT + sizeof fixed_columns / sizeof *fixed_columns <= TABLE_MAX_COLUMNS,
               "the columns fit a table");

static void print_threads(struct json *json, const struct trace_note *notes, size_t count)
{
    json_begin_array(json, "thread_list");
    for (size_t i = 0; i < count; i++) {
        struct thread_note thread;
        if (!thread_note_parse(&notes[i], &thread))
            continue;
        json_begin_object(json, NULL);
        json_unsigned(json, "thread", thread.number);
        json_unsigned(json, "id", thread.kernel_id);
        json_text(json, "name", thread.name);
        json_end_object(json);
    }
    json_end_array(json);
}

static void print_texts(struct json *json, const char *name, const struct trace_note *notes,
                        size_t count, const char *key)
{
    json_begin_array(json, name);
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, key) == 0 && !overview_note_repeats(notes, i))
            json_text(json, NULL, notes[i].value);
    json_end_array(json);
}

static void print_moments(struct json *json, const char *name, const struct trace_note *notes,
                          size_t count, const char *key)
{
    json_begin_array(json, name);
    for (size_t i = 0; i < count; i++) {
        bool is_mode = strcmp(key, TRACE_NOTE_GPU_MODE) == 0;
        if (is_mode ? !note_is_gpu_mode(&notes[i]) : strcmp(notes[i].key, key) != 0)
            continue;
        json_begin_object(json, NULL);
        json_text(json, "text", notes[i].value);
        json_unsigned(json, "call", notes[i].call);
        json_measured(json, "time_ns", notes[i].time_ns);
        if (is_mode)
            json_bool(json, "chosen", strcmp(notes[i].key, key) != 0);
        json_end_object(json);
    }
    json_end_array(json);
}

static void print_excerpt(struct json *json, const struct trace_reader *reader)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    json_measured(json, "first_frame", summary->frames ? (int64_t)summary->first_frame : -1);
    json_measured(json, "last_frame", summary->frames ? (int64_t)summary->frame_end - 1 : -1);
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    json_begin_array(json, "snapshots");
    for (size_t i = 0; i < count; i++)
        if (strcmp(notes[i].key, TRACE_NOTE_SNAPSHOT) == 0)
            json_unsigned(json, NULL, strtoull(notes[i].value, NULL, 10));
    json_end_array(json);
    print_texts(json, "not_captured", notes, count, TRACE_NOTE_NOT_CAPTURED);
    struct trimmed_note trimmed = trimmed_note_of(reader);
    if (!*trimmed.verdict) {
        json_null(json, "trimmed");
        return;
    }
    json_begin_object(json, "trimmed");
    json_text(json, "from", trimmed.from);
    json_text(json, "verdict", trimmed.verdict);
    json_end_object(json);
}

static void print_totals(struct json *json, const struct overview *overview)
{
    if (!overview->has_totals) {
        json_null(json, "totals");
        return;
    }
    json_begin_object(json, "totals");
    json_signed(json, "calls", overview->totals.calls);
    json_signed(json, "draws", overview->totals.draws);
    json_measured(json, "cpu_ns", overview->totals.cpu_ns);
    json_measured(json, "gpu_ns", overview->totals.gpu_ns);
    json_end_object(json);
}

static void print_json(struct out *out, const struct overview *overview,
                       const struct column *columns, const struct row *row)
{
    struct json json = {.out = out, .line_depth = 2};
    json_begin_object(&json, NULL);
    table_json_members(&json, columns, row);
    json_bool(&json, "complete", overview_is_complete(overview->reader));
    struct driver_library library = driver_library_of(overview->reader);
    json_text(&json, "driver_library", *library.path ? library.path : NULL);
    json_text(&json, "driver_build_id", *library.build_id ? library.build_id : NULL);
    json_bool(&json, "replayable", !row->unreplayable);
    json_text(&json, "damage", trace_reader_damage(overview->reader));
    if (notes_driver_threaded(overview->reader))
        json_bool(&json, "driver_threaded", notes_driver_is_threaded(overview->reader));
    else
        json_null(&json, "driver_threaded");
    struct clock_origin origin = clock_origin_of(overview->reader);
    json_measured(&json, "clock_origin_monotonic_ns", origin.monotonic_ns);
    json_measured(&json, "clock_origin_realtime_ns", origin.realtime_ns);
    json_text(&json, "clock_origin_date", *origin.date ? origin.date : NULL);
    json_measured(&json, "isolation_ns", notes_isolation_ns(overview->reader));

    size_t count;
    const struct trace_note *notes = trace_reader_notes(overview->reader, &count);
    print_texts(&json, "environment", notes, count, TRACE_NOTE_ENVIRONMENT);
    print_texts(&json, "renderers", notes, count, TRACE_NOTE_RENDERER);
    print_threads(&json, notes, count);
    print_moments(&json, "gpu_modes", notes, count, TRACE_NOTE_GPU_MODE);
    print_moments(&json, "marks", notes, count, TRACE_NOTE_MARK);
    print_excerpt(&json, overview->reader);
    frame_report_json(&json, "surfaces", overview->surfaces, overview->surface_count);
    print_totals(&json, overview);

    warning_list_json(&json, &overview->warnings);
    json_end_object(&json);
}

void overview_report_data(struct out *out, enum format format, const struct overview *overview)
{
    static const char *const endings[] = {
        [TRACE_ENDING_CLEAN] = "clean",
        [TRACE_ENDING_LIVE] = "live",
        [TRACE_ENDING_RECOVERED] = "recovered",
        [TRACE_ENDING_CUT] = "cut",
    };
    const struct trace_summary *summary = trace_reader_summary(overview->reader);
    const char *pid = trace_reader_note(overview->reader, TRACE_NOTE_PID);
    char uuid[2 * sizeof summary->uuid + 1];
    for (size_t i = 0; i < sizeof summary->uuid; i++)
        snprintf(uuid + 2 * i, 3, "%02x", summary->uuid[i]);
    struct row row = {.summary = *summary,
                      .uuid = uuid,
                      .ending = endings[summary->ending],
                      .unreplayable =
                          *overview->obstacle.message ? overview->obstacle.message : NULL,
                      .pid = pid ? strtoll(pid, NULL, 10) : TRACE_UNMEASURED,
                      .format_version = summary->format_version};

    struct column columns[TABLE_MAX_COLUMNS];
    for (size_t i = 0; i < NOTE_COUNT; i++) {
        row.notes[i] = trace_reader_note(overview->reader, note_keys[i]);
        columns[i] = (struct column){note_keys[i], NULL, COLUMN_TEXT,
                                     offsetof(struct row, notes) + i * sizeof *row.notes};
    }
    memcpy(columns + NOTE_COUNT, fixed_columns, sizeof fixed_columns);

    if (format == FORMAT_JSON)
        print_json(out, overview, columns, &row);
    else
        table_print(out, format, &(struct table){columns, &row, sizeof row, 1});
}
