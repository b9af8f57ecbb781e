/* A timer's insides: timer.c brackets work, and watch.c follows what the program does. */
#ifndef GL_TIMER_STATE_H
#define GL_TIMER_STATE_H

#include "timer/lists.h"
#include "timer/queue.h"

/* Why no GL call of the timer's own may be made now. */
enum timer_bar {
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

struct gl_timer {
    enum gl_timer_mode mode; /* GL_TIMER_OFF if the context cannot serve the one asked for */
    unsigned bars;           /* enum timer_bar */
    enum timer_bracket bracket;
    bool isolating; /* the open bracket */
    bool span_open;
    bool wants_anchor;
    bool due;
    bool has_swapped;
    unsigned batch_calls;

    /* The program's state. Calls may fail, so if stale the driver is asked before the next use. */
    bool stale;
    bool program_elapsed; /* its own GL_TIME_ELAPSED is open */
    bool multiview;
    bool legacy;
    bool list_executes;
    struct timer_list list;
    unsigned list_queries_seen;
    uint32_t framebuffer;

    struct timer_queue queue;
};

/*
 * Work is about to be issued: opens a bracket or a span, as the mode asks, and returns whether it
 * was a bracket. An elapsed query is used only if may_elapse.
 */
bool timer_open(struct gl_timer *timer, bool may_elapse);

/* The program makes a call that it could not make in a block, so no list has left one open. */
static inline void timer_leave_doubt(struct gl_timer *timer)
{
    timer->bars &= ~(unsigned)TIMER_MAYBE_IN_BLOCK;
}

#endif
