/*
 * What the tracer keeps for each of the program's threads. Only that thread touches it.
 *
 * A hook records an event like this, in a phase that allows it and only if thread->recording:
 *
 *   uint32_t *cursor = tracer_event_begin(thread, id, max_words);
 *   cursor = trace_put_u32(cursor, ...);
 *   cursor = trace_lane_put_data(&thread->lane, cursor, data, size);
 *   trace_lane_commit_event(&thread->lane, cursor, upload_bytes);
 *
 * Slow work of a hook goes between trace_lane_own_begin and trace_lane_own_end.
 */
#ifndef WRAPPERS_THREAD_H
#define WRAPPERS_THREAD_H

#include "trace/lane.h"

struct tracer_context;

struct tracer_thread {
    /* See gate.h. */
    uintptr_t gate;
    uintptr_t resting_gate;
    uintptr_t epoch;
    /* Usable in any hook or part callback that is given this thread. */
    struct trace_lane lane;
    /* Of the call in progress: ENTER, INSTEAD and LEAVE hooks may set its ticket and surface. */
    struct trace_lane_details details;
    int *errno_place;
    /* The current context, or NULL; and the handles of its drawables or surfaces. */
    struct tracer_context *context;
    uint64_t draw_surface;
    uint64_t read_surface;
    /* Whether the call in progress, if it is one that can, ends a frame; and of which surface. */
    uint64_t frame_surface;
    bool ends_frame;
    /* The next draw is like the last, as far as presenting goes. */
    bool drawing;
    /* Whether the call in progress is recorded, and whether with its bulk data. */
    bool recording;
    bool capturing;
    bool attached;
    /* The process was forked inside the call in progress, and the lane is good only for that. */
    bool orphaned;
    /* The thread or the process has begun to exit. */
    bool ending;
};

extern _Thread_local struct tracer_thread tracer_this_thread
    __attribute__((tls_model("initial-exec"), visibility("hidden")));

static inline uint32_t *tracer_event_begin(struct tracer_thread *thread, uint16_t signature,
                                           size_t max_words)
{
    return trace_lane_begin(&thread->lane, max_words, signature, TRACE_RECORD_EVENT, NULL);
}

/* Gives the calling thread its lane, unless there are too many. */
void tracer_thread_attach(struct tracer_thread *thread);
void tracer_thread_forget_lane(struct tracer_thread *thread);
/* In the child of a fork, which a debug callback or a signal handler may make inside a call. */
void tracer_thread_forked(struct tracer_thread *thread);
/* A hook: GPU work that comes while exiting is collected at once, as it may be the last. */
void tracer_thread_after_work(struct tracer_thread *thread);

#endif
