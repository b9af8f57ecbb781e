#include "output/comparison/comparison.h"

#include <math.h>

#include "output/comparison/words.h"
#include "output/pass_columns.h"
#include "stream/escape.h"
#include "stream/message.h"
#include "tables/table.h"

#define SHORT_BUILD_ID 12

struct side_row {
    const char *name;
    const char *vendor;
    const char *renderer;
    const char *version;
    const char *setting;
    const char *library;
    const char *build_id;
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
    {"setting", NULL, COLUMN_TEXT, SIDE(setting)},
    {"driver_library", NULL, COLUMN_TEXT, SIDE(library)},
    {"driver_build_id", NULL, COLUMN_TEXT, SIDE(build_id)},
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
    {"evidence", "evidence", COLUMN_TEXT, CULPRIT(evidence)},
    PASS_COLUMNS(struct culprit),
    {0},
};

static const struct column call_columns[] = {
    {NULL, "call", COLUMN_ID, CULPRIT(call)},           {NULL, "frame", COLUMN_ID, CULPRIT(frame)},
    {NULL, "name", COLUMN_TEXT, CULPRIT(name)},         CHANGE_COLUMNS,
    {NULL, "evidence", COLUMN_TEXT, CULPRIT(evidence)}, {0},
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
        .setting = side->setting,
        .library = known(run->facts[RUN_LIBRARY]),
        .build_id = known(run->facts[RUN_BUILD_ID]),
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

static struct table all_leads(const struct comparison *comparison)
{
    const struct culprits *culprits = &comparison->culprits;
    return (struct table){culprit_columns, culprits->leads, sizeof *culprits->leads,
                          culprits->lead_count};
}

static void side_json(struct json *json, const char *key, const struct comparison *comparison,
                      int which, bool brief)
{
    const struct comparison_side *side = &comparison->sides[which];
    struct side_row row = describe_side(comparison, which);
    json_begin_object(json, key);
    table_json_members(json, side_columns, &row);
    json_bool(json, "wrong_driver", side->wrong_driver);
    if (brief) {
        json_end_object(json);
        return;
    }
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

static void pictures_json(struct json *json, const struct comparison *comparison)
{
    const struct picture_tally *tally = &comparison->pictures;
    bool differ = tally->differing > 0;
    json_begin_object(json, "pictures");
    json_unsigned(json, "compared", tally->compared);
    json_measured(json, "differing", tally->compared ? (int64_t)tally->differing : -1);
    json_measured(json, "worst_frame", differ ? (int64_t)tally->worst_frame : -1);
    json_real(json, "pixels_percent",
              tally->compared ? picture_differing_percent(&tally->worst) : NAN);
    json_measured(json, "largest_difference", tally->compared ? (int64_t)tally->worst.largest : -1);
    json_measured(json, "gross", tally->compared ? (int64_t)tally->gross : -1);
    json_text(json, "by", !tally->compared ? NULL : tally->thumbnails_only ? "thumbnail" : "frame");
    json_text(json, "stem", differ ? known(tally->stem) : NULL);
    json_text(json, "command", known(comparison_diff_command(comparison).text));
    json_end_object(json);
}

static void bench_json(struct json *json, const struct comparison *comparison)
{
    char date[32];
    struct tm parts;
    (void)strftime(date, sizeof date, "%FT%TZ", gmtime_r(&comparison->date, &parts));
    json_text(json, "name", comparison->workload);
    json_text(json, "series", comparison->series);
    json_text(json, "date", date);
    json_text(json, "machine", known(comparison->sides->runs->facts[RUN_CPU]));
}

static void write_json(struct json *json, const char *key, const struct comparison *comparison,
                       bool brief)
{
    static const char *const bases[] = {
        [BASIS_RUNS] = "runs",     [BASIS_TURNS] = "turns",
        [BASIS_ROUNDS] = "rounds", [BASIS_QUICK_FRAMES] = "quick_frames",
        [BASIS_SHARE] = "share",   [BASIS_TYPICAL_TURN] = "typical_turn",
    };
    const struct verdict *verdict = &comparison->verdict;
    json_begin_object(json, key);
    if (comparison->workload)
        bench_json(json, comparison);
    json_text(json, "verdict", verdict_name(verdict->kind));
    json_real(json, "change_percent", verdict->change_percent);
    json_begin_array(json, "interval_percent");
    json_real(json, NULL, verdict->low_percent);
    json_real(json, NULL, verdict->high_percent);
    json_end_array(json);
    json_unsigned(json, "confidence_percent", VERDICT_CONFIDENCE_PERCENT);
    json_real(json, "threshold_percent", verdict->threshold_percent);
    json_text(json, "per", comparison->by_frame ? "frame" : "run");
    json_text(json, "basis", bases[verdict->basis]);
    json_text(json, "withheld", comparison->withheld);
    pictures_json(json, comparison);
    side_json(json, "base", comparison, SIDE_BASE, brief);
    side_json(json, "new", comparison, SIDE_NEW, brief);
    if (brief) {
        json_end_object(json);
        return;
    }
    json_text(json, "paired_by", comparison->paired ? "call" : "name");
    json_text(json, "summary", comparison_summary(comparison).text);
    json_text(json, "reason", comparison_reason(comparison).text);
    json_text(json, "method", comparison_method(comparison).text);
    struct table leads = all_leads(comparison);
    table_json(json, "leads", &leads);
    struct table culprits = all_culprits(comparison);
    table_json(json, "culprits", &culprits);
    json_begin_array(json, "warnings");
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++)
        json_text(json, NULL, names_text(&comparison->warnings, i));
    json_end_array(json);
    json_end_object(json);
}

void comparison_json(struct json *json, const char *key, const struct comparison *comparison)
{
    write_json(json, key, comparison, false);
}

void comparison_history_line(struct out *out, const struct comparison *comparison)
{
    write_json(&(struct json){.out = out}, NULL, comparison, true);
}

/* Text and Markdown say the same things in the same order. */
struct page {
    struct out *out;
    enum format format;
    enum escape escape;
    const char *bullet;
};

void comparison_verdict_word(struct out *out, enum verdict_kind kind)
{
    static const enum out_style styles[] = {
        [VERDICT_INCONCLUSIVE] = STYLE_YELLOW,
        [VERDICT_UNCHANGED] = STYLE_BOLD,
        [VERDICT_IMPROVEMENT] = STYLE_GREEN,
        [VERDICT_REGRESSION] = STYLE_RED,
    };
    out_style(out, styles[kind]);
    out_text(out, verdict_name(kind));
    out_style(out, STYLE_PLAIN);
}

static void print_verdict(const struct page *page, const struct comparison *comparison)
{
    const char *name = verdict_name(comparison->verdict.kind);
    if (page->format == FORMAT_MARKDOWN) {
        out_printf(page->out, "### %s: %s\n\n", name, comparison_summary(comparison).text);
    } else {
        comparison_verdict_word(page->out, comparison->verdict.kind);
        out_printf(page->out, ": %s\n", comparison_summary(comparison).text);
    }
    out_printf(page->out, "%s\n\n", comparison_reason(comparison).text);
}

static void print_paragraph(const struct page *page, const char *lead_in, const char *text)
{
    if (!*text)
        return;
    out_printf(page->out, "\n%s", lead_in);
    escape_text(page->out, page->escape, text);
    out_char(page->out, '\n');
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
        if (rows[side].library) {
            out_text(page->out, ", from ");
            escape_text(page->out, page->escape, rows[side].library);
        }
        if (rows[side].build_id) {
            out_text(page->out, ", build ");
            escape_bytes(page->out, page->escape, rows[side].build_id,
                         strnlen(rows[side].build_id, SHORT_BUILD_ID));
        }
        out_char(page->out, '\n');
    }
    out_char(page->out, '\n');
    table_print(page->out, page->format,
                &(struct table){side_columns, rows, sizeof *rows, SIDE_COUNT});
    print_paragraph(page, "", comparison_method(comparison).text);
    print_paragraph(page, "", comparison_pictures(comparison).text);
    print_paragraph(
        page, "To find the call at which they part: ", comparison_diff_command(comparison).text);
}

