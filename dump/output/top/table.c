#include "output/top/table.h"

#include "numbers/number.h"
#include "output/pass_columns.h"
#include "output/wait_columns.h"
#include "output/warning_list.h"

#define FIELD(name) offsetof(struct top_row, name)

const struct column top_columns[] = {
    {"name", "name", COLUMN_TEXT, FIELD(name)},
    {"function", "function", COLUMN_TEXT, FIELD(function)},
    {"calls", "calls", COLUMN_COUNT, FIELD(calls)},
    {"draws", "draws", COLUMN_COUNT, FIELD(draws)},
    {"cpu_ns", "CPU", COLUMN_DURATION, FIELD(cpu_ns)},
    {"cpu_percent", "share", COLUMN_PERCENT, FIELD(cpu_percent)},
    {"cpu_wall_percent", "wall", COLUMN_PERCENT, FIELD(cpu_wall_percent)},
    {"mean_ns", "mean", COLUMN_DURATION, FIELD(cpu_mean_ns)},
    {"p99_ns", "p99", COLUMN_DURATION, FIELD(cpu_p99_ns)},
    {"max_ns", "max", COLUMN_DURATION, FIELD(cpu_max_ns)},
    {"compile_ns", "compile", COLUMN_DURATION, FIELD(compile_ns)},
    {"gpu_ns", "GPU", COLUMN_DURATION, FIELD(gpu_ns)},
    {"gpu_percent", "share", COLUMN_PERCENT, FIELD(gpu_percent)},
    {"gpu_wall_percent", "wall", COLUMN_PERCENT, FIELD(gpu_wall_percent)},
    {"bytes", "bytes", COLUMN_BYTES, FIELD(bytes)},
    {"work_ns", NULL, COLUMN_DURATION, FIELD(work_ns)},
    {"work_percent", NULL, COLUMN_PERCENT, FIELD(work_percent)},
    WAIT_COLUMNS(struct top_row),
    {"gpu_span_ns", NULL, COLUMN_DURATION, FIELD(gpu_span_ns)},
    PASS_COLUMNS(struct top_row),
    {0},
};

/* For people, where there were waits, these take the place of the CPU time and its shares. */
static const struct column work_columns[] = {
    {"work_ns", "CPU work", COLUMN_DURATION, FIELD(work_ns)},
    {"work_percent", "share", COLUMN_PERCENT, FIELD(work_percent)},
    {"wait_ns", "waiting", COLUMN_DURATION, FIELD(wait.ns)},
};

static const struct column pass_columns[] = {
    {"target", "target", COLUMN_TEXT, FIELD(pass.target_text)},
    {"programs", "programs", COLUMN_TEXT, FIELD(pass.programs_text)},
};

#define COLUMN_ROOM (sizeof top_columns / sizeof *top_columns)

const char *const top_key_names[] = {"function", "program", "pass", "site",
                                     "thread",   "class",   NULL};

static bool is_for_people(const struct column *column, const struct top_view *view,
                          const struct top_row *total)
{
    size_t field = column->offset;
    if (column == view->sort)
        return true;
    if (field == FIELD(function))
        return view->key == TOP_BY_SITE;
    if (field == FIELD(draws))
        return view->key == TOP_BY_PROGRAM || view->key == TOP_BY_PASS;
    if (field == FIELD(compile_ns))
        return view->key == TOP_BY_PROGRAM;
    if (field == FIELD(gpu_percent) || field == FIELD(gpu_wall_percent))
        return total->gpu_ns >= 0;
    return true;
}

static struct column for_people(const struct column *column, const struct top_row *total)
{
    if (total->wait.ns > 0 && column->offset == FIELD(cpu_ns))
        return work_columns[0];
    if (total->wait.ns > 0 && column->offset == FIELD(cpu_percent))
        return work_columns[1];
    if (total->wait.ns > 0 && column->offset == FIELD(cpu_wall_percent))
        return work_columns[2];
    return *column;
}

