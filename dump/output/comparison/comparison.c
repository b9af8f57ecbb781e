#include "output/comparison/comparison.h"

#include <math.h>

#include "cli/status.h"
#include "output/comparison/words.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/table.h"

struct side_row {
    const char *name;
    const char *vendor;
    const char *renderer;
    const char *version;
    int64_t runs;
    int64_t frames;
    int64_t time_ns;
    double noise_percent;
    int64_t p99_ns;
    int64_t warmup_frames;
    int64_t warmup_ns;
};

#define SIDE(field) offsetof(struct side_row, field)
static const struct column side_columns[] = {
    {"name", "side", COLUMN_TEXT, SIDE(name)},
    {"vendor", NULL, COLUMN_TEXT, SIDE(vendor)},
    {"renderer", NULL, COLUMN_TEXT, SIDE(renderer)},
    {"version", NULL, COLUMN_TEXT, SIDE(version)},
    {NULL, "runs", COLUMN_COUNT, SIDE(runs)},
    {"frames", "frames", COLUMN_COUNT, SIDE(frames)},
    {"time_ns", "mean ms", COLUMN_NS, SIDE(time_ns)},
    {"noise_percent", "noise", COLUMN_PERCENT, SIDE(noise_percent)},
    {"p99_ns", "p99 ms", COLUMN_NS, SIDE(p99_ns)},
    {"warmup_frames", "warm-up frames", COLUMN_COUNT, SIDE(warmup_frames)},
    {"warmup_ns", "warm-up ms", COLUMN_NS, SIDE(warmup_ns)},
    {0},
};

#define CULPRIT(field) offsetof(struct culprit, field)
#define CHANGE_COLUMNS                                                                             \
    {"clock", "clock", COLUMN_TEXT, CULPRIT(clock)},                                               \
        {"base_ns", "base ms", COLUMN_NS, CULPRIT(base_ns)},                                       \
        {"new_ns", "new ms", COLUMN_NS, CULPRIT(new_ns)},                                          \
        {"change_ns", "change ms", COLUMN_NS_CHANGE, CULPRIT(change_ns)},                          \
        {"margin_ns", "+/- ms", COLUMN_NS, CULPRIT(margin_ns)},                                    \
    {                                                                                              \
        "share_percent", "of change", COLUMN_PERCENT, CULPRIT(share_percent)                       \
    }

static const struct column culprit_columns[] = {
    {"kind", "kind", COLUMN_TEXT, CULPRIT(kind)},
    {"name", "name", COLUMN_TEXT, CULPRIT(name)},
    {"call", NULL, COLUMN_COUNT, CULPRIT(call)},
    {"frame", NULL, COLUMN_COUNT, CULPRIT(frame)},
    CHANGE_COLUMNS,
    {"cpu_change_ns", NULL, COLUMN_NS_CHANGE, CULPRIT(cpu_change_ns)},
    {"gpu_change_ns", NULL, COLUMN_NS_CHANGE, CULPRIT(gpu_change_ns)},
    {0},
};

static const struct column call_columns[] = {
    {NULL, "call", COLUMN_ID, CULPRIT(call)},
    {NULL, "frame", COLUMN_ID, CULPRIT(frame)},
    {NULL, "name", COLUMN_TEXT, CULPRIT(name)},
    CHANGE_COLUMNS,
    {0},
};

static int64_t mean_ns(const struct comparison_side *side, size_t offset)
{
    double mean = comparison_side_mean(side, offset);
    return isnan(mean) ? TRACE_UNMEASURED : llround(mean);
}

static const char *known(const char *fact)
{
    return fact[0] ? fact : NULL;
}

static struct side_row describe_side(const struct comparison *comparison, int which)
{
    const struct comparison_side *side = &comparison->sides[which];
    const struct run *run = comparison_typical_run(side);
    return (struct side_row){
        .name = side->name,
        .vendor = known(run->facts[RUN_VENDOR]),
        .renderer = known(run->facts[RUN_RENDERER]),
        .version = known(run->facts[RUN_VERSION]),
        .runs = (int64_t)side->count,
        .frames = (int64_t)run->frames,
        .time_ns = llround(comparison->verdict.time[which]),
        .noise_percent = comparison->verdict.noise_percent[which],
        .p99_ns = mean_ns(side, offsetof(struct run, p99_ns)),
        .warmup_frames = (int64_t)run->warmup_frames,
        .warmup_ns = mean_ns(side, offsetof(struct run, warmup_ns)),
    };
}

static struct table all_culprits(const struct comparison *comparison)
{
    const struct culprits *culprits = &comparison->culprits;
    return (struct table){culprit_columns, culprits->rows, sizeof *culprits->rows, culprits->count};
}

