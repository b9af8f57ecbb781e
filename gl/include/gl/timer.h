/*
 * Measures a context's GPU work with queries that its program cannot notice. A timer belongs to one
 * context, and but for gl_timer_destroy is used only while that is current. Round each call that
 * specs/timer.py lists:
 *
 *   bool carries = gl_timer_on_...(timer, arguments);
 *   ...the driver...
 *   if (carries)
 *       gl_timer_end(timer, tag);
 *   ...record the call...
 *   if (gl_timer_due(timer))
 *       gl_timer_collect(timer);
 *
 * The gl_timer_on_ functions must see those calls in every mode, to follow the context's state.
 */
#ifndef GL_TIMER_H
#define GL_TIMER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "gl/caps.h"
#include "trace/timing.h"

enum gl_timer_mode {
    GL_TIMER_AUTO, /* chooses among the next four as the run goes */
    GL_TIMER_DRAW,
    GL_TIMER_ISOLATE,
    GL_TIMER_PASS,
    GL_TIMER_FRAME,
    GL_TIMER_OFF
};

/* By mode; ends with NULL. */
extern const char *const gl_timer_mode_names[];

/* For a call that turns out not to be recorded: its sample is dropped. */
#define GL_TIMER_NO_TAG UINT64_MAX

/* Each sample's call is its tag, and its start is on CLOCK_MONOTONIC. Every tag comes once. */
typedef void gl_timer_sink(void *data, const struct trace_gpu_sample *samples, size_t count);

/* Takes a note for the trace, with a key of trace/notes.h. Its data is the sink's. */
typedef void gl_timer_note(void *data, const char *key, const char *value);

struct gl_timer;

/* The start of a timer, for the functions that are inline. */
struct gl_timer_progress {
    uint32_t calls;
    bool span_open;
    bool due;
};

/* Starts in GL_TIMER_OFF. context goes into the samples. NULL if memory ran out. */
struct gl_timer *gl_timer_create(const struct gl_caps *caps, uint32_t context, gl_timer_sink *sink,
                                 void *data);
/* Makes no GL call: the queries go with the context. Results not yet collected are dropped. */
void gl_timer_destroy(struct gl_timer *timer);

void gl_timer_set_note(struct gl_timer *timer, gl_timer_note *note);

/* An open span is dropped. Returns NULL, or why this context can give no times in that mode. */
const char *gl_timer_set_mode(struct gl_timer *timer, enum gl_timer_mode mode);
/* Never GL_TIMER_AUTO, but what that has chosen. */
enum gl_timer_mode gl_timer_mode_in_use(const struct gl_timer *timer);

/* Each of these comes just before the driver's call, and tells whether that carries a sample. */

/* A GPU-timed call that has no function of its own below. */
bool gl_timer_on_work(struct gl_timer *timer);
bool gl_timer_on_dispatch(struct gl_timer *timer);
bool gl_timer_on_rectangle(struct gl_timer *timer);
bool gl_timer_on_begin(struct gl_timer *timer, uint32_t primitive);
bool gl_timer_on_end(struct gl_timer *timer);
bool gl_timer_on_new_list(struct gl_timer *timer, uint32_t list, uint32_t list_mode);
bool gl_timer_on_end_list(struct gl_timer *timer);
bool gl_timer_on_call_list(struct gl_timer *timer, uint32_t list);
bool gl_timer_on_call_lists(struct gl_timer *timer);

/* Building a shader takes long, and the GPU stands idle: a span should not go on through it. */
bool gl_timer_on_compile(struct gl_timer *timer);
/* A debug group is pushed or popped. */
bool gl_timer_on_group(struct gl_timer *timer);
bool gl_timer_on_bind_framebuffer(struct gl_timer *timer, uint32_t target, uint32_t framebuffer);
bool gl_timer_on_delete_framebuffers(struct gl_timer *timer, int32_t count, const uint32_t *names);
/* A framebuffer gets several views, and drawing to it in an elapsed query would be an error. */
bool gl_timer_on_multiview(struct gl_timer *timer);
/* A call that waits for all work; and one that submits work or waits for some. */
bool gl_timer_on_finish(struct gl_timer *timer);
bool gl_timer_on_flush(struct gl_timer *timer);
bool gl_timer_on_map(struct gl_timer *timer, uint32_t access);
bool gl_timer_on_map_range(struct gl_timer *timer, uint32_t access);
/* A call that hands pixels or a buffer's contents to the program. */
bool gl_timer_on_readback(struct gl_timer *timer);
bool gl_timer_on_swap(struct gl_timer *timer);
/* The context is about to be released. Call gl_timer_end and collect before the driver's call. */
bool gl_timer_on_release(struct gl_timer *timer);

/* The program's own queries. A name that is the timer's is given up. */
bool gl_timer_on_begin_query(struct gl_timer *timer, uint32_t target, uint32_t name);
bool gl_timer_on_end_query(struct gl_timer *timer, uint32_t target, uint32_t index);
/* Another command that names a query: one that a list can hold, and one that runs at once. */
bool gl_timer_on_use_query(struct gl_timer *timer, uint32_t name);
bool gl_timer_on_ask_query(struct gl_timer *timer, uint32_t name);
bool gl_timer_on_delete_queries(struct gl_timer *timer, int32_t count, const uint32_t *names);
/* A command that names an object of any kind, such as glObjectLabel. */
bool gl_timer_on_ask_object(struct gl_timer *timer, uint32_t kind, uint32_t name);

/* Just after the driver's call, if that carries a sample. */
void gl_timer_end(struct gl_timer *timer, uint64_t tag);

/* Whether the context is between glBegin and glEnd, where asking it anything is an error. */
bool gl_timer_in_block(const struct gl_timer *timer);
bool gl_timer_has_pending(const struct gl_timer *timer);

static inline bool gl_timer_due(const struct gl_timer *timer)
{
    return ((const struct gl_timer_progress *)timer)->due;
}

/* A shortcut: if it is true, the work has joined an open span, and gl_timer_on_work is left out. */
static inline bool gl_timer_joins_span(struct gl_timer *timer)
{
    struct gl_timer_progress *progress = (struct gl_timer_progress *)timer;
    progress->calls += progress->span_open;
    return progress->span_open;
}

/* Hands the results that are ready to the sink, without waiting or polling fresh ones. */
void gl_timer_collect(struct gl_timer *timer);
/* Waits for all results and hands them to the sink. */
void gl_timer_drain(struct gl_timer *timer);

/*
 * Reading GL_GPU_DISJOINT_EXT clears it, so the timer and the program each miss what the other
 * read. Takes what the program has just read, and returns what it would have read alone.
 */
bool gl_timer_share_disjoint(struct gl_timer *timer, bool disjoint);

#endif
