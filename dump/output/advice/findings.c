#include "output/advice/findings.h"

#include <inttypes.h>

#include "numbers/number.h"
#include "output/warning_list.h"
#include "stream/escape.h"

#define FIELD(name) offsetof(struct finding, name)

static const struct column columns[] = {
    {"kind", "kind", COLUMN_TEXT, FIELD(kind)},
    {"count", "count", COLUMN_COUNT, FIELD(count)},
    {"cost_ns", "cost", COLUMN_DURATION, FIELD(cost_ns)},
    {"call", "call", COLUMN_ID, FIELD(call)},
    {"site", "site", COLUMN_TEXT, FIELD(site)},
    {"advice", "advice", COLUMN_TEXT, FIELD(advice)},
    {"function", NULL, COLUMN_TEXT, FIELD(function)},
    {"frame", NULL, COLUMN_ID, FIELD(frame)},
    {"frames", NULL, COLUMN_COUNT, FIELD(frames)},
    {"sites", NULL, COLUMN_COUNT, FIELD(sites)},
    {0},
};

static struct table table_of(const struct advice_result *result, size_t most)
{
    return (struct table){columns, result->findings, sizeof *result->findings,
                          result->count < most ? result->count : most};
}

void findings_json(struct json *json, const struct advice_result *result, size_t most)
{
    struct table table = table_of(result, most);
    json_signed(json, "frames", result->frames);
    table_json(json, "findings", &table);
}

static void print_finding(struct out *out, const struct finding *finding)
{
    out_char(out, '\n');
    out_style(out, STYLE_BOLD);
    out_text(out, finding->kind);
    out_style(out, STYLE_PLAIN);
    out_printf(out, ": %s in %s frame%s", number_as_count(finding->count).text,
               number_as_count(finding->frames).text, finding->frames == 1 ? "" : "s");
    if (finding->cost_ns >= 0)
        out_printf(out, ", costing %s (%s in each)", number_as_duration(finding->cost_ns).text,
                   number_as_duration(finding->cost_ns / finding->frames).text);
    out_text(out, "\n  ");
    escape_text(out, ESCAPE_LINE, finding->advice);
    out_printf(out, "\n  First at call %" PRIu64 " in frame %" PRIu64, finding->call,
               finding->frame);
    if (finding->site) {
        out_text(out, ", from ");
        escape_text(out, ESCAPE_LINE, finding->site);
    }
    if (finding->sites > 1)
        out_printf(out, ", the busiest of %s sites", number_as_count(finding->sites).text);
    out_char(out, '\n');
}

static void print_text(struct out *out, const struct advice_result *result)
{
    out_printf(out, "%s finding%s in %s frame%s%s.\n",
               result->count ? number_as_count((int64_t)result->count).text : "No",
               result->count == 1 ? "" : "s", number_as_count(result->frames).text,
               result->frames == 1 ? "" : "s",
               result->count < 2                  ? ""
               : result->findings[0].cost_ns >= 0 ? ", the costliest first"
                                                  : ", the most frequent first");
    for (size_t i = 0; i < result->count; i++)
        print_finding(out, &result->findings[i]);
}

void findings_print(struct out *out, enum format format, const struct advice_result *result,
                    const struct warnings *warnings)
{
    if (format == FORMAT_TEXT) {
        print_text(out, result);
        if (out->saved)
            warning_list_text(out, warnings);
    } else if (format == FORMAT_JSON) {
        struct json json = {.out = out, .line_depth = 2};
        json_begin_object(&json, NULL);
        findings_json(&json, result, SIZE_MAX);
        warning_list_json(&json, warnings);
        json_end_object(&json);
    } else {
        struct table table = table_of(result, SIZE_MAX);
        table_print(out, format, &table);
    }
}