static void choose_columns(struct column *columns, const struct top_view *view,
                           const struct top_row *total)
{
    bool shows_sort = !view->sort;
    for (const struct column *column = top_columns; column->key; column++) {
        if (!column->title || !is_for_people(column, view, total))
            continue;
        *columns = for_people(column, total);
        shows_sort = shows_sort || columns->offset == view->sort->offset;
        columns++;
    }
    if (!shows_sort) {
        *columns = *view->sort;
        columns->title = columns->key;
        columns++;
    }
    if (view->key == TOP_BY_PASS)
        memcpy(columns, pass_columns, sizeof pass_columns);
}

static struct table table_of(const struct column *columns, const struct top_row *rows, size_t count)
{
    return (struct table){columns, rows, sizeof *rows, count};
}

/* Returns how many ranked rows it left out. */
static size_t rank(const struct top_view *view, struct top_result *result)
{
    size_t ranked = 0;
    while (ranked < result->count && !result->rows[ranked].remainder)
        ranked++;
    if (view->sort)
        table_sort(result->rows, ranked, sizeof *result->rows, view->sort);
    if (!view->limit || ranked <= view->limit)
        return 0;
    memmove(result->rows + view->limit, result->rows + ranked,
            (result->count - ranked) * sizeof *result->rows);
    result->count -= ranked - view->limit;
    return ranked - view->limit;
}

/* Wall time also holds what follows the last swap, and swaps may be those of several surfaces. */
static double frame_rate(const struct top_view *view, const struct wall_time *wall)
{
    if (view->frames)
        return view->frames->fps;
    return wall->swaps && wall_time_ns(wall) > 0
               ? 1e9 * (double)wall->swaps / (double)wall_time_ns(wall)
               : NAN;
}

static void print_heading(struct out *out, const struct top_view *view,
                          const struct top_result *result, const struct wall_time *wall)
{
    int64_t wall_ns = wall_time_ns(wall);
    out_printf(out, "%s calls, %s frames", number_as_count(result->total.calls).text,
               number_as_count((int64_t)wall->swaps).text);
    if (wall_ns > 0) {
        out_printf(out, " in %s", number_as_duration(wall_ns).text);
        if (isfinite(frame_rate(view, wall)))
            out_printf(out, " (%.1f fps)", frame_rate(view, wall));
    }
    bool by_cpu = result->ranked_by_cpu || result->total.gpu_ns < 0;
    const char *weight = result->total.wait.ns > 0 ? by_cpu ? "CPU work" : "CPU work + GPU time"
                         : by_cpu                  ? "CPU time"
                                                   : "CPU + GPU time";
    out_printf(out, ", sorted by %s\n\n",
               view->sort    ? view->sort->key
               : wall_ns < 0 ? "calls"
                             : weight);
}

/* Hides the columns that matter least until the terminal holds the rest. True if it hid any. */
static bool narrow(struct out *out, const struct top_view *view, struct column *columns,
                   const struct table *table)
{
    static const size_t dispensable[] = {
        FIELD(gpu_wall_percent),
        FIELD(cpu_p99_ns),
        FIELD(cpu_wall_percent),
        FIELD(cpu_mean_ns),
        FIELD(bytes),
        FIELD(cpu_max_ns),
        FIELD(gpu_percent),
        FIELD(pass.programs_text),
        FIELD(draws),
        FIELD(compile_ns),
        FIELD(pass.target_text),
    };
    bool hid = false;
    for (size_t i = 0; i < sizeof dispensable / sizeof *dispensable && !table_fits(out, table);
         i++) {
        for (struct column *column = columns; column->key; column++) {
            if (column->offset != dispensable[i] ||
                (view->sort && view->sort->offset == column->offset))
                continue;
            column->title = NULL;
            hid = true;
        }
    }
    return hid;
}

