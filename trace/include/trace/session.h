/*
 * A live recording: the two files, the spool and the writer thread. The thread blocks all signals
 * and holds the files in a descriptor table of its own. All functions here keep errno.
 *
 * A forked child inherits neither the thread nor the spool. It must forget its session and lanes
 * without touching them, and may start another.
 */
#ifndef TRACE_SESSION_H
#define TRACE_SESSION_H

#include "trace/keep.h"
#include "trace/notes.h"
#include "trace/schema.h"
#include "trace/stack.h"
#include "trace/timing.h"

struct trace_session_options {
    /* Absolute. If it is taken, NAME.trace gives way to NAME.1.trace and so on. */
    const char *path;
    /* With replace, a name is taken only by a live process or by a file with the same run id. */
    bool replace;
    uint64_t run_id;
    struct trace_packed_schema schema;
    /* Only swaps will be recorded, so a frame's other figures are not measured. */
    bool swaps_only;
    /* Keep the spool beside the trace, if that file system is fit for it, and not in /dev/shm. */
    bool spool_beside;
    struct trace_keep_options keep;
    /* Called once, on the writer thread, when a write fails. Lanes go on taking records, which are
     * dropped. The thread has no stderr, so the function should leave the message for another. */
    void (*on_failure)(const char *message);
};

struct trace_session;

/* NULL if the files cannot be made. */
struct trace_session *trace_session_start(const struct trace_session_options *options,
                                          struct trace_error *error);
/* The name that was taken. */
const char *trace_session_path(const struct trace_session *session);
/* From any thread. It shows in order with the calls. */
void trace_session_note(struct trace_session *session, const char *key, const char *value);
/* From any thread. The stack's time is on CLOCK_MONOTONIC. */
void trace_session_usage(struct trace_session *session, const struct trace_usage_row *rows,
                         size_t count);
void trace_session_stack(struct trace_session *session, const struct trace_stack *stack);
/* Recording goes on after a break, with this frame, which starts now. From any thread. */
void trace_session_resume(struct trace_session *session, uint64_t frame);
/* Waits until all that was committed is in the files. */
void trace_session_flush(struct trace_session *session);
/*
 * Writes the rest, ends the thread and removes the spool's file. Threads that are still running may
 * go on using their lanes, to no effect, so the memory is never freed.
 */
void trace_session_finish(struct trace_session *session);

#endif
