#include <stdlib.h>
#include <time.h>

#include "timer/state.h"

/* Polling may make the driver flush, so a context that swaps is seldom polled in mid-frame. */
#define OFFSCREEN_BATCH_NS 50000000
#define ONSCREEN_BATCH_NS 500000000
#define ONSCREEN_CALLS_PER_CHECK 32
#define MAX_BATCH_CALLS 16384

const char *const gl_timer_mode_names[] = {"draw", "isolate", "pass", "frame", "off", NULL};

struct gl_timer *gl_timer_create(const struct gl_caps *caps, uint32_t context, gl_timer_sink *sink,
                                 void *data)
{
    struct gl_timer *timer = calloc(1, sizeof *timer);
    if (!timer)
        return NULL;
    timer->mode = GL_TIMER_OFF;
    timer->legacy = caps->legacy;
    timer_queue_init(&timer->queue, caps, context, sink, data);
    return timer;
}

void gl_timer_destroy(struct gl_timer *timer)
{
    if (timer)
        timer_queue_free(&timer->queue);
    free(timer);
}

static bool uses_spans(enum gl_timer_mode mode)
{
    return mode == GL_TIMER_PASS || mode == GL_TIMER_FRAME;
}

const char *gl_timer_set_mode(struct gl_timer *timer, enum gl_timer_mode mode)
{
    const struct timer_driver *driver = &timer->queue.driver;
    const char *obstacle = NULL;
    if (mode != GL_TIMER_OFF && !driver->elapsed_mask && !driver->stamp_mask)
        obstacle = driver->describe ? "the driver's timer queries have no counter bits"
                                    : "the driver has no timer queries";
    else if (uses_spans(mode) && !driver->stamp_mask)
        obstacle = "the driver has no timestamps, which the pass and frame modes need; the draw "
                   "mode does without";
    timer->mode = obstacle ? GL_TIMER_OFF : mode;
    timer->span_open = false;
    timer->wants_anchor = true;
    return obstacle;
}

static void flush(void)
{
    GL_REAL(glFlush)();
}

static bool stamp(struct gl_timer *timer, enum timer_role role)
{
    /* Mesa holds back the vertices of Begin..End blocks past glQueryCounter, but not past this. */
    if (timer->legacy && role != TIMER_ROLE_START)
        GL_REAL(glIsList)(0);
    GLuint name = timer_queue_add(&timer->queue, role);
    if (name)
        timer->queue.driver.stamp(name, GL_TIMESTAMP);
    return name != 0;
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

static inline bool may_inject(struct gl_timer *timer)
{
    return timer->mode != GL_TIMER_OFF && !timer->bars && (!timer->stale || refresh(timer));
}

static void check_batch_age(struct gl_timer *timer)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    int64_t age_ns = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec - timer->queue.batch_ns;
    if (age_ns > (timer->has_swapped ? ONSCREEN_BATCH_NS : OFFSCREEN_BATCH_NS) ||
        timer->batch_calls >= MAX_BATCH_CALLS)
        timer->due = true;
}

static void open_span(struct gl_timer *timer)
{
    const struct timer_driver *driver = &timer->queue.driver;
    /* Submitting a stamp costs a whole pass over the tiles, and reading the clock nothing. */
    if (driver->stamps_need_submitting && driver->read_clock) {
        timer->span_open = timer_queue_add_clock_reading(&timer->queue);
        return;
    }
    timer->span_open = stamp(timer, TIMER_ROLE_START);
    if (driver->stamps_need_submitting)
        timer_driver_submit();
}

static inline enum timer_bracket open_elapsed(struct gl_timer *timer)
{
    if (timer->wants_anchor && timer->queue.driver.stamp_mask)
        stamp(timer, TIMER_ROLE_START);
    timer->wants_anchor = false;
    GLuint name = timer_queue_add(&timer->queue, TIMER_ROLE_ELAPSED);
    if (!name)
        return TIMER_BRACKET_NONE;
    timer->queue.driver.begin(GL_TIME_ELAPSED, name);
    return TIMER_BRACKET_ELAPSED;
}

bool timer_open(struct gl_timer *timer, bool may_elapse)
{
    if (timer->span_open || !may_inject(timer))
        return false;
    if (uses_spans(timer->mode)) {
        open_span(timer);
        return false;
    }
    struct timer_driver *driver = &timer->queue.driver;
    if (driver->needs_priming)
        timer_driver_prime(driver, timer->framebuffer == 0);
    if (may_elapse && driver->elapsed_mask && !timer->program_elapsed && !timer->multiview)
        timer->bracket = open_elapsed(timer);
    else if (driver->stamp_mask && stamp(timer, TIMER_ROLE_START))
        timer->bracket = TIMER_BRACKET_STAMPS;
    else
        timer->bracket = TIMER_BRACKET_NONE;
    if (timer->bracket == TIMER_BRACKET_NONE)
        return false;
    timer->isolating = timer->mode == GL_TIMER_ISOLATE;
    if (timer->isolating)
        flush();
    return true;
}

