/* What the dated results of each workload show together. */
#ifndef DUMP_HISTORY_HISTORY_H
#define DUMP_HISTORY_HISTORY_H

#include "history/file.h"
#include "history/trend.h"

#define HISTORY_DEFAULT_THRESHOLD_PERCENT 1.0

enum history_measure {
    /* The new side against its base, measured together: the machine's speed does not count. */
    MEASURE_CHANGE,
    /* The new side's own time, against its machine's usual one. */
    MEASURE_TIME,
    MEASURE_COUNT
};

struct history_series {
    /* One for each of the workload's entries; only steps past the threshold are marked. */
    struct trend_point *points;
    double slope;
    double drift_percent; /* from the first entry to the last, without the steps; 0 if too small */
};

/* A workload under one kind of driver, against one kind of base. */
struct history_workload {
    const struct history_entry *entries; /* by date; at least one */
    size_t count;
    size_t left_out; /* void ones, and the oldest beyond TREND_MAX_POINTS */
    struct history_series series[MEASURE_COUNT];
};

/* Ready when zeroed. */
struct history {
    struct history_entries entries;
    struct history_workload *workloads;
    size_t count;
    size_t void_count; /* entries of workloads that have no others */
    double threshold_percent;
};

/* Merges the files; an entry that several hold counts once. Free it either way. */
bool history_load(struct history *history, const char *const *paths, size_t count,
                  double threshold_percent, struct trace_error *error);
void history_free(struct history *history);

/* Of the step that starts at that entry. */
double history_step_percent(const struct history_series *series, size_t index);
/* Whether some workload, by its steps and drift against the base, ends slower than it began. */
bool history_ends_slower(const struct history *history);

#endif
