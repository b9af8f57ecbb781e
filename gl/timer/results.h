/* Turns the results of queries into samples, and learns from them what the driver is like. */
#ifndef GL_TIMER_RESULTS_H
#define GL_TIMER_RESULTS_H

#include "timer/auto.h"
#include "timer/clock.h"
#include "timer/compute.h"
#include "timer/driver.h"

/* What a lost context leaves in a result. */
#define TIMER_UNWRITTEN UINT64_MAX
#define TIMER_EMPTY_RESULTS 7

enum timer_role {
    TIMER_ROLE_ELAPSED,   /* a call's duration */
    TIMER_ROLE_TRIAL,     /* the same of a dispatch, which two timestamps measure too */
    TIMER_ROLE_START,     /* a timestamp: the start of the next sample */
    TIMER_ROLE_CALL_END,  /* a timestamp: the end of a call */
    TIMER_ROLE_SPAN_END,  /* a timestamp: the end of a span */
    TIMER_ROLE_FRAME_END, /* a timestamp, against which the frame's samples are checked */
};

static inline bool timer_role_elapses(enum timer_role role)
{
    return role <= TIMER_ROLE_TRIAL;
}

struct timer_query {
    uint64_t tag;
    uint64_t result;   /* if name is 0 */
    int64_t issued_ns; /* no later than when it was issued; exact by_clock and at a frame's end */
    int64_t batch_end_ns; /* if it ends a batch: once it is available, so is all before it */
    uint32_t swaps;       /* that came before the batch's end */
    GLuint name;
    uint8_t role;
    uint8_t mode;  /* of the frame that it ends */
    bool invalid;  /* as after a disjoint event */
    bool by_clock; /* a start that is no query */
    bool isolated;
    bool empty; /* isolated round no work, to measure what that costs */
};

struct timer_results {
    struct timer_clock clock;
    struct timer_query start; /* the latest TIMER_ROLE_START, invalid once used */
    uint64_t last_end;        /* on the GPU's clock */
    int64_t last_end_ns;      /* that moment on the CPU's; 0 if it is not known */
    int64_t busy_until_ns;

    int64_t empty_ns[TIMER_EMPTY_RESULTS];
    uint64_t empty_count;
    int64_t isolation_ns; /* what is taken out of each isolated call's time */
    int64_t isolation_owed_ns;
    int64_t trial_ns;     /* TRACE_UNMEASURED outside a trial */
    int64_t frame_sum_ns; /* TRACE_UNMEASURED if a sample was lost */
    int64_t frame_end_ns;
    uint64_t count;
    bool any_time;
    struct timer_auto choice;
    struct timer_compute compute;

    uint32_t context;
    gl_timer_sink *sink;
    void *sink_data;
};

/* Gives the sink the samples of these queries, whose results have been fetched or are invalid. */
void timer_results_deliver(struct timer_results *results, const struct timer_driver *driver,
                           struct timer_query *queries, size_t count);

#endif