bool gl_timer_on_work(struct gl_timer *timer)
{
    return timer_open(timer, true);
}

/* submitted: the call that carries the span will itself flush. */
static bool end_span(struct gl_timer *timer, bool submitted)
{
    if (!timer->span_open || !may_inject(timer))
        return false;
    timer->span_open = false;
    if (!stamp(timer, TIMER_ROLE_SPAN_END))
        return false;
    if (timer->queue.driver.stamps_need_submitting && !submitted)
        timer_driver_submit();
    timer->bracket = TIMER_BRACKET_SPAN_ENDED;
    return true;
}

void gl_timer_end(struct gl_timer *timer, uint64_t tag)
{
    enum timer_bracket bracket = timer->bracket;
    bool isolating = timer->isolating, issued = true;
    timer->bracket = TIMER_BRACKET_NONE;
    timer->isolating = false;
    if (isolating)
        flush();
    if (bracket == TIMER_BRACKET_ELAPSED)
        timer->queue.driver.end(GL_TIME_ELAPSED);
    else if (bracket == TIMER_BRACKET_STAMPS)
        issued = stamp(timer, TIMER_ROLE_CALL_END);
    else if (bracket == TIMER_BRACKET_SPAN_TO_END)
        issued = end_span(timer, false);
    if (issued)
        timer_queue_tag_last(&timer->queue, tag);
    /* Else the query would end with the next flush, and take in the program's time until then. */
    if (isolating)
        flush();
    if (++timer->batch_calls % ONSCREEN_CALLS_PER_CHECK == 0 || !timer->has_swapped)
        check_batch_age(timer);
}

bool gl_timer_on_group(struct gl_timer *timer)
{
    timer->wants_anchor = true;
    return timer->mode == GL_TIMER_PASS && end_span(timer, false);
}

bool gl_timer_on_finish(struct gl_timer *timer)
{
    timer->due = true;
    return !timer->has_swapped && end_span(timer, true);
}

bool gl_timer_on_flush(struct gl_timer *timer)
{
    return !timer->has_swapped && gl_timer_on_finish(timer);
}

bool gl_timer_on_map(struct gl_timer *timer, uint32_t access)
{
    return access != GL_WRITE_ONLY && gl_timer_on_flush(timer);
}

bool gl_timer_on_map_range(struct gl_timer *timer, uint32_t access)
{
    return access & GL_MAP_READ_BIT && gl_timer_on_flush(timer);
}

bool gl_timer_on_readback(struct gl_timer *timer)
{
    if (timer->has_swapped || !may_inject(timer))
        return timer_open(timer, true);
    /* The work before will be done when this call returns, though its own query may not be. */
    timer_queue_end_batch(&timer->queue);
    timer->due = true;
    if (timer_open(timer, true))
        return true;
    if (timer->span_open)
        timer->bracket = TIMER_BRACKET_SPAN_TO_END;
    return timer->span_open;
}

bool gl_timer_on_swap(struct gl_timer *timer)
{
    timer->has_swapped = true;
    timer->due = true;
    timer_leave_doubt(timer);
    return end_span(timer, true);
}

bool gl_timer_on_release(struct gl_timer *timer)
{
    timer->wants_anchor = true;
    return end_span(timer, true);
}

bool gl_timer_has_pending(const struct gl_timer *timer)
{
    return timer->queue.count > 0;
}

bool gl_timer_due(const struct gl_timer *timer)
{
    return timer->due;
}

static void collect(struct gl_timer *timer, bool wait)
{
    timer->due = false;
    timer->wants_anchor = true;
    timer->batch_calls = 0;
    timer_queue_collect(&timer->queue, wait);
}

void gl_timer_collect(struct gl_timer *timer)
{
    if (!timer->bars)
        collect(timer, false);
}

void gl_timer_drain(struct gl_timer *timer)
{
    timer_leave_doubt(timer);
    /* Reading a result is never compiled into a list, so only a block stands in its way. */
    if (timer->bars & TIMER_IN_BLOCK)
        timer_queue_abandon(&timer->queue);
    else
        collect(timer, true);
}

bool gl_timer_share_disjoint(struct gl_timer *timer, bool disjoint)
{
    if (disjoint)
        timer_queue_spoil(&timer->queue);
    disjoint |= timer->queue.disjoint_owed;
    timer->queue.disjoint_owed = false;
    return disjoint;
}
