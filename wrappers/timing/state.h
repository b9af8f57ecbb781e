/* What GPU timing keeps in each context. */
#ifndef WRAPPERS_TIMING_STATE_H
#define WRAPPERS_TIMING_STATE_H

#include "gl/timer.h"

struct timing_context {
    struct gl_timer *timer; /* NULL before the first use */
    uint64_t own_begun;
    enum gl_timer_mode mode;
    bool carries;    /* the call in progress */
    bool holds_work; /* across a release */
    /* The releases with results in flight, and the time that they took. */
    uint64_t releases;
    uint64_t release_ns;
};

#endif
