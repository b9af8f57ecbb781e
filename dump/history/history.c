#include "history/history.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In half of a 99% interval. */
#define ERRORS_PER_MARGIN 2.576
#define ERRORS_OF_A_LONE_STEP 4

static int by_base(const struct history_entry *a, const struct history_entry *b)
{
    int order = strcmp(a->workload, b->workload);
    order = order ? order : strcmp(a->series, b->series);
    return order ? order : strcmp(a->base_driver, b->base_driver);
}

static int by_workload(const struct history_entry *a, const struct history_entry *b)
{
    int order = by_base(a, b);
    return order ? order : strcmp(a->driver, b->driver);
}

static int by_name(const struct history_entry *a, const struct history_entry *b)
{
    int order = by_base(a, b);
    return order ? order : strcmp(a->name, b->name);
}

static int by_date(const struct history_entry *a, const struct history_entry *b)
{
    int order = (a->date > b->date) - (a->date < b->date);
    return order ? order : (a->order > b->order) - (a->order < b->order);
}

static int by_workload_and_date(const void *left, const void *right)
{
    const struct history_entry *a = left, *b = right;
    int order = by_workload(a, b);
    order = order ? order : b->is_void - a->is_void;
    return order ? order : by_date(a, b);
}

static int by_name_and_date(const void *left, const void *right)
{
    const struct history_entry *a = left, *b = right;
    int order = by_name(a, b);
    order = order ? order : a->is_void - b->is_void;
    return order ? order : by_date(a, b);
}

/* A side that keeps its name and turns into another kind of driver makes a step, not a series. */
static void keep_first_drivers(struct history_entries *entries)
{
    struct history_entry *items = entries->items;
    qsort(items, entries->count, sizeof *items, by_name_and_date);
    for (size_t i = 1; i < entries->count; i++)
        if (*items[i].name && !by_name(&items[i - 1], &items[i]))
            items[i].driver = items[i - 1].driver;
}

static bool repeats(const struct history_entry *kept, size_t count,
                    const struct history_entry *entry)
{
    for (size_t i = count; i-- > 0 && count - i <= TREND_MAX_POINTS && kept[i].date == entry->date;)
        if (!by_workload(&kept[i], entry) && kept[i].change_percent == entry->change_percent &&
            !strcmp(kept[i].machine, entry->machine) && !strcmp(kept[i].name, entry->name))
            return true;
    return false;
}

static double error_of(const struct history_entry *entry)
{
    return (log1p(entry->high_percent / 100) - log1p(entry->low_percent / 100)) /
           (2 * ERRORS_PER_MARGIN);
}

/* Where an entry's base stands against the first one, and the variance of that. */
struct footing {
    double level, variance;
};

/*
 * A base may be a build that was the new side earlier, as when each night is compared with the one
 * before: the changes then add up. One that was never seen is taken to be as fast as the latest.
 */
static struct footing find_footing(const struct history_workload *workload,
                                   const struct footing *footings, size_t index)
{
    const struct history_entry *entries = workload->entries;
    const struct trend_point *points = workload->series[MEASURE_CHANGE].points;
    const char *base = entries[index].base_build_id;
    size_t from = index - 1;
    for (size_t i = index; i-- > 0;) {
        if (!*base || strcmp(entries[i].base_build_id, base) == 0)
            return footings[i];
        if (strcmp(entries[i].build_id, base) == 0) {
            from = i;
            break;
        }
    }
    double error = points[from].error > 0 ? points[from].error : 0;
    return (struct footing){points[from].value, footings[from].variance + error * error};
}

static double usual_log_time(const struct history_workload *workload, const char *machine)
{
    double sum = 0, count = 0;
    for (size_t i = 0; i < workload->count; i++) {
        if (strcmp(workload->entries[i].machine, machine) == 0 &&
            workload->entries[i].time_ns > 0) {
            sum += log(workload->entries[i].time_ns);
            count++;
        }
    }
    return sum / count;
}

static void fill_points(struct history_workload *workload, struct footing *footings)
{
    for (size_t i = 0; i < workload->count; i++) {
        const struct history_entry *entry = &workload->entries[i];
        footings[i] = i ? find_footing(workload, footings, i) : (struct footing){0};
        workload->series[MEASURE_CHANGE].points[i] = (struct trend_point){
            .value = footings[i].level + log1p(entry->change_percent / 100),
            .error = error_of(entry),
        };
        struct trend_point *times = workload->series[MEASURE_TIME].points;
        times[i].error = NAN;
        if (entry->time_ns > 0)
            times[i].value = log(entry->time_ns) - usual_log_time(workload, entry->machine);
        else if (i)
            times[i].value = times[i - 1].value;
    }
}

double history_step_percent(const struct history_series *series, size_t index)
{
    return 100 *
           expm1(series->points[index].fitted - series->points[index - 1].fitted - series->slope);
}

