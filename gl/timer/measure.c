#include "timer/state.h"
#include "trace/thread.h"

/* How often isolating nothing follows isolating a call. */
#define FIRST_EMPTY_BRACKETS 3
#define CALLS_PER_EMPTY_BRACKET 8

static void flush(void)
{
    GL_REAL(glFlush)();
}

static inline bool issue(struct gl_timer *timer, enum timer_role role)
{
    GLuint name = timer_queue_add(&timer->queue, role);
    if (!name)
        return false;
    bool allocates = timer->queue.pool.took_unused;
    sigset_t signals;
    if (allocates)
        trace_thread_hold_signals(&signals);
    if (timer_role_elapses(role))
        timer->queue.driver.begin(GL_TIME_ELAPSED, name);
    else
        timer->queue.driver.stamp(name, GL_TIMESTAMP);
    if (allocates)
        trace_thread_release_signals(&signals);
    return true;
}

bool timer_stamp(struct gl_timer *timer, enum timer_role role)
{
    /* Mesa holds back the vertices of Begin..End blocks past glQueryCounter, but not past this. */
    if (timer->holds_vertices && role != TIMER_ROLE_START) {
        GL_REAL(glIsList)(0);
        timer->holds_vertices = false;
    }
    return issue(timer, role);
}

/* Asks the driver what the program's calls have really done. False if a list is still open. */
static bool refresh(struct gl_timer *timer)
{
    GLint list = 0, query = 0;
    if (timer->legacy)
        GL_REAL(glGetIntegerv)(GL_LIST_INDEX, &list);
    if (list)
        return false;
    timer->queue.driver.describe(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &query);
    timer->program_elapsed = query != 0;
    timer->stale = false;
    return true;
}

bool timer_may_inject(struct gl_timer *timer)
{
    return timer->mode != GL_TIMER_OFF && !timer->restrictions && (!timer->stale || refresh(timer));
}

static bool open_span(struct gl_timer *timer)
{
    const struct timer_driver *driver = &timer->queue.driver;
    if (timer_driver_starts_by_clock(driver))
        return timer_queue_start_by_clock(&timer->queue);
    bool opened = timer_stamp(timer, TIMER_ROLE_START);
    if (driver->stamps_need_submitting)
        timer_driver_submit();
    return opened;
}

bool timer_end_span(struct gl_timer *timer, bool submitted)
{
    if (!timer->progress.span_open || !timer_may_inject(timer))
        return false;
    timer->progress.span_open = false;
    if (timer->span_has_compute)
        flush();
    timer->span_has_compute = false;
    if (!timer_stamp(timer, TIMER_ROLE_SPAN_END))
        return false;
    if (timer->queue.driver.stamps_need_submitting && !submitted)
        timer_driver_submit();
    timer->bracket = TIMER_BRACKET_SPAN_ENDED;
    timer->span_end = timer->queue.count - 1;
    return true;
}

static inline bool can_elapse(const struct gl_timer *timer)
{
    return timer->queue.driver.elapsed_mask && !timer->program_elapsed && !timer->multiview;
}

static inline bool open_bracket(struct gl_timer *timer, bool may_elapse)
{
    struct timer_driver *driver = &timer->queue.driver;
    if (driver->needs_priming)
        timer_driver_prime(driver, timer->framebuffer == 0);
    timer->bracket = TIMER_BRACKET_NONE;
    if (may_elapse && can_elapse(timer)) {
        if (timer->wants_start_stamp && driver->stamp_mask)
            timer_stamp(timer, TIMER_ROLE_START);
        timer->wants_start_stamp = false;
        if (issue(timer, TIMER_ROLE_ELAPSED))
            timer->bracket = TIMER_BRACKET_ELAPSED;
    } else if (driver->stamp_mask && timer_stamp(timer, TIMER_ROLE_START)) {
        timer->bracket = TIMER_BRACKET_STAMPS;
    }
    return timer->bracket != TIMER_BRACKET_NONE;
}

static bool open_isolated(struct gl_timer *timer, bool may_elapse)
{
    /* On llvmpipe this takes one pass over the tiles, where a query between flushes takes three. */
    if (timer_driver_starts_by_clock(&timer->queue.driver)) {
        if (!timer_queue_start_by_clock(&timer->queue))
            return false;
        timer->bracket = TIMER_BRACKET_STAMPS;
        timer->flushing = TIMER_FLUSH_STAMP;
        return true;
    }
    if (!open_bracket(timer, may_elapse))
        return false;
    timer->flushing = TIMER_FLUSH_ROUND_WORK;
    flush();
    return true;
}

