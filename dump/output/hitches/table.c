#include "output/hitches/table.h"

#include "numbers/number.h"
#include "output/warning_list.h"
#include "summary/measured.h"

#define FIELD(name) offsetof(struct hitch, name)
#define MAX_CAUSES 16

const struct column hitch_columns[] = {
    {"frame", NULL, COLUMN_COUNT, FIELD(frame)},
    {"surface", NULL, COLUMN_ID, FIELD(surface)},
    {"thread", NULL, COLUMN_ID, FIELD(thread)},
    {"start_ns", NULL, COLUMN_NS, FIELD(start_ns)},
    {"frame_ns", NULL, COLUMN_NS, FIELD(frame_ns)},
    {"typical_frame", NULL, COLUMN_COUNT, FIELD(typical_frame)},
    {"typical_ns", NULL, COLUMN_NS, FIELD(typical_ns)},
    {"excess_ns", NULL, COLUMN_NS, FIELD(excess_ns)},
    {"cause", NULL, COLUMN_TEXT, FIELD(cause)},
    {"cause_ns", NULL, COLUMN_NS, FIELD(cause_ns)},
    {"call", NULL, COLUMN_COUNT, FIELD(call)},
    {"function", NULL, COLUMN_TEXT, FIELD(function)},
    {"pass", NULL, COLUMN_TEXT, FIELD(pass)},
    {"program", NULL, COLUMN_TEXT, FIELD(program)},
    {"explanation", NULL, COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct column frame_columns[] = {
    {NULL, "frame", COLUMN_ID, FIELD(frame)},
    {NULL, "at", COLUMN_DURATION, FIELD(start_ns)},
    {NULL, "took", COLUMN_DURATION, FIELD(frame_ns)},
    {NULL, "typical", COLUMN_DURATION, FIELD(typical_ns)},
    {NULL, "cause", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct column work_columns[] = {
    {NULL, "frame", COLUMN_ID, FIELD(frame)},
    {NULL, "unusual work", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct column stall_columns[] = {
    {NULL, "thread", COLUMN_ID, FIELD(thread)},
    {NULL, "at", COLUMN_DURATION, FIELD(start_ns)},
    {NULL, "cause", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct {
    const char *name;
    const struct column *columns;
    const char *preface;
} methods[] = {
    [HITCHES_BY_FRAME_TIME] = {"frame_time", frame_columns, ""},
    [HITCHES_BY_WORK] = {"work", work_columns,
                         "This trace has no times, so this is about frames that did unusual "
                         "work, slow or not.\n\n"},
    [HITCHES_BY_STALL] = {"stall", stall_columns,
                          "This trace has too few frames to compare, so this is about unusually "
                          "long calls and pauses.\n\n"},
};

struct cause_total {
    const char *cause;
    int64_t count;
    int64_t excess_ns;
};

static void print_causes(struct out *out, const struct hitch_result *result)
{
    static const struct column by_excess = {NULL, NULL, COLUMN_NS,
                                            offsetof(struct cause_total, excess_ns)};
    struct cause_total totals[MAX_CAUSES];
    size_t count = 0;
    for (const struct hitch *hitch = result->hitches; hitch < result->hitches + result->count;
         hitch++) {
        size_t i = 0;
        while (i < count && strcmp(totals[i].cause, hitch->cause))
            i++;
        if (i == count)
            totals[count++] = (struct cause_total){hitch->cause, 0, TRACE_UNMEASURED};
        totals[i].count++;
        measured_add(&totals[i].excess_ns, hitch->excess_ns);
    }
    table_sort(totals, count, sizeof *totals, &by_excess);
    for (size_t i = 0; i < count; i++) {
        out_printf(out, "%s %s %s", i ? "," : ":", number_as_count(totals[i].count).text,
                   totals[i].cause);
        if (result->method == HITCHES_BY_FRAME_TIME)
            out_printf(out, " (%s lost)", number_as_duration(totals[i].excess_ns).text);
    }
}

static void print_text(struct out *out, const struct hitch_result *result)
{
    out_text(out, methods[result->method].preface);
    if (result->count) {
        struct table_stream stream =
            table_stream_for(out, FORMAT_TEXT, methods[result->method].columns);
        for (size_t i = 0; i < result->count; i++)
            table_stream_fit(&stream, &result->hitches[i]);
        /* Streamed, so that a terminal wraps a long cause and does not cut it. */
        table_stream_row(&stream, NULL);
        for (size_t i = 0; i < result->count; i++)
            table_stream_row(&stream, &result->hitches[i]);
        out_char(out, '\n');
    }
    out_printf(out, "%s hitch%s",
               result->found ? number_as_count((int64_t)result->found).text : "No",
               result->found == 1 ? "" : "es");
    if (result->method != HITCHES_BY_STALL)
        out_printf(out, " in %s frames", number_as_count((int64_t)result->frames).text);
    if (result->found > result->count)
        out_printf(out, "; the worst %s", number_as_count((int64_t)result->count).text);
    print_causes(out, result);
    out_text(out, ".\n");
}

void hitch_table_print(struct out *out, enum format format, const struct hitch_result *result,
                       const struct warnings *warnings)
{
    struct table table = {hitch_columns, result->hitches, sizeof *result->hitches, result->count};
    if (format == FORMAT_TEXT) {
        print_text(out, result);
        if (out->saved)
            warning_list_text(out, warnings);
    } else if (format == FORMAT_JSON) {
        struct json json = {.out = out, .line_depth = 2};
        json_begin_object(&json, NULL);
        json_text(&json, "method", methods[result->method].name);
        json_unsigned(&json, "frames", result->frames);
        json_unsigned(&json, "found", result->found);
        table_json(&json, "hitches", &table);
        warning_list_json(&json, warnings);
        json_end_object(&json);
    } else {
        table_print(out, format, &table);
    }
}
