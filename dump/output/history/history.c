#include "output/history/history.h"

#include <math.h>

#include "stream/escape.h"
#include "tables/table.h"

#define PLOT_COLUMNS 40

/* One result, and the step that starts at it if there is one. */
struct row {
    const char *workload, *driver, *base_driver, *series;
    const char *date, *name, *version, *build_id, *machine, *verdict;
    double change_percent, level_percent, fitted_percent, step_percent;
    int64_t time_ns;
    char date_text[32];
};

#define ROW(field, kind)                                                                           \
    {                                                                                              \
#field, NULL, COLUMN_##kind, offsetof(struct row, field)                                   \
    }
static const struct column result_columns[] = {
    ROW(workload, TEXT),
    ROW(driver, TEXT),
    ROW(base_driver, TEXT),
    ROW(series, TEXT),
    ROW(date, TEXT),
    ROW(name, TEXT),
    ROW(version, TEXT),
    ROW(build_id, TEXT),
    ROW(machine, TEXT),
    ROW(verdict, TEXT),
    ROW(change_percent, CHANGE),
    ROW(level_percent, CHANGE),
    ROW(fitted_percent, CHANGE),
    ROW(step_percent, CHANGE),
    ROW(time_ns, NS),
    {0},
};
/* Those that a workload's own object has already. */
#define WORKLOAD_COLUMNS 4

static const char *known(const char *text)
{
    return *text ? text : NULL;
}

static void describe(struct row *row, const struct history_workload *workload,
                     enum history_measure measure, size_t index)
{
    const struct history_entry *entry = &workload->entries[index];
    const struct history_series *series = &workload->series[measure];
    const struct trend_point *point = &series->points[index];
    *row = (struct row){
        .workload = entry->workload,
        .driver = known(entry->driver),
        .base_driver = known(entry->base_driver),
        .series = known(entry->series),
        .date = row->date_text,
        .name = known(entry->name),
        .version = known(entry->version),
        .build_id = known(entry->build_id),
        .machine = known(entry->machine),
        .verdict = known(entry->verdict),
        .change_percent = entry->change_percent,
        .level_percent = 100 * expm1(point->value),
        .fitted_percent = 100 * expm1(point->fitted),
        .step_percent = point->starts_step ? history_step_percent(series, index) : NAN,
        .time_ns = entry->time_ns > 0 && entry->time_ns < 1e18 ? llround(entry->time_ns) : -1,
    };
    struct tm parts = {0};
    gmtime_r(&entry->date, &parts);
    (void)strftime(row->date_text, sizeof row->date_text, "%FT%TZ", &parts);
}

/* A step in time that the change against the base shows too is told only there. */
static bool has_step(const struct history_workload *workload, enum history_measure measure,
                     size_t index)
{
    return workload->series[measure].points[index].starts_step &&
           (measure == MEASURE_CHANGE || !has_step(workload, MEASURE_CHANGE, index));
}

static double drift_of(const struct history_workload *workload, enum history_measure measure)
{
    bool is_told = measure == MEASURE_TIME && workload->series[MEASURE_CHANGE].drift_percent;
    return is_told ? 0 : workload->series[measure].drift_percent;
}

static void findings_json(struct json *json, const struct history_workload *workload,
                          enum history_measure measure)
{
    json_begin_array(json, measure == MEASURE_CHANGE ? "steps" : "time_steps");
    for (size_t i = 1; i < workload->count; i++) {
        if (!has_step(workload, measure, i))
            continue;
        struct row before, row;
        describe(&before, workload, measure, i - 1);
        describe(&row, workload, measure, i);
        json_begin_object(json, NULL);
        json_text(json, "date", row.date);
        json_unsigned(json, "index", i);
        json_real(json, "change_percent", row.step_percent);
        json_bool(json, "confirmed", i + 1 < workload->count);
        json_text(json, "name", row.name);
        json_text(json, "build_id", row.build_id);
        json_text(json, "previous_date", before.date);
        json_text(json, "previous_name", before.name);
        json_text(json, "previous_build_id", before.build_id);
        json_end_object(json);
    }
    json_end_array(json);
    double drift = drift_of(workload, measure);
    json_real(json, measure == MEASURE_CHANGE ? "drift_percent" : "time_drift_percent",
              drift ? drift : NAN);
}

