/* Finds the frames that took far longer than their neighbours, and the cause of each. */
#ifndef DUMP_ANALYSIS_HITCHES_H
#define DUMP_ANALYSIS_HITCHES_H

#include "attribution/tracker.h"
#include "input/selection.h"
#include "summary/marks.h"

/* Only so many of the worst are kept. */
#define HITCHES_MAX 10000

/* A hitch takes factor times as long as a typical frame, and min_excess_ns longer. */
struct hitch_limits {
    double factor;
    int64_t min_excess_ns;
};

/* Just under 2, so that one missed vertical blank counts. */
#define HITCH_DEFAULT_FACTOR 1.9
#define HITCH_DEFAULT_EXCESS_MS 5
#define HITCH_DEFAULT_LIMITS                                                                       \
    ((struct hitch_limits){HITCH_DEFAULT_FACTOR, HITCH_DEFAULT_EXCESS_MS * 1000000})

static inline bool hitch_limits_passed(struct hitch_limits limits, int64_t ns, int64_t typical_ns)
{
    return ns > typical_ns && ns - typical_ns >= limits.min_excess_ns &&
           (double)ns >= limits.factor * (double)typical_ns;
}

/* What the trace allowed. */
enum hitch_method {
    HITCHES_BY_FRAME_TIME,
    HITCHES_BY_WORK, /* no times: frames that did unusual work */
    HITCHES_BY_STALL /* no frames: calls and pauses that were unusually long */
};

/* A figure that is not known is TRACE_UNMEASURED, and such a text NULL. */
struct hitch {
    int64_t frame;
    uint64_t surface;
    uint64_t thread;
    int64_t start_ns;
    int64_t frame_ns;
    int64_t typical_frame;
    int64_t typical_ns;
    int64_t excess_ns;
    /* compile, upload, readback, wait, gpu, swap, driver, app, tracer or unknown. */
    const char *cause;
    int64_t cause_ns;        /* how much of the excess it accounts for */
    const char *explanation; /* one line; it may hold a program's own text */
    /* The call most to blame, or the one after the program's pause. */
    int64_t call;
    const char *function;
    const char *pass;
    struct pass_description pass_description; /* if the walk surveyed the passes */
    const char *program;
    /* running, lock, sleep, io, page_faults or preempted. */
    const char *reason;
    const char *const *stack; /* innermost first, and ending with NULL */
    size_t stack_depth;
    const char *waited_on;
    bool was_blocked; /* rather than running or ready to, for most of the excess */
    struct trace_usage usage;
    struct wait wait; /* in the frame's calls, on its thread */
    const char *mark; /* the latest before its end */
    /* For joining hitches into events; 0 where it does not apply. */
    uint64_t place_on_surface;
    size_t burst;
};

/* One slow frame, or several in a row on one surface. */
struct hitch_event {
    int64_t frame;
    int64_t frames;
    int64_t last_frame;
    int64_t start_ns;
    int64_t duration_ns;
    int64_t excess_ns;
    int64_t longest_ns;
    int64_t period_ns;         /* of the series that it belongs to */
    const struct hitch *worst; /* of those with its most common cause */
};

/* From that frame on, frames stay longer or shorter. */
struct level_change {
    uint64_t frame;
    uint64_t surface;
    int64_t start_ns;
    int64_t before_ns;
    int64_t after_ns;
};

struct hitch_period {
    int64_t frame; /* of the first event */
    int64_t events;
    const char *fixed_in; /* frames or time; the other figure is a mean */
    double period_frames;
    int64_t period_ns;
};

struct hitch_result {
    enum hitch_method method;
    struct hitch *hitches; /* in the order of time */
    size_t count;
    uint64_t found;  /* more than count if some were not kept */
    uint64_t frames; /* that were looked at */
    struct hitch_event *events;
    size_t event_count;
    struct level_change *changes;
    size_t change_count;
    struct hitch_period *periods;
    size_t period_count;
    struct marks marks;
    const char *no_stacks; /* why a hitch lacks its stack, and what would allow it; or NULL */
    /* Sentences on the periods, the changes and no_stacks. */
    char **remarks;
    size_t remark_count;
    bool worst_first; /* set by whoever sorts a copy */
};

struct hitches;

/*
 * Reads the frame rows and rewinds them. Only selected frames are reported, but all serve as
 * neighbours; selection may be NULL. NULL if memory ran out. All that it is given must outlive it.
 */
struct hitches *hitches_create(struct trace_reader *reader, struct tracker *tracker,
                               const struct selection *selection, struct hitch_limits limits);
void hitches_destroy(struct hitches *hitches);

/* Takes every record, selected or not. False once it needs no more. */
bool hitches_add(struct hitches *hitches, const struct trace_call *call, const struct scope *scope);
/* Once, after the last call; the result lasts as long as hitches. NULL if memory ran out. */
const struct hitch_result *hitches_finish(struct hitches *hitches);

#endif