/* Changes that are added up wander as their errors add up, which must not pass for a finding. */
static bool matters(double percent, double threshold_percent, const struct footing *first,
                    const struct footing *last)
{
    return fabs(percent) >= threshold_percent &&
           fabs(log1p(percent / 100)) >
               ERRORS_PER_MARGIN * sqrt(fabs(last->variance - first->variance));
}

static void drop_what_is_small(struct history_series *series, size_t count,
                               double threshold_percent, const struct footing *footings)
{
    /* Steps that are too small to be told one by one are drift. */
    double rise = series->points[count - 1].fitted - series->points->fitted;
    for (size_t i = 1, from = 0; i < count; i++) {
        if (!series->points[i].starts_step)
            continue;
        size_t to = i;
        while (to + 1 < count && !series->points[to + 1].starts_step)
            to++;
        struct trend_point *point = &series->points[i];
        double percent = history_step_percent(series, i);
        /* Where changes are added up, a step is one result's own change, and must stand out from
         * all the others'. */
        bool is_added_up = footings[to].variance > footings[from].variance;
        point->starts_step = is_added_up
                                 ? fabs(percent) >= threshold_percent &&
                                       fabs(point->value - point[-1].value - series->slope) >
                                           ERRORS_OF_A_LONE_STEP * point->error
                                 : fabs(percent) >= threshold_percent;
        rise -= point->starts_step ? log1p(percent / 100) : 0;
        from = i;
    }
    double drift = 100 * expm1(rise);
    series->drift_percent =
        matters(drift, threshold_percent, footings, &footings[count - 1]) ? drift : 0;
}

static bool examine(struct history_workload *workload, double threshold_percent)
{
    struct footing *footings = calloc(workload->count, sizeof *footings);
    bool fits = footings != NULL;
    for (int measure = 0; measure < MEASURE_COUNT; measure++)
        fits &= (workload->series[measure].points =
                     calloc(workload->count, sizeof(struct trend_point))) != NULL;
    if (fits)
        fill_points(workload, footings);
    for (int measure = 0; fits && measure < MEASURE_COUNT; measure++) {
        struct history_series *series = &workload->series[measure];
        fits = trend_fit(series->points, workload->count, &series->slope);
        drop_what_is_small(series, workload->count, threshold_percent, footings);
        /* Times stand by themselves. */
        memset(footings, 0, workload->count * sizeof *footings);
    }
    free(footings);
    return fits;
}

static void sort_and_merge(struct history_entries *entries)
{
    qsort(entries->items, entries->count, sizeof *entries->items, by_workload_and_date);
    size_t kept = 0;
    for (size_t i = 0; i < entries->count; i++)
        if (!repeats(entries->items, kept, &entries->items[i]))
            entries->items[kept++] = entries->items[i];
    entries->count = kept;
}

bool history_load(struct history *history, const char *const *paths, size_t count,
                  double threshold_percent, struct trace_error *error)
{
    struct history_entries *entries = &history->entries;
    history->threshold_percent = threshold_percent;
    for (size_t i = 0; i < count; i++)
        if (!history_read(entries, paths[i], error))
            return false;
    if (!entries->count)
        return trace_fail(error, "%s has no results: tracedump bench --history adds them", *paths);
    keep_first_drivers(entries);
    sort_and_merge(entries);
    if (!(history->workloads = calloc(entries->count, sizeof *history->workloads)))
        return trace_fail(error, "out of memory");
    for (size_t from = 0, to = 0; from < entries->count; from = to) {
        while (to < entries->count && !by_workload(&entries->items[from], &entries->items[to]))
            to++;
        size_t first = to - from > TREND_MAX_POINTS ? to - TREND_MAX_POINTS : from;
        while (first < to && entries->items[first].is_void)
            first++;
        history->void_count += first == to ? to - from : 0;
        if (first == to)
            continue;
        struct history_workload *workload = &history->workloads[history->count++];
        *workload = (struct history_workload){
            .entries = entries->items + first, .count = to - first, .left_out = first - from};
        if (!examine(workload, threshold_percent))
            return trace_fail(error, "out of memory");
    }
    return true;
}

void history_free(struct history *history)
{
    for (size_t i = 0; i < history->count; i++)
        for (int measure = 0; measure < MEASURE_COUNT; measure++)
            free(history->workloads[i].series[measure].points);
    free(history->workloads);
    history_entries_free(&history->entries);
}

bool history_ends_slower(const struct history *history)
{
    for (size_t i = 0; i < history->count; i++) {
        const struct history_series *series = &history->workloads[i].series[MEASURE_CHANGE];
        double change = log1p(series->drift_percent / 100);
        for (size_t index = 1; index < history->workloads[i].count; index++)
            if (series->points[index].starts_step)
                change += log1p(history_step_percent(series, index) / 100);
        if (change > 0 && 100 * expm1(change) >= history->threshold_percent)
            return true;
    }
    return false;
}
