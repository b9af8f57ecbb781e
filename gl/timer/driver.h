/* The driver's timer queries, under whichever names this context has for them. */
#ifndef GL_TIMER_DRIVER_H
#define GL_TIMER_DRIVER_H

#include "gl/caps.h"
#include "gl/entry.h"

struct timer_driver {
    gl_pfn_glGenQueries generate;
    gl_pfn_glDeleteQueries delete;
    gl_pfn_glBeginQuery begin;
    gl_pfn_glEndQuery end;
    gl_pfn_glQueryCounter stamp;
    gl_pfn_glGetQueryiv describe;
    gl_pfn_glGetQueryObjectuiv poll;
    gl_pfn_glGetQueryObjectui64v read;
    gl_pfn_glGetInteger64v read_clock; /* may be NULL even with timestamps */
    /* A bit for each of the counter's; 0 if there is no such counter. */
    uint64_t elapsed_mask;
    uint64_t stamp_mask;
    /* Each tile overwrites a timestamp, so it is true only if it is submitted at once. */
    bool stamps_need_submitting;
    /* A query begun before the driver has looked at any framebuffer gets no start. */
    bool needs_priming;
    /* It renders in tiles, so a query round a draw misses the work or splits the batch. */
    bool tiled;
    bool software; /* a poll never waits */
    bool may_miss_compute;
};

void timer_driver_find(struct timer_driver *driver, const struct gl_caps *caps);
/* Does nothing that shows, and only if it can do that without an error or a debug message. */
void timer_driver_prime(struct timer_driver *driver, bool default_framebuffer);
/* For stamps_need_submitting. Unlike glFlush, it neither shows nor waits for a front buffer. */
void timer_driver_submit(void);

static inline bool timer_driver_starts_by_clock(const struct timer_driver *driver)
{
    /* Submitting a stamp costs a whole pass over the tiles, and reading the clock nothing. */
    return driver->stamps_need_submitting && driver->read_clock && driver->stamp_mask;
}

#endif
