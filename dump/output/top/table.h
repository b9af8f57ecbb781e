/* The rows of top, as a table. */
#ifndef DUMP_OUTPUT_TOP_TABLE_H
#define DUMP_OUTPUT_TOP_TABLE_H

#include "analysis/top.h"
#include "summary/frame_stats.h"
#include "summary/wall_time.h"
#include "summary/warnings.h"
#include "tables/table.h"

/* Every field of a struct top_row. */
extern const struct column top_columns[];
/* By enum top_key; ended by NULL. */
extern const char *const top_key_names[];

struct top_view {
    enum top_key key;
    enum format format;
    const struct column *sort; /* one of top_columns, or NULL for CPU plus GPU time */
    size_t limit;              /* on the ranked rows; 0 for all */
    /* The selected frames of the busiest surface, for the frame rate; NULL where it is live. */
    const struct frame_summary *frames;
    bool live; /* it refreshes, so warnings cannot wait for the end */
};

/* Sorts and cuts the result's rows in place, and prints them. */
void top_table_print(struct out *out, const struct top_view *view, struct top_result *result,
                     const struct wall_time *wall, const struct warnings *warnings);
/* For people: the totals alone. */
void top_table_print_brief(struct out *out, enum top_key key, const struct top_result *result);

#endif