static void side_json(struct json *json, const char *key, const struct comparison *comparison,
                      int which)
{
    const struct comparison_side *side = &comparison->sides[which];
    struct side_row row = describe_side(comparison, which);
    json_begin_object(json, key);
    table_json_members(json, side_columns, &row);
    json_begin_array(json, "runs");
    for (const struct run *run = side->runs; run < side->runs + side->count; run++) {
        json_begin_object(json, NULL);
        json_text(json, "path", run->path);
        json_unsigned(json, "frames", run->frames);
        json_signed(json, "time_ns", llround(run->time_ns));
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void comparison_json(struct json *json, const char *key, const struct comparison *comparison)
{
    const struct verdict *verdict = &comparison->verdict;
    json_begin_object(json, key);
    json_text(json, "verdict", verdict_name(verdict->kind));
    json_real(json, "change_percent", verdict->change_percent);
    json_begin_array(json, "interval_percent");
    json_real(json, NULL, verdict->low_percent);
    json_real(json, NULL, verdict->high_percent);
    json_end_array(json);
    json_unsigned(json, "confidence_percent", VERDICT_CONFIDENCE_PERCENT);
    json_real(json, "threshold_percent", verdict->threshold_percent);
    json_text(json, "per", comparison->by_frame ? "frame" : "run");
    json_text(json, "paired_by", comparison->paired ? "call" : "name");
    json_text(json, "summary", comparison_summary(comparison).text);
    json_text(json, "reason", comparison_reason(comparison).text);
    json_text(json, "method", comparison_method(comparison).text);
    side_json(json, "base", comparison, SIDE_BASE);
    side_json(json, "new", comparison, SIDE_NEW);
    struct table culprits = all_culprits(comparison);
    table_json(json, "culprits", &culprits);
    json_begin_array(json, "warnings");
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++)
        json_text(json, NULL, names_text(&comparison->warnings, i));
    json_end_array(json);
    json_end_object(json);
}

/* Text and Markdown say the same things in the same order. */
struct page {
    struct out *out;
    enum format format;
    enum escape escape;
    const char *bullet;
};

static void print_verdict(const struct page *page, const struct comparison *comparison)
{
    static const enum out_style styles[] = {
        [VERDICT_INCONCLUSIVE] = STYLE_YELLOW,
        [VERDICT_UNCHANGED] = STYLE_BOLD,
        [VERDICT_IMPROVEMENT] = STYLE_GREEN,
        [VERDICT_REGRESSION] = STYLE_RED,
    };
    const char *name = verdict_name(comparison->verdict.kind);
    if (page->format == FORMAT_MARKDOWN) {
        out_printf(page->out, "### %s: %s\n\n", name, comparison_summary(comparison).text);
    } else {
        out_style(page->out, styles[comparison->verdict.kind]);
        out_text(page->out, name);
        out_style(page->out, STYLE_PLAIN);
        out_printf(page->out, ": %s\n", comparison_summary(comparison).text);
    }
    out_printf(page->out, "%s\n\n", comparison_reason(comparison).text);
}

static void print_sides(const struct page *page, const struct comparison *comparison)
{
    struct side_row rows[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        rows[side] = describe_side(comparison, side);
        out_text(page->out, page->bullet);
        escape_text(page->out, page->escape, rows[side].name);
        out_text(page->out, ": ");
        escape_text(page->out, page->escape,
                    rows[side].renderer ? rows[side].renderer : "unknown driver");
        if (rows[side].version) {
            out_text(page->out, ", ");
            escape_text(page->out, page->escape, rows[side].version);
        }
        out_char(page->out, '\n');
    }
    out_char(page->out, '\n');
    table_print(page->out, page->format,
                &(struct table){side_columns, rows, sizeof *rows, SIDE_COUNT});
    out_printf(page->out, "\n%s\n", comparison_method(comparison).text);
}

static void print_culprits(const struct page *page, const struct comparison *comparison)
{
    const struct culprits *culprits = &comparison->culprits;
    const char *gap = page->format == FORMAT_MARKDOWN ? "\n" : "";
    struct table table = all_culprits(comparison);
    table.count -= culprits->call_count;
    if (table.count) {
        out_printf(page->out, "\nWhat changed most, per %s (each kind divides the same time):\n%s",
                   comparison->by_frame ? "frame" : "run", gap);
        table_print(page->out, page->format, &table);
    } else if (comparison->calls_present) {
        out_text(page->out, "\nNo pass, program or function stands out.\n");
    }
    if (culprits->call_count) {
        out_printf(page->out, "\nSingle calls:\n%s", gap);
        table_print(page->out, page->format,
                    &(struct table){call_columns, culprits->rows + table.count, table.row_size,
                                    culprits->call_count});
    }
}

static void print_page(struct out *out, enum format format, const struct comparison *comparison)
{
    struct page page = {out, format, ESCAPE_LINE, ""};
    if (format == FORMAT_MARKDOWN)
        page = (struct page){out, format, ESCAPE_MARKDOWN, "- "};
    print_verdict(&page, comparison);
    print_sides(&page, comparison);
    print_culprits(&page, comparison);
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++) {
        out_printf(out, "%s%swarning: ", i == 1 ? "\n" : "", page.bullet);
        escape_text(out, page.escape, names_text(&comparison->warnings, i));
        out_char(out, '\n');
    }
}

