/*
 * A timer's insides: timer.c has its modes, frames and collections, measure.c puts queries round
 * work, and watch.c follows what the program does.
 */
#ifndef GL_TIMER_STATE_H
#define GL_TIMER_STATE_H

#include "timer/lists.h"
#include "timer/queue.h"

/* Why no GL call of the timer's own may be made now. */
enum timer_restriction {
    TIMER_IN_BLOCK = 1 << 0,       /* between glBegin and glEnd */
    TIMER_MAYBE_IN_BLOCK = 1 << 1, /* after a list of unknown effect */
    TIMER_COMPILING = 1 << 2       /* between glNewList and glEndList */
};

/* What gl_timer_end has to do. */
enum timer_bracket {
    TIMER_BRACKET_NONE,
    TIMER_BRACKET_ELAPSED,
    TIMER_BRACKET_STAMPS,
    TIMER_BRACKET_SPAN_ENDED,
    TIMER_BRACKET_SPAN_TO_END
};

/* What gl_timer_end has to flush. */
enum timer_flushing {
    TIMER_FLUSH_NOTHING,
    TIMER_FLUSH_ROUND_WORK,
    TIMER_FLUSH_ROUND_TRIAL,
    TIMER_FLUSH_STAMP /* for a driver whose stamps need submitting */
};

struct gl_timer {
    struct gl_timer_progress progress;
    enum gl_timer_mode
        mode; /* never GL_TIMER_AUTO; off if the context cannot serve the one asked */
    bool automatic;
    enum gl_timer_mode noted_mode;
    int64_t noted_isolation_ns;
    uint64_t noted_empty_count;
    gl_timer_note *note;

    unsigned restrictions; /* enum timer_restriction */
    enum timer_bracket bracket;
    enum timer_flushing flushing;
    size_t span_end; /* its place in the queue, while the call that carries it runs */
    bool wants_start_stamp;
    bool span_has_compute; /* that only a flush submits */
    uint32_t isolated_calls;

    struct timer_load load;
    uint32_t calls_at_frame;
    uint32_t calls_at_pass;
    uint32_t calls_at_collection;
    uint32_t early_collections;
    int64_t frame_start_ns;
    int64_t collected_ns;

    /* The program's state. Calls may fail, so if stale the driver is asked before the next use. */
    bool stale;
    bool program_elapsed; /* its own GL_TIME_ELAPSED is open */
    bool multiview;
    bool legacy;
    bool holds_vertices; /* of a block or a list, perhaps */
    bool list_executes;
    struct timer_list list;
    unsigned list_queries_seen;
    uint32_t framebuffer;

    struct timer_queue queue;
};

static inline bool timer_uses_spans(enum gl_timer_mode mode)
{
    return mode == GL_TIMER_PASS || mode == GL_TIMER_FRAME;
}

/* For the auto mode, before a bracket or a span opens. */
void timer_choose_mode(struct gl_timer *timer);
/* Asks for a collection if results have been in flight for long. */
void timer_check_batch(struct gl_timer *timer);

bool timer_may_inject(struct gl_timer *timer);
bool timer_stamp(struct gl_timer *timer, enum timer_role role);
/*
 * Work is about to be issued: opens a bracket or a span, as the mode asks, and returns whether it
 * was a bracket. An elapsed query is used only if may_elapse.
 */
bool timer_open(struct gl_timer *timer, bool may_elapse);
/* submitted: the call that carries the span will itself flush. */
bool timer_end_span(struct gl_timer *timer, bool submitted);

/* The program makes a call that it could not make in a block, so no list has left one open. */
static inline void timer_assume_outside_block(struct gl_timer *timer)
{
    timer->restrictions &= ~(unsigned)TIMER_MAYBE_IN_BLOCK;
}

#endif
