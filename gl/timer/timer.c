#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "timer/state.h"
#include "trace/clock.h"
#include "trace/notes.h"

/*
 * A collection asks the driver, which stops a threaded one. So past the first few, one follows a
 * swap or a finish only if there have been this many calls or this much time since the last.
 */
#define EARLY_COLLECTIONS 16
#define CALLS_PER_COLLECTION 512
#define COLLECTION_INTERVAL_NS 50000000
/* Polling may make the driver flush, so a context that swaps is seldom polled in mid-frame. */
#define ONSCREEN_BATCH_NS 500000000
#define ONSCREEN_CALLS_PER_CHECK 32
#define MAX_BATCH_CALLS 16384
/* What an empty bracket shows is the GPU's share of a flush; the calling thread has one too. */
#define LEAST_FLUSH_NS 30000

const char *const gl_timer_mode_names[] = {"auto", "draw", "isolate", "pass", "frame", "off", NULL};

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

void gl_timer_set_note(struct gl_timer *timer, gl_timer_note *note)
{
    timer->note = note;
}

static void note(const struct gl_timer *timer, const char *key, const char *value)
{
    if (timer->note)
        timer->note(timer->queue.results.sink_data, key, value);
}

const char *gl_timer_set_mode(struct gl_timer *timer, enum gl_timer_mode mode)
{
    const struct timer_driver *driver = &timer->queue.driver;
    const char *obstacle = NULL;
    if (mode != GL_TIMER_OFF && !driver->elapsed_mask && !driver->stamp_mask)
        obstacle = driver->describe ? "the driver's timer queries have no counter bits"
                                    : "the driver has no timer queries";
    else if (timer_uses_spans(mode) && !driver->stamp_mask)
        obstacle = "the driver has no timestamps, which the pass and frame modes need; the draw "
                   "mode does without";
    timer->automatic = !obstacle && mode == GL_TIMER_AUTO;
    timer->mode = obstacle ? GL_TIMER_OFF : timer->automatic ? GL_TIMER_DRAW : mode;
    timer->noted_mode = GL_TIMER_AUTO;
    timer->progress.span_open = false;
    timer->calls_at_frame = timer->calls_at_pass = timer->progress.calls;
    timer->load = (struct timer_load){0};
    timer->wants_start_stamp = true;
    return obstacle;
}

enum gl_timer_mode gl_timer_mode_in_use(const struct gl_timer *timer)
{
    return timer->mode;
}

void timer_choose_mode(struct gl_timer *timer)
{
    const struct timer_driver *driver = &timer->queue.driver;
    timer->load.calls = timer->progress.calls - timer->calls_at_frame;
    timer->mode = timer_auto_mode(&timer->queue.results.choice, &timer->load);
    if (timer_uses_spans(timer->mode) && !driver->stamp_mask)
        timer->mode = driver->tiled ? GL_TIMER_ISOLATE : GL_TIMER_DRAW;
    if (timer->mode == timer->noted_mode)
        return;
    timer->noted_mode = timer->mode;
    timer->wants_start_stamp = true;
    note(timer, TRACE_NOTE_GPU_MODE_CHOSEN, gl_timer_mode_names[timer->mode]);
}

void timer_check_batch(struct gl_timer *timer)
{
    uint32_t calls = timer->progress.calls - timer->calls_at_collection;
    bool swaps = timer->queue.swaps > 0;
    if ((swaps && calls % ONSCREEN_CALLS_PER_CHECK) || !timer->queue.batch_ns)
        return;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
    int64_t age_ns = (int64_t)now.tv_sec * 1000000000 + now.tv_nsec - timer->queue.batch_ns;
    if (age_ns > (swaps ? ONSCREEN_BATCH_NS : COLLECTION_INTERVAL_NS) || calls >= MAX_BATCH_CALLS)
        timer->progress.due = true;
}

bool gl_timer_on_group(struct gl_timer *timer)
{
    timer->wants_start_stamp = true;
    timer->load.passes += timer->calls_at_pass != timer->progress.calls;
    timer->calls_at_pass = timer->progress.calls;
    return timer->mode == GL_TIMER_PASS && timer_end_span(timer, false);
}

bool gl_timer_on_compile(struct gl_timer *timer)
{
    return timer_end_span(timer, false);
}

static void ask_for_collection(struct gl_timer *timer, int64_t now_ns)
{
    if (timer->queue.count &&
        (timer->early_collections < EARLY_COLLECTIONS ||
         timer->progress.calls - timer->calls_at_collection >= CALLS_PER_COLLECTION ||
         now_ns - timer->collected_ns >= COLLECTION_INTERVAL_NS))
        timer->progress.due = true;
}

