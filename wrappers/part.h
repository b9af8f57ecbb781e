/*
 * A part of the tracer, such as GPU timing, learns here of what is not one call's business. Any
 * callback may be NULL. Those that are given a thread run on it, with GL calls passing straight
 * to the driver and no record open: they may record GPU samples, and events if thread->recording.
 * To add a part, list it in part.c.
 */
#ifndef WRAPPERS_PART_H
#define WRAPPERS_PART_H

#include "context.h"
#include "thread.h"

struct tracer_part {
    /* At the first GL call, once the settings are read and the files made. */
    void (*start)(void);
    /* thread->context has become current for the first time. */
    void (*context_first_use)(struct tracer_thread *thread);
    /* thread->context has become current, or has other surfaces; after context_first_use. */
    void (*context_bound)(struct tracer_thread *thread);
    /*
     * thread->context is about to stop being current. With for_good it will not be so again: it is
     * destroyed, or the process is ending. In the second case late calls may yet follow, and then
     * this comes again.
     */
    void (*context_releasing)(struct tracer_thread *thread, bool for_good);
    /* The context is gone: free memory, and make no GL call. Also for one that was never used. */
    void (*context_free)(struct tracer_context *context);
    void (*group_free)(struct tracer_share_group *group);
    /* After a swap's AFTER hooks, recorded or not, and before a pause or resume takes effect. */
    void (*frame_end)(struct tracer_thread *thread);
    /* The process is ending; the session still takes notes. */
    void (*finish)(void);
    /* In the child of a fork, which has only this thread. start comes again if it calls GL. */
    void (*forked)(void);
};

/* Ends with NULL. */
extern const struct tracer_part *const tracer_parts[];

#define TRACER_TELL_PARTS(callback, ...)                                                           \
    for (const struct tracer_part *const *part = tracer_parts; *part; part++)                      \
        if ((*part)->callback)                                                                     \
    (*part)->callback(__VA_ARGS__)

#endif
