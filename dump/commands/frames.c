#include <inttypes.h>
#include <stdlib.h>

#include "command.h"
#include "input/source.h"
#include "numbers/number.h"
#include "output/frames/mangohud.h"
#include "output/frames/plot.h"
#include "output/frames/summary.h"
#include "output/marks.h"
#include "output/warning_list.h"
#include "stream/message.h"
#include "summary/driver_notes.h"
#include "tables/fact.h"
#include "tables/table.h"

/* The plot reaches this many times the 95th percentile, so that one hitch does not flatten it. */
#define PLOT_HEADROOM 3

static struct {
    bool summary_only;
} settings;

static const struct cli_option options[] = {
    {"summary", .flag = &settings.summary_only, .help = "leave out the rows; for text and JSON"},
    {0},
};

struct row {
    struct trace_frame frame;
    const char *mark;
};

#define FIELD(key, title, kind, field)                                                             \
    {                                                                                              \
        key, title, kind, offsetof(struct row, frame.field)                                        \
    }

static const struct column columns[] = {
    FIELD("frame", "frame", COLUMN_ID, number),
    FIELD("surface", "surface", COLUMN_ID, surface),
    FIELD("start_ms", "start ms", COLUMN_MS, start_ns),
    FIELD("frame_ms", "frame ms", COLUMN_MS, frame_ns),
    FIELD("gl_ms", "GL ms", COLUMN_MS, gl_ns),
    FIELD("swap_ms", "swap ms", COLUMN_MS, swap_ns),
    FIELD("app_ms", "app ms", COLUMN_MS, app_ns),
    FIELD("gpu_ms", "GPU ms", COLUMN_MS, gpu_ns),
    FIELD("tracer_ms", "tracer ms", COLUMN_MS, tracer_ns),
    FIELD("calls", "calls", COLUMN_COUNT, calls),
    FIELD("draws", "draws", COLUMN_COUNT, draws),
    FIELD("upload_bytes", "uploaded", COLUMN_BYTES, upload_bytes),
    FIELD("gpu_busy_ms", NULL, COLUMN_MS, gpu_busy_ns),
    FIELD("gpu_span_ms", NULL, COLUMN_MS, gpu_span_ns),
    FIELD("running_ms", NULL, COLUMN_MS, usage.running_ns),
    FIELD("preempted_ms", NULL, COLUMN_MS, usage.preempted_ns),
    FIELD("blocked_ms", NULL, COLUMN_MS, usage.blocked_ns),
    FIELD("page_faults", NULL, COLUMN_COUNT, usage.page_faults),
    {"mark", NULL, COLUMN_TEXT, offsetof(struct row, mark)},
    {0},
};

#define SURFACE_COLUMN 1
#define MARK_COLUMN (sizeof columns / sizeof *columns - 2)

struct survey {
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES];
    size_t count;
    struct marks marks;
};

/* A GPU time that lacks some of its samples would pass for the whole. */
static bool next_row(struct source *source, struct trace_frame *row)
{
    const struct trace_frame *frame = source_next_frame(source);
    if (!frame)
        return false;
    *row = *frame;
    if (row->gpu_lost)
        row->gpu_ns = row->gpu_busy_ns = row->gpu_span_ns = TRACE_UNMEASURED;
    return true;
}

static bool next_marked_row(struct source *source, struct mark_cursor *cursor, struct row *row)
{
    if (!next_row(source, &row->frame))
        return false;
    row->mark = marks_take(cursor, row->frame.number, row->frame.last_call);
    return true;
}

static void print_rows(struct source *source, const struct marks *marks,
                       struct table_stream *stream)
{
    struct mark_cursor cursor = {.marks = marks};
    table_stream_row(stream, NULL);
    for (struct row row; next_marked_row(source, &cursor, &row);)
        table_stream_row(stream, &row);
}

static void print_text_rows(struct source *source, struct out *out, const struct survey *survey)
{
    struct column shown[sizeof columns / sizeof *columns];
    memcpy(shown, columns, sizeof shown);
    if (survey->count < 2)
        shown[SURFACE_COLUMN].title = NULL;
    if (survey->marks.count)
        shown[MARK_COLUMN].title = "mark";
    struct table_stream stream = table_stream_for(out, FORMAT_TEXT, shown);
    source_rewind(source);
    for (struct row row = {0}; next_row(source, &row.frame);)
        table_stream_fit(&stream, &row);
    source_rewind(source);
    print_rows(source, &survey->marks, &stream);
}

static void print_plot(struct source *source, struct out *out, const struct frame_summary *surface)
{
    size_t frames = (size_t)surface->frames;
    size_t room = out_width(out) > 2 * PLOT_MARGIN ? out_width(out) - PLOT_MARGIN : PLOT_MARGIN;
    struct plot plot = {.count = room < PLOT_MAX_BARS ? room : PLOT_MAX_BARS,
                        .top_ns = surface->max_ns};
    plot.merges_frames = frames > plot.count;
    if (!plot.merges_frames)
        plot.count = frames;
    if (surface->p95_ns > 0 && surface->p95_ns < surface->max_ns / PLOT_HEADROOM)
        plot.top_ns = surface->p95_ns * PLOT_HEADROOM;

    source_rewind(source);
    size_t seen = 0;
    for (struct trace_frame row; seen < frames && next_row(source, &row);) {
        if (row.surface != surface->surface)
            continue;
        if (!seen)
            plot.first_frame = row.number;
        plot.last_frame = row.number;
        int64_t *bar = &plot.bars_ns[seen++ * plot.count / frames];
        if (row.frame_ns > *bar)
            *bar = row.frame_ns;
    }
    plot_print(out, &plot);
}

