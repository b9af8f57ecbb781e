/* Everything that the HTML report shows of a trace. */
#ifndef DUMP_REPORT_REPORT_H
#define DUMP_REPORT_REPORT_H

#include "advice/advice.h"
#include "analysis/limits.h"
#include "analysis/top.h"
#include "analysis/tree.h"
#include "compare/comparison.h"
#include "input/walk.h"
#include "report/details.h"
#include "report/histogram.h"
#include "summary/warnings.h"

#define REPORT_TOPS (TOP_BY_CLASS + 1)

/* Ready when zeroed. */
struct report {
    const struct selection *selection;
    struct walk walk; /* of the selected calls, for the tables */
    struct warnings warnings;
    const char *passes_warning; /* or NULL */
    bool gpu_misleads;

    struct frame_summary all_frames; /* zeroed if there are none */
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES];
    size_t surface_count;
    struct histogram histogram;
    struct series series;
    struct details details;

    const struct hitch_result *hitches;
    const struct top_result *tops[REPORT_TOPS];
    const struct tree_node *tree;
    const struct advice_result *advice;
    const struct limits_result *limits;

    const struct comparison *comparison; /* or NULL */
    struct histogram compared[SIDE_COUNT];

    /* Private. */
    struct selection window; /* a filter of calls must not change what is said of the frames */
    struct source *frames;   /* of the window */
    struct hitches *hitch_finder;
    struct top *top_makers[REPORT_TOPS];
    struct tree *tree_maker;
    struct advice *adviser;
    struct limits *limit_finder;
};

/* These print the reason when they fail. What they are given must outlive the report. */
bool report_read(struct report *report, const char *path, const struct selection *selection);
bool report_add_comparison(struct report *report, const struct comparison *comparison,
                           const struct selection *selection);
/* Returns STATUS_ERROR, having said why, if the trace proved damaged. */
int report_close(struct report *report);

#endif
