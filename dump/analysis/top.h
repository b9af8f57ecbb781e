/* Totals of calls by function, program, pass, call site, thread or class, in bounded memory. */
#ifndef DUMP_ANALYSIS_TOP_H
#define DUMP_ANALYSIS_TOP_H

#include "attribution/tracker.h"

enum top_key {
    TOP_BY_FUNCTION,
    TOP_BY_PROGRAM,
    TOP_BY_PASS,
    TOP_BY_SITE,
    TOP_BY_THREAD,
    TOP_BY_CLASS
};

/* Times may be TRACE_UNMEASURED, and shares NAN. A pass's figures leave out the passes in it. */
struct top_row {
    const char *name;
    const char *function; /* by site: what is called there; else NULL */
    /* What belongs to no program or pass, or did not fit. */
    bool remainder;
    int64_t calls;
    int64_t draws;
    int64_t cpu_ns;
    int64_t cpu_mean_ns;
    int64_t cpu_p99_ns;
    int64_t cpu_max_ns;
    int64_t compile_ns; /* the part of cpu_ns in calls that compile and link */
    int64_t gpu_ns;
    int64_t bytes;
    double cpu_percent; /* of the total */
    double gpu_percent;
    double cpu_wall_percent;
    double gpu_wall_percent;
    /* cpu_ns is the sum of these two. */
    int64_t work_ns;
    struct wait wait;
    double work_percent;
    int64_t gpu_span_ns; /* the part of gpu_ns that may hold idle time */
    struct pass_description pass;
};

struct top_result {
    /* By CPU work plus GPU time, the largest first and the remainders last. Sites alone share
     * names. */
    struct top_row *rows;
    size_t count; /* and there is room for one more */
    struct top_row total;
    /* The GPU time that was measured by pass or by frame, if these rows cannot show it. */
    int64_t hidden_gpu_ns;
    /* GPU times add up to more than they could have taken, so they did not count in the order. */
    bool ranked_by_cpu;
};

struct top;

/* NULL if memory ran out. The reader and the tracker must outlive it. */
struct top *top_create(enum top_key key, struct trace_reader *reader, struct tracker *tracker);
void top_destroy(struct top *top);

/* Before the first call, for speed: cpu_p99_ns may then be unmeasured. */
void top_omit_percentiles(struct top *top);
/* Takes a selected call or event. */
void top_add(struct top *top, const struct trace_call *call, const struct scope *scope);
/*
 * Once, after the last call; the result lasts as long as top. wall_ns is what the wall shares are
 * of (see wall_time.h), or TRACE_UNMEASURED. NULL if memory ran out.
 */
struct top_result *top_finish(struct top *top, int64_t wall_ns);

#endif