static void print_text(struct source *source, struct out *out, const struct survey *survey)
{
    if (!survey->count)
        return;
    if (!settings.summary_only) {
        print_text_rows(source, out, survey);
        out_char(out, '\n');
    }
    frame_report_text(out, survey->surfaces, survey->count);
    for (size_t i = 0; settings.summary_only && i < survey->marks.count; i++)
        mark_text(out, &survey->marks.items[i]);
    if (notes_have_spans(source_reader(source)))
        out_text(
            out,
            "\nWhere GPU time was measured by pass or frame, it includes the time that the GPU "
            "stood idle\nbetween calls. CSV and JSON part gpu_busy_ms from gpu_span_ms.\n");
    if (out->terminal && survey->surfaces->frames > 1 && survey->surfaces->max_ns > 0)
        print_plot(source, out, survey->surfaces);
}

static void print_json(struct source *source, struct out *out, const struct survey *survey)
{
    struct json json = {.out = out, .line_depth = 2};
    json_begin_object(&json, NULL);
    if (!settings.summary_only) {
        json_begin_array(&json, "rows");
        source_rewind(source);
        struct mark_cursor cursor = {.marks = &survey->marks};
        for (struct row row; next_marked_row(source, &cursor, &row);) {
            json_begin_object(&json, NULL);
            table_json_members(&json, columns, &row);
            json_end_object(&json);
        }
        json_end_array(&json);
    }
    frame_report_json(&json, "surfaces", survey->surfaces, survey->count);
    marks_json(&json, &survey->marks);
    warning_list_json(&json, source_warnings(source));
    json_end_object(&json);
}

static void print_mangohud(struct source *source, struct out *out, const struct survey *survey)
{
    if (survey->count > 1)
        message_warning("the log has room for one surface, and holds the busiest, %" PRIu64,
                        survey->surfaces->surface);
    mangohud_begin(out, source_reader(source));
    source_rewind(source);
    for (struct trace_frame row; survey->count && next_row(source, &row);)
        if (row.surface == survey->surfaces->surface)
            mangohud_frame(out, &row);
}

static void explain_no_swaps(struct source *source, const struct invocation *invocation)
{
    if (invocation->format == FORMAT_TEXT) {
        struct totals totals = source_sum_calls(source);
        frame_report_totals(invocation->out, "No frames", &totals);
        out_flush(invocation->out);
    }
    message_note("%s has no frames, since nothing in it swaps buffers; 'tracedump top' and "
                 "'tracedump tree' show where its time went",
                 source_path(source));
}

static bool print(struct source *source, const struct invocation *invocation, struct marks marks)
{
    struct out *out = invocation->out;
    if (invocation->format == FORMAT_CSV) {
        struct table_stream stream = table_stream_for(out, FORMAT_CSV, columns);
        print_rows(source, &marks, &stream);
        return true;
    }
    struct survey survey = {.marks = marks};
    if (!source_summarize_frames(source, survey.surfaces, &survey.count))
        return false;
    if (invocation->format == FORMAT_JSON)
        print_json(source, out, &survey);
    else if (invocation->format == FORMAT_MANGOHUD)
        print_mangohud(source, out, &survey);
    else
        print_text(source, out, &survey);
    return true;
}

static int run(const struct invocation *invocation)
{
    if (settings.summary_only && invocation->format != FORMAT_TEXT &&
        invocation->format != FORMAT_JSON)
        return cli_refuse(invocation->page, "--summary is for text and JSON");
    struct source *source =
        source_open(invocation->operands[0], invocation->selection, invocation->out);
    if (!source)
        return STATUS_ERROR;
    source_warn_of_times(source);
    struct marks marks;
    bool printed = marks_read(&marks, source_reader(source)) && print(source, invocation, marks);
    free(marks.items);
    if (!trace_reader_summary(source_reader(source))->frames)
        explain_no_swaps(source, invocation);
    if (invocation->format == FORMAT_TEXT && invocation->out->saved)
        warning_list_text(invocation->out, source_warnings(source));
    int status = source_close(source);
    return printed ? status : message_out_of_memory();
}

const struct command command_frames = {
    .name = "frames",
    .summary = "print each frame's times, with percentiles and lows",
    .usage = "FILE [OPTION]...",
    .description =
        "Prints a row for each frame, then a summary for each surface and, on a terminal, a plot. "
        "A frame runs from the end of one swap to the end of the next on the same surface. Its "
        "time is split into the presenting thread's GL calls, its swap, the program's own code "
        "and the tracer. CSV and JSON also split it into running, waiting for a core and blocked.\n"
        "With --grep or --class, it shows the frames that hold such a call.",
    .examples = "tracedump frames game.trace --summary --from 5\n"
                "tracedump frames game.trace --format csv -o frames.csv\n"
                "# Frames in which a shader was compiled:\n"
                "tracedump frames game.trace --class compile",
    .options = options,
    .formats = FORMATS_OF_A_TABLE | FORMAT_BIT(FORMAT_MANGOHUD),
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
