/* The file that bench --history appends to: a JSON object a line, in any order. */
#ifndef DUMP_HISTORY_FILE_H
#define DUMP_HISTORY_FILE_H

#include <stddef.h>
#include <time.h>

#include "collections/names.h"
#include "trace/error.h"

/* Its texts belong to the entries, and are empty if the line lacks them. Figures are then NAN. */
struct history_entry {
    const char *workload;
    const char *driver, *base_driver; /* the first word of each side's renderer */
    const char *series;               /* sets it apart from the other new sides of its bench */
    const char *machine;
    const char *verdict;
    const char *name, *version, *build_id; /* of the new side */
    const char *base_build_id;
    time_t date;
    double change_percent, low_percent, high_percent;
    double time_ns; /* of the new side */
    bool is_void;   /* a wrong driver, or a verdict that was withheld */
    size_t order;   /* in which it was read */
};

/* Ready when zeroed. */
struct history_entries {
    struct history_entry *items;
    size_t count;
    /* Private. */
    size_t capacity;
    struct names texts;
};

/* Adds the file's entries. A damaged line is warned of and left out; a file of none such fails. */
bool history_read(struct history_entries *entries, const char *path, struct trace_error *error);
void history_entries_free(struct history_entries *entries);

/* False if the file is there and is something else than a history, which appending would harm. */
bool history_may_grow(const char *path, struct trace_error *error);

#endif