static void print_junit_details(struct out *out, const struct comparison *comparison)
{
    out_printf(out, "%s: %s\n%s\n", verdict_name(comparison->verdict.kind),
               comparison_summary(comparison).text, comparison_reason(comparison).text);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct run *run = comparison_typical_run(&comparison->sides[side]);
        escape_text(out, ESCAPE_XML, comparison->sides[side].name);
        out_text(out, ": ");
        escape_text(out, ESCAPE_XML, run->facts[RUN_RENDERER]);
        out_text(out, ", ");
        escape_text(out, ESCAPE_XML, run->facts[RUN_VERSION]);
        out_char(out, '\n');
    }
    for (size_t i = 0; i < comparison->culprits.count; i++) {
        const struct culprit *culprit = &comparison->culprits.rows[i];
        out_printf(out, "%s ", culprit->kind);
        if (culprit->call >= 0)
            out_printf(out, "%lld ", (long long)culprit->call);
        escape_text(out, ESCAPE_XML, culprit->name);
        out_printf(out, ": %s %+.3f ms\n", culprit->clock, culprit->change_ns / 1e6);
    }
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++) {
        out_text(out, "warning: ");
        escape_text(out, ESCAPE_XML, names_text(&comparison->warnings, i));
        out_char(out, '\n');
    }
}

static void print_junit_case(struct out *out, const struct comparison *comparison)
{
    const char *program = comparison->sides[SIDE_BASE].runs->facts[RUN_PROGRAM];
    out_text(out, "    <testcase classname=\"");
    escape_text(out, ESCAPE_XML, program[0] ? program : "glxtrace");
    out_text(out, "\" name=\"");
    escape_text(out, ESCAPE_XML, comparison->sides[SIDE_NEW].name);
    out_text(out, " against ");
    escape_text(out, ESCAPE_XML, comparison->sides[SIDE_BASE].name);
    out_text(out, "\">\n");
    enum verdict_kind kind = comparison->verdict.kind;
    if (kind == VERDICT_REGRESSION || kind == VERDICT_INCONCLUSIVE)
        out_printf(out, "      <%s message=\"%s: %s\"/>\n",
                   kind == VERDICT_REGRESSION ? "failure" : "skipped", verdict_name(kind),
                   comparison_summary(comparison).text);
    out_text(out, "      <system-out>");
    print_junit_details(out, comparison);
    out_text(out, "</system-out>\n    </testcase>\n");
}

static size_t count_verdicts(const struct comparison *comparisons, size_t count,
                             enum verdict_kind kind)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++)
        found += comparisons[i].verdict.kind == kind;
    return found;
}

static void print_junit(struct out *out, const struct comparison *comparisons, size_t count)
{
    out_printf(out,
               "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite "
               "name=\"glxtrace\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
               count, count_verdicts(comparisons, count, VERDICT_REGRESSION),
               count_verdicts(comparisons, count, VERDICT_INCONCLUSIVE));
    for (size_t i = 0; i < count; i++)
        print_junit_case(out, &comparisons[i]);
    out_text(out, "  </testsuite>\n</testsuites>\n");
}

static void print_json(struct out *out, const struct comparison *comparisons, size_t count)
{
    struct json json = {.out = out, .line_depth = count > 1 ? 3 : 2};
    if (count > 1)
        json_begin_array(&json, NULL);
    for (size_t i = 0; i < count; i++)
        comparison_json(&json, NULL, &comparisons[i]);
    if (count > 1)
        json_end_array(&json);
}

/* The table has no room for the verdict and the warnings, so they go to stderr. */
static void print_csv(struct out *out, const struct comparison *comparison)
{
    struct table culprits = all_culprits(comparison);
    table_print(out, FORMAT_CSV, &culprits);
    message_note("%s: %s", verdict_name(comparison->verdict.kind),
                 comparison_summary(comparison).text);
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++)
        message_warning("%s", names_text(&comparison->warnings, i));
}

int comparisons_print(struct out *out, enum format format, const struct comparison *comparisons,
                      size_t count)
{
    if (format == FORMAT_JSON) {
        print_json(out, comparisons, count);
    } else if (format == FORMAT_JUNIT) {
        print_junit(out, comparisons, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            out_text(out, i ? "\n" : "");
            if (format == FORMAT_CSV)
                print_csv(out, &comparisons[i]);
            else
                print_page(out, format, &comparisons[i]);
        }
    }
    return count_verdicts(comparisons, count, VERDICT_REGRESSION) ? STATUS_CHECK_FAILED : STATUS_OK;
}
