/* Finds the frames that took far longer than their neighbours, and the cause of each. */
#ifndef DUMP_ANALYSIS_HITCHES_H
#define DUMP_ANALYSIS_HITCHES_H

#include "input/selection.h"
#include "state/tracker.h"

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
    const char *program;
};

struct hitch_result {
    enum hitch_method method;
    struct hitch *hitches; /* in the order of time */
    size_t count;
    uint64_t found;  /* more than count if some were not kept */
    uint64_t frames; /* that were looked at */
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