/* Whether the work needs a bracket. If not, a span may have been opened for it. */
static inline bool begin_work(struct gl_timer *timer)
{
    timer->progress.calls++;
    if (timer->progress.span_open || !timer_may_inject(timer))
        return false;
    if (timer->automatic)
        timer_choose_mode(timer);
    if (!timer_uses_spans(timer->mode))
        return true;
    timer->progress.span_open = open_span(timer);
    return false;
}

bool timer_open(struct gl_timer *timer, bool may_elapse)
{
    if (!begin_work(timer))
        return false;
    return timer->mode == GL_TIMER_ISOLATE ? open_isolated(timer, may_elapse)
                                           : open_bracket(timer, may_elapse);
}

bool gl_timer_on_work(struct gl_timer *timer)
{
    return timer_open(timer, true);
}

bool gl_timer_on_rectangle(struct gl_timer *timer)
{
    timer->holds_vertices = timer->legacy;
    return timer_open(timer, true);
}

bool gl_timer_on_dispatch(struct gl_timer *timer)
{
    const struct timer_driver *driver = &timer->queue.driver;
    struct timer_compute *compute = &timer->queue.results.compute;
    if (driver->software || timer->mode == GL_TIMER_OFF)
        return timer_open(timer, true);
    enum timer_compute_way way = timer_compute_next(compute, driver->may_miss_compute);
    bool always_flushed = compute->verdict == TIMER_COMPUTE_FLUSHED ||
                          (compute->verdict == TIMER_COMPUTE_TRIAL && driver->may_miss_compute);
    timer->load.flushed_dispatches += always_flushed;
    if (!begin_work(timer)) {
        timer->span_has_compute |= timer->progress.span_open && always_flushed;
        return false;
    }
    if (way == TIMER_COMPUTE_PLAIN && timer->mode == GL_TIMER_DRAW)
        return open_bracket(timer, true);
    bool tries = way == TIMER_COMPUTE_TRIAL && driver->stamp_mask && can_elapse(timer);
    if (!open_isolated(timer, !tries))
        return false;
    if (tries && timer->flushing == TIMER_FLUSH_ROUND_WORK && issue(timer, TIMER_ROLE_TRIAL))
        timer->flushing = TIMER_FLUSH_ROUND_TRIAL;
    return true;
}

/* Returns the query that ends the sample, or NULL. */
static inline struct timer_query *close_bracket(struct gl_timer *timer)
{
    enum timer_bracket bracket = timer->bracket;
    enum timer_flushing flushing = timer->flushing;
    bool issued = true;
    bool flushes = flushing == TIMER_FLUSH_ROUND_WORK || flushing == TIMER_FLUSH_ROUND_TRIAL;
    timer->flushing = TIMER_FLUSH_NOTHING;
    if (flushing == TIMER_FLUSH_ROUND_TRIAL)
        timer->queue.driver.end(GL_TIME_ELAPSED);
    if (flushes)
        flush();
    if (bracket == TIMER_BRACKET_ELAPSED)
        timer->queue.driver.end(GL_TIME_ELAPSED);
    else if (bracket == TIMER_BRACKET_STAMPS)
        issued = timer_stamp(timer, TIMER_ROLE_CALL_END);
    else if (bracket == TIMER_BRACKET_SPAN_TO_END)
        issued = timer_end_span(timer, false);
    timer->bracket = TIMER_BRACKET_NONE;
    /* Else the query would end with the next flush, and take in the program's time until then. */
    if (flushes)
        flush();
    else if (flushing == TIMER_FLUSH_STAMP)
        timer_driver_submit();
    if (bracket == TIMER_BRACKET_SPAN_ENDED)
        return &timer->queue.queries[timer->span_end];
    return issued && bracket != TIMER_BRACKET_NONE ? timer_queue_last(&timer->queue) : NULL;
}

static void measure_isolation(struct gl_timer *timer)
{
    uint32_t before = timer->isolated_calls++;
    if (timer->restrictions ||
        (before >= FIRST_EMPTY_BRACKETS && before % CALLS_PER_EMPTY_BRACKET) ||
        !open_isolated(timer, !timer_lists_query_count()))
        return;
    struct timer_query *query = close_bracket(timer);
    if (query)
        query->isolated = query->empty = true;
}

void gl_timer_end(struct gl_timer *timer, uint64_t tag)
{
    bool isolated =
        timer->flushing != TIMER_FLUSH_NOTHING && timer->bracket != TIMER_BRACKET_SPAN_ENDED;
    struct timer_query *query = close_bracket(timer);
    if (query) {
        query->tag = tag;
        query->isolated = isolated;
    }
    if (isolated)
        measure_isolation(timer);
    timer_check_batch(timer);
}