static void print_waits(struct out *out, const struct wait *wait)
{
    if (wait->ns <= 0)
        return;
    out_printf(out, "\nWaiting: %s for the GPU, ", number_as_duration(wait->gpu_ns).text);
    out_printf(out, "%s for the display, ", number_as_duration(wait->vsync_ns).text);
    if (wait->driver_thread_ns)
        out_printf(out, "%s for the driver's thread, ",
                   number_as_duration(wait->driver_thread_ns).text);
    int64_t known_ns =
        measured_sum(measured_sum(wait->gpu_ns, wait->vsync_ns), wait->driver_thread_ns);
    out_printf(out, "%s other.\n", number_as_duration(measured_or_zero(wait->ns - known_ns)).text);
}

static void print_text(struct out *out, const struct top_view *view, struct top_result *result,
                       size_t left_out)
{
    struct column columns[COLUMN_ROOM] = {0};
    choose_columns(columns, view, &result->total);
    columns[0].title = top_key_names[view->key];
    result->rows[result->count] = result->total;
    for (size_t i = 0; i <= result->count; i++)
        if (!result->rows[i].function)
            result->rows[i].function = "";
    struct table table = table_of(columns, result->rows, result->count + 1);
    bool narrowed = narrow(out, view, columns, &table);
    table_print(out, FORMAT_TEXT, &table);
    print_waits(out, &result->total.wait);
    if (left_out || narrowed)
        out_char(out, '\n');
    if (narrowed)
        out_text(out, "A wider terminal, or a pipe, gets more columns.\n");
    if (left_out)
        out_printf(out, "%s more row%s in the total; --limit 0 shows all.\n",
                   number_as_count((int64_t)left_out).text, left_out == 1 ? " is" : "s are");
}

static void print_json(struct out *out, const struct top_view *view,
                       const struct top_result *result, const struct wall_time *wall,
                       const struct warnings *warnings)
{
    struct json json = {.out = out, .line_depth = 2};
    json_begin_object(&json, NULL);
    json_text(&json, "by", top_key_names[view->key]);
    json_unsigned(&json, "frames", wall->swaps);
    json_measured(&json, "wall_ns", wall_time_ns(wall));
    json_real(&json, "fps", frame_rate(view, wall));
    struct table table = table_of(top_columns, result->rows, result->count);
    table_json(&json, "rows", &table);
    json_begin_object(&json, "total");
    table_json_members(&json, top_columns, &result->total);
    json_end_object(&json);
    warning_list_json(&json, warnings);
    json_end_object(&json);
}

void top_table_print(struct out *out, const struct top_view *view, struct top_result *result,
                     const struct wall_time *wall, const struct warnings *warnings)
{
    size_t left_out = rank(view, result);
    if (view->format == FORMAT_TEXT) {
        print_heading(out, view, result, wall);
        print_text(out, view, result, left_out);
        if (out->saved || view->live)
            warning_list_text(out, warnings);
    } else if (view->format == FORMAT_JSON) {
        print_json(out, view, result, wall, warnings);
    } else {
        struct table table = table_of(top_columns, result->rows, result->count);
        table_print(out, view->format, &table);
    }
}

void top_table_print_brief(struct out *out, enum top_key key, const struct top_result *result)
{
    const struct column columns[] = {
        {NULL, top_key_names[key], COLUMN_TEXT, FIELD(name)},
        {NULL, "calls", COLUMN_COUNT, FIELD(calls)},
        for_people(&(struct column){NULL, "CPU", COLUMN_DURATION, FIELD(cpu_ns)}, &result->total),
        for_people(&(struct column){NULL, "share", COLUMN_PERCENT, FIELD(cpu_percent)},
                   &result->total),
        {NULL, "GPU", COLUMN_DURATION, FIELD(gpu_ns)},
        {NULL, "share", COLUMN_PERCENT, FIELD(gpu_percent)},
        {NULL, "bytes", COLUMN_BYTES, FIELD(bytes)},
        {0},
    };
    struct table table = table_of(columns, result->rows, result->count);
    table_print(out, FORMAT_TEXT, &table);
}
