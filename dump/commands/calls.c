#include <stdlib.h>

#include "command.h"
#include "input/source.h"
#include "output/calls/lines.h"
#include "stream/message.h"
#include "summary/marks.h"
#include "tables/table.h"

static struct {
    int times;
    bool events;
    bool multiline;
    bool threads;
} settings;

static const struct cli_option options[] = {
    {"times", .choice = &settings.times,
     .choices = (const char *const[]){[CALL_TIMES_NOTABLE] = "notable",
                                      [CALL_TIMES_ALL] = "all",
                                      [CALL_TIMES_NONE] = "none",
                                      NULL},
     .help = "which calls show their times in text; notable ones have a GPU time or took over "
             "0.005 ms"},
    {"multiline", .flag = &settings.multiline,
     .help = "give each line of a shader's source its own line, as on a terminal"},
    {"show-threads", .flag = &settings.threads,
     .help = "name each call's thread, as on a terminal when there are several"},
    {"events", .flag = &settings.events,
     .help = "also print the tracer's own records, such as the contents of client arrays"},
    {0},
};

struct row {
    int64_t no, frame, thread;
    const char *name, *call_class;
    int64_t start_ns, cpu_ns, gpu_ns, bytes, incomplete;
    const char *mark;
};

static const struct column columns[] = {
    {"no", NULL, COLUMN_COUNT, offsetof(struct row, no)},
    {"frame", NULL, COLUMN_COUNT, offsetof(struct row, frame)},
    {"thread", NULL, COLUMN_COUNT, offsetof(struct row, thread)},
    {"name", NULL, COLUMN_TEXT, offsetof(struct row, name)},
    {"class", NULL, COLUMN_TEXT, offsetof(struct row, call_class)},
    {"start_ns", NULL, COLUMN_NS, offsetof(struct row, start_ns)},
    {"cpu_ns", NULL, COLUMN_NS, offsetof(struct row, cpu_ns)},
    {"gpu_ns", NULL, COLUMN_NS, offsetof(struct row, gpu_ns)},
    {"bytes", NULL, COLUMN_BYTES, offsetof(struct row, bytes)},
    {"incomplete", NULL, COLUMN_COUNT, offsetof(struct row, incomplete)},
    {"mark", NULL, COLUMN_TEXT, offsetof(struct row, mark)},
    {0},
};

static void print_csv(struct source *source, struct mark_cursor *marks, struct out *out)
{
    struct table_stream stream = table_stream_for(out, FORMAT_CSV, columns);
    table_stream_row(&stream, NULL);
    for (const struct trace_call *call; (call = source_next_call(source));) {
        struct row row = {
            .no = call->flags & TRACE_RECORD_EVENT ? -1 : (int64_t)call->no,
            .frame = (int64_t)call->frame,
            .thread = call->thread,
            .name = call->signature->name,
            .call_class = trace_class_name(call->signature->call_class),
            .start_ns = call->start_ns,
            .cpu_ns = call->cpu_ns,
            .gpu_ns = call->gpu_ns,
            .bytes = (int64_t)trace_reader_bytes_moved(source_reader(source)),
            .incomplete = (call->flags & TRACE_RECORD_INCOMPLETE) != 0,
            .mark = marks_take(marks, call->frame, call->no),
        };
        table_stream_row(&stream, &row);
    }
}

/* With json, each call is a member of its open array. */
static bool print_each(struct source *source, struct mark_cursor *marks,
                       struct call_printer *printer, struct out *out, struct json *json,
                       bool parts_frames)
{
    struct trace_reader *reader = source_reader(source);
    for (const struct trace_call *call; (call = source_next_call(source));) {
        if (!call_printer_prepare(printer, reader, call))
            return trace_reader_damage(reader) != NULL;
        if (json)
            json_member(json, NULL);
        call_printer_print(printer, call, marks_take(marks, call->frame, call->no));
        if (!json)
            out_char(out, '\n');
        if (parts_frames && call->flags & TRACE_RECORD_SWAP)
            out_char(out, '\n');
    }
    return true;
}

static bool print_lines(struct source *source, struct mark_cursor *marks,
                        const struct invocation *invocation)
{
    struct out *out = invocation->out;
    bool several_threads = trace_reader_summary(source_reader(source))->threads > 1;
    struct call_style style = {
        .json = invocation->format != FORMAT_TEXT,
        .times = (enum call_times)settings.times,
        .threads = settings.threads || (out->terminal && several_threads),
        .multiline = settings.multiline || out->terminal,
    };
    struct call_printer *printer = call_printer_create(out, &style);
    bool printed = false;
    if (printer && invocation->format == FORMAT_JSON) {
        struct json json = {.out = out, .line_depth = 2};
        json_begin_object(&json, NULL);
        json_begin_array(&json, "rows");
        printed = print_each(source, marks, printer, out, &json, false);
        json_end_array(&json);
        json_end_object(&json);
    } else if (printer) {
        printed = print_each(source, marks, printer, out, NULL,
                             out->terminal && !style.json &&
                                 !selection_names_functions(invocation->selection));
    }
    call_printer_destroy(printer);
    return printed;
}

static int run(const struct invocation *invocation)
{
    struct source *source =
        source_open(invocation->operands[0], invocation->selection, invocation->out);
    if (!source)
        return STATUS_ERROR;
    if (invocation->out->terminal)
        source_warn_of_times(source);
    if (settings.events)
        source_include_events(source);
    struct marks marks;
    struct mark_cursor cursor = {.marks = &marks};
    bool printed = marks_read(&marks, source_reader(source));
    if (invocation->format == FORMAT_CSV)
        print_csv(source, &cursor, invocation->out);
    else
        printed &= print_lines(source, &cursor, invocation);
    free(marks.items);
    if (selection_is_everything(invocation->selection))
        source_verify(source);
    int status = source_close(source);
    return printed ? status : message_out_of_memory();
}

const struct command command_calls = {
    .name = "calls",
    .summary = "print each call with its arguments and times",
    .usage = "FILE [OPTION]...",
    .description = "Prints a line for each call: its number, arguments, result, and CPU and GPU "
                   "time. Bulk data shows as its size in bytes. 'tracedump FILE' does the same.",
    .examples = "tracedump calls game.trace --frames 100\n"
                "# Draws that took a millisecond or more, for a script:\n"
                "tracedump game.trace --class draw --min-ms 1 --format jsonl",
    .options = options,
    .formats = FORMATS_OF_A_TABLE | FORMAT_BIT(FORMAT_JSONL),
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