void history_json(struct json *json, const char *key, const struct history *history)
{
    json_begin_object(json, key);
    json_real(json, "threshold_percent", history->threshold_percent);
    json_begin_array(json, "workloads");
    for (size_t index = 0; index < history->count; index++) {
        const struct history_workload *workload = &history->workloads[index];
        json_begin_object(json, NULL);
        json_text(json, "name", workload->entries->workload);
        json_text(json, "driver", known(workload->entries->driver));
        json_text(json, "base_driver", known(workload->entries->base_driver));
        json_text(json, "series", known(workload->entries->series));
        json_unsigned(json, "left_out", workload->left_out);
        findings_json(json, workload, MEASURE_CHANGE);
        findings_json(json, workload, MEASURE_TIME);
        json_begin_array(json, "results");
        for (size_t i = 0; i < workload->count; i++) {
            struct row row;
            describe(&row, workload, MEASURE_CHANGE, i);
            json_begin_object(json, NULL);
            table_json_members(json, result_columns + WORKLOAD_COLUMNS, &row);
            json_end_object(json);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void print_plot(struct out *out, const struct history_workload *workload, double least_range)
{
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const struct trend_point *points = workload->series[MEASURE_CHANGE].points;
    size_t columns = workload->count < PLOT_COLUMNS ? workload->count : PLOT_COLUMNS;
    double values[PLOT_COLUMNS] = {0}, low = INFINITY, high = -INFINITY;
    for (size_t column = 0; column < columns; column++) {
        size_t from = column * workload->count / columns;
        size_t to = (column + 1) * workload->count / columns;
        for (size_t i = from; i < to; i++)
            values[column] += points[i].value / (double)(to - from);
        low = fmin(low, values[column]);
        high = fmax(high, values[column]);
    }
    for (size_t column = 0; column < columns; column++)
        out_text(out, bars[lround(7 * (values[column] - low) / fmax(high - low, least_range))]);
}

struct page {
    struct out *out;
    enum escape escape;
    const char *bullet;
};

static void print_result(const struct page *page, const struct row *row)
{
    out_printf(page->out, "%s (", row->date);
    escape_text(page->out, page->escape, row->name ? row->name : "unnamed");
    if (row->build_id) {
        out_text(page->out, ", build ");
        escape_bytes(page->out, page->escape, row->build_id, strnlen(row->build_id, 12));
    }
    out_char(page->out, ')');
}

static size_t print_findings(const struct page *page, const struct history_workload *workload,
                             enum history_measure measure)
{
    const char *whose = measure == MEASURE_TIME ? " in both sides' time" : "";
    size_t count = 0;
    for (size_t i = 1; i < workload->count; i++) {
        if (!has_step(workload, measure, i))
            continue;
        struct row before, row;
        describe(&before, workload, measure, i - 1);
        describe(&row, workload, measure, i);
        out_printf(page->out, "%sstep of %+.1f%%%s at ", page->bullet, row.step_percent, whose);
        print_result(page, &row);
        out_text(page->out, ", after ");
        print_result(page, &before);
        out_text(page->out, i + 1 < workload->count ? "\n" : "; only one result shows it yet\n");
        count++;
    }
    double drift = drift_of(workload, measure);
    if (drift)
        out_printf(page->out, "%sdrift of %+.1f%%%s from the first result to the last\n",
                   page->bullet, drift, whose);
    return count + (drift != 0);
}

static void print_if_known(const struct page *page, const char *before, const char *text)
{
    out_text(page->out, *text ? before : "");
    escape_text(page->out, page->escape, text);
}

static void print_workload(const struct page *page, const struct history_workload *workload,
                           double threshold_percent)
{
    struct out *out = page->out;
    struct row first, last;
    describe(&first, workload, MEASURE_CHANGE, 0);
    describe(&last, workload, MEASURE_CHANGE, workload->count - 1);
    out_text(out, page->escape == ESCAPE_MARKDOWN ? "### " : "");
    escape_text(out, page->escape, first.workload);
    const struct history_entry *entry = workload->entries;
    print_if_known(page, " on ", entry->driver);
    print_if_known(page, " as ", entry->series);
    if (strcmp(entry->base_driver, entry->driver) != 0)
        print_if_known(page, " against ", entry->base_driver);
    out_printf(out, ": %zu result%s, %.10s to %.10s\n%s", workload->count,
               workload->count == 1 ? "" : "s", first.date, last.date, page->bullet);
    print_plot(out, workload, fmax(threshold_percent, 1) / 25);
    out_printf(out, "  now %+.1f%% against the first base\n", last.level_percent);
    if (!print_findings(page, workload, MEASURE_CHANGE))
        out_printf(out, "%sno step or drift of %g%% stands out from the noise\n", page->bullet,
                   threshold_percent);
    if (print_findings(page, workload, MEASURE_TIME))
        out_printf(out, "%s(what both sides share is the machine, or a change to the base)\n",
                   page->bullet);
    if (workload->left_out)
        out_printf(out, "%s%zu more left out: without a verdict, or before the last %d\n",
                   page->bullet, workload->left_out, TREND_MAX_POINTS);
}

static void print_csv(struct out *out, const struct history *history)
{
    struct table_stream stream = table_stream_for(out, FORMAT_CSV, result_columns);
    table_stream_row(&stream, NULL);
    for (size_t index = 0; index < history->count; index++) {
        for (size_t i = 0; i < history->workloads[index].count; i++) {
            struct row row;
            describe(&row, &history->workloads[index], MEASURE_CHANGE, i);
            table_stream_row(&stream, &row);
        }
    }
}

void history_print(struct out *out, enum format format, const struct history *history)
{
    struct page page = {out, ESCAPE_LINE, "  "};
    if (format == FORMAT_MARKDOWN)
        page = (struct page){out, ESCAPE_MARKDOWN, "- "};
    if (format == FORMAT_JSON)
        history_json(&(struct json){.out = out, .line_depth = 4}, NULL, history);
    else if (format == FORMAT_CSV)
        print_csv(out, history);
    for (size_t i = 0; (format == FORMAT_TEXT || format == FORMAT_MARKDOWN) && i < history->count;
         i++) {
        out_text(out, i ? "\n" : "");
        print_workload(&page, &history->workloads[i], history->threshold_percent);
    }
}