static void print_with_passes(const struct page *page, const struct table *table)
{
    table_print(page->out, page->format, table);
    const struct culprit *rows = table->rows;
    const char *gap = "\n";
    for (size_t i = 0; i < table->count; i++) {
        struct sentence words = comparison_pass(&rows[i]);
        if (!words.text[0])
            continue;
        out_printf(page->out, "%s%s", gap, page->bullet);
        escape_text(page->out, page->escape, words.text);
        out_char(page->out, '\n');
        gap = "";
    }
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
        print_with_passes(page, &table);
    } else if (comparison->calls_present && !culprits->lead_count) {
        out_text(page->out, "\nNo pass, program or function stands out.\n");
    }
    if (culprits->lead_count) {
        out_printf(page->out, "\nLeads that are not proven, being within their own noise:\n%s",
                   gap);
        struct table leads = all_leads(comparison);
        print_with_passes(page, &leads);
    }
    if (culprits->call_count) {
        out_printf(page->out, "\nSingle calls:\n%s", gap);
        table_print(page->out, page->format,
                    &(struct table){call_columns, culprits->rows + table.count, table.row_size,
                                    culprits->call_count});
    }
}

void comparison_page(struct out *out, enum format format, const struct comparison *comparison)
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

/* The table has no room for the verdict and the warnings, so they go to stderr. */
void comparison_csv(struct out *out, const struct comparison *comparison)
{
    struct table culprits = all_culprits(comparison);
    table_print(out, FORMAT_CSV, &culprits);
    message_note("%s: %s", verdict_name(comparison->verdict.kind),
                 comparison_summary(comparison).text);
    for (uint32_t i = 1; i <= comparison->warnings.texts.count; i++)
        message_warning("%s", names_text(&comparison->warnings, i));
}
