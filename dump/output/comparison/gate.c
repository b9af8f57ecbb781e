#include "output/comparison/gate.h"

#include <math.h>

#include "output/comparison/comparison.h"
#include "output/comparison/junit.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/table.h"

struct row {
    const char *workload;
    const char *driver;
    const char *verdict;
    double change_percent, low_percent, high_percent;
    int64_t base_ns, new_ns;
    int64_t runs;
    int64_t pictures_differing;
    const char *remark;
};

#define ROW(field) offsetof(struct row, field)
static const struct column columns[] = {
    {"name", "workload", COLUMN_TEXT, ROW(workload)},
    {"driver", "driver", COLUMN_TEXT, ROW(driver)},
    {"verdict", "verdict", COLUMN_TEXT, ROW(verdict)},
    {"change_percent", "change %", COLUMN_CHANGE, ROW(change_percent)},
    {"low_percent", "from", COLUMN_CHANGE, ROW(low_percent)},
    {"high_percent", "to", COLUMN_CHANGE, ROW(high_percent)},
    {"base_ns", "base ms", COLUMN_NS, ROW(base_ns)},
    {"new_ns", "new ms", COLUMN_NS, ROW(new_ns)},
    {"runs", "runs", COLUMN_COUNT, ROW(runs)},
    {"pictures_differing", "pictures differing", COLUMN_COUNT, ROW(pictures_differing)},
    {"remark", "remark", COLUMN_TEXT, ROW(remark)},
    {0},
};

static const char *remark_on(const struct comparison *comparison)
{
    if (comparison->sides[SIDE_BASE].wrong_driver || comparison->sides[SIDE_NEW].wrong_driver)
        return "wrong driver";
    if (verdict_is_change(&comparison->verdict) && comparison->culprits.count)
        return comparison->culprits.rows->name;
    return comparison->withheld;
}

static struct row row_at(const struct gate *gate, size_t index)
{
    if (index >= gate->count) {
        const struct gate_error *error = &gate->errors[index - gate->count];
        return (struct row){error->workload, NULL, "error", NAN, NAN, NAN, -1, -1, -1, -1,
                            error->reason};
    }
    const struct comparison *comparison = &gate->comparisons[index];
    const struct verdict *verdict = &comparison->verdict;
    const struct picture_tally *pictures = &comparison->pictures;
    return (struct row){
        .workload = comparison->workload,
        .driver = comparison->sides[SIDE_NEW].name,
        .verdict = verdict_name(verdict->kind),
        .change_percent = verdict->change_percent,
        .low_percent = verdict->low_percent,
        .high_percent = verdict->high_percent,
        .base_ns = llround(verdict->time[SIDE_BASE]),
        .new_ns = llround(verdict->time[SIDE_NEW]),
        .runs = (int64_t)comparison->sides[SIDE_NEW].count,
        .pictures_differing = pictures->compared ? (int64_t)pictures->differing : -1,
        .remark = remark_on(comparison),
    };
}

static void print_table(struct out *out, enum format format, const struct gate *gate)
{
    size_t count = gate->count + gate->error_count;
    struct table_stream stream = table_stream_for(out, format, columns);
    for (size_t i = 0; i < count; i++) {
        struct row row = row_at(gate, i);
        table_stream_fit(&stream, &row);
    }
    table_stream_row(&stream, NULL);
    for (size_t i = 0; i < count; i++) {
        struct row row = row_at(gate, i);
        table_stream_row(&stream, &row);
    }
}

/* The table, and then in full each comparison that a strict gate would fail. */
static void print_suite(struct out *out, enum format format, const struct gate *gate)
{
    bool markdown = format == FORMAT_MARKDOWN;
    if (format != FORMAT_CSV) {
        out_text(out, markdown ? "## " : "");
        comparison_verdict_word(out, gate_verdict(gate));
        out_printf(out, ": the worst of %zu; changes are in time, with their %d%% intervals\n\n",
                   gate->count + gate->error_count, VERDICT_CONFIDENCE_PERCENT);
    }
    print_table(out, format, gate);
    for (const struct comparison *one = gate->comparisons; one < gate->comparisons + gate->count;
         one++) {
        if (format == FORMAT_CSV || !comparison_failure(one, true)) {
            for (uint32_t i = 1; i <= one->warnings.texts.count; i++)
                message_warning("%s: %s", one->workload, names_text(&one->warnings, i));
            continue;
        }
        out_text(out, markdown ? "\n## " : "\n== ");
        escape_text(out, markdown ? ESCAPE_MARKDOWN : ESCAPE_LINE, one->workload);
        out_text(out, "\n\n");
        comparison_page(out, format, one);
    }
}

static void print_json(struct out *out, const struct gate *gate)
{
    bool is_array = gate->is_suite || gate->count > 1;
    struct json json = {.out = out, .line_depth = 2U + is_array + gate->is_suite};
    if (gate->is_suite) {
        json_begin_object(&json, NULL);
        json_text(&json, "verdict", verdict_name(gate_verdict(gate)));
    }
    if (is_array)
        json_begin_array(&json, gate->is_suite ? "workloads" : NULL);
    for (size_t i = 0; i < gate->count; i++)
        comparison_json(&json, NULL, &gate->comparisons[i]);
    for (size_t i = 0; i < gate->error_count; i++) {
        json_begin_object(&json, NULL);
        json_text(&json, "name", gate->errors[i].workload);
        json_text(&json, "verdict", verdict_name(VERDICT_INCONCLUSIVE));
        json_text(&json, "error", gate->errors[i].reason);
        json_end_object(&json);
    }
    if (is_array)
        json_end_array(&json);
    if (gate->is_suite)
        json_end_object(&json);
}

void gate_print(struct out *out, enum format format, const struct gate *gate)
{
    if (format == FORMAT_JSON) {
        print_json(out, gate);
    } else if (format == FORMAT_JUNIT) {
        junit_print(out, gate);
    } else if (gate->is_suite) {
        print_suite(out, format, gate);
    } else if (format == FORMAT_CSV) {
        comparison_csv(out, gate->comparisons);
    } else {
        for (size_t i = 0; i < gate->count; i++) {
            out_text(out, i ? "\n" : "");
            comparison_page(out, format, &gate->comparisons[i]);
        }
    }
}