/* For the auto mode: when the GPU is done with the frame shows whether its samples miss work. */
static void stamp_frame_end(struct gl_timer *timer, int64_t now_ns)
{
    const struct timer_driver *driver = &timer->queue.driver;
    if (!timer_auto_wants_evidence(&timer->queue.results.choice) || !driver->stamp_mask ||
        !driver->read_clock || driver->software || !timer_may_inject(timer) ||
        !timer_stamp(timer, TIMER_ROLE_FRAME_END))
        return;
    timer_queue_last(&timer->queue)->issued_ns = now_ns;
    timer_queue_last(&timer->queue)->mode = (uint8_t)timer->mode;
}

/* In a context that never swaps, a frame is the work up to each flush, finish or readback. */
static void end_frame(struct gl_timer *timer)
{
    int64_t now_ns = (int64_t)trace_monotonic_ns();
    timer->load.calls = timer->progress.calls - timer->calls_at_frame;
    if (timer->automatic && timer->load.calls) {
        stamp_frame_end(timer, now_ns);
        timer_auto_end_frame(&timer->queue.results.choice, &timer->load,
                             now_ns - timer->frame_start_ns);
    }
    timer->load = (struct timer_load){0};
    timer->calls_at_frame = timer->calls_at_pass = timer->progress.calls;
    timer->frame_start_ns = now_ns;
    timer->wants_start_stamp = true;
    ask_for_collection(timer, now_ns);
}

static bool end_offscreen_frame(struct gl_timer *timer)
{
    if (timer->queue.swaps)
        return false;
    bool carries = timer_end_span(timer, true);
    end_frame(timer);
    return carries;
}

bool gl_timer_on_finish(struct gl_timer *timer)
{
    bool carries = end_offscreen_frame(timer);
    if (timer->queue.swaps)
        ask_for_collection(timer, (int64_t)trace_monotonic_ns());
    timer_queue_end_batch(&timer->queue);
    timer->queue.finished = timer->queue.count;
    return carries;
}

bool gl_timer_on_flush(struct gl_timer *timer)
{
    return end_offscreen_frame(timer);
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
    if (timer->queue.swaps || !timer_may_inject(timer))
        return timer_open(timer, true);
    /* The work before will be done when this call returns, though its own query may not be. */
    end_frame(timer);
    timer_queue_end_batch(&timer->queue);
    timer->queue.finished = timer->queue.count;
    bool carries = timer_open(timer, true);
    /* The readback belongs to the frame that it ends. */
    timer->calls_at_frame = timer->progress.calls;
    if (!carries && timer->progress.span_open)
        timer->bracket = TIMER_BRACKET_SPAN_TO_END;
    return carries || timer->progress.span_open;
}

bool gl_timer_on_swap(struct gl_timer *timer)
{
    timer_assume_outside_block(timer);
    bool carries = timer_end_span(timer, true);
    /* Not all that ends a frame flushes: a pbuffer's swap does not. */
    if (carries && timer->queue.driver.stamps_need_submitting)
        timer->flushing = TIMER_FLUSH_STAMP;
    end_frame(timer);
    timer->queue.swaps++;
    timer_queue_end_batch(&timer->queue);
    return carries;
}

bool gl_timer_on_release(struct gl_timer *timer)
{
    timer->wants_start_stamp = true;
    return timer_end_span(timer, true);
}

bool gl_timer_has_pending(const struct gl_timer *timer)
{
    return timer->queue.count > 0;
}

static void follow_isolation_cost(struct gl_timer *timer)
{
    struct timer_results *results = &timer->queue.results;
    int64_t ns = results->isolation_ns;
    if (results->empty_count)
        results->choice.flush_cost_ns = ns > LEAST_FLUSH_NS ? ns : LEAST_FLUSH_NS;
    if (ns == timer->noted_isolation_ns || results->empty_count < 2 * timer->noted_empty_count)
        return;
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, ns);
    note(timer, TRACE_NOTE_ISOLATION_NS, text);
    timer->noted_isolation_ns = ns;
    timer->noted_empty_count = results->empty_count;
}

static void collect(struct gl_timer *timer, bool wait)
{
    timer->progress.due = false;
    timer->wants_start_stamp = true;
    timer->calls_at_collection = timer->progress.calls;
    timer->early_collections += timer->early_collections < EARLY_COLLECTIONS;
    timer->collected_ns = (int64_t)trace_monotonic_ns();
    timer_queue_collect(&timer->queue, wait);
    follow_isolation_cost(timer);
}

void gl_timer_collect(struct gl_timer *timer)
{
    if (!timer->restrictions)
        collect(timer, false);
}

void gl_timer_drain(struct gl_timer *timer)
{
    timer_assume_outside_block(timer);
    /* Reading a result is never compiled into a list, so only a block stands in its way. */
    if (timer->restrictions & TIMER_IN_BLOCK)
        timer_queue_abandon(&timer->queue);
    else
        collect(timer, true);
}

bool gl_timer_share_disjoint(struct gl_timer *timer, bool disjoint)
{
    if (disjoint)
        timer_queue_invalidate(&timer->queue);
    disjoint |= timer->queue.disjoint_owed;
    timer->queue.disjoint_owed = false;
    return disjoint;
}
