/*
 * Follows contexts, shader programs and passes through a trace, and says where each call belongs.
 * It must see every record from the trace's start, selected or not, events too:
 *
 *   while ((call = source_next_record(source, &selected))) {
 *       const struct scope *scope = tracker_follow(tracker, call);
 *       if (selected)
 *           top_add(top, call, scope);
 *   }
 *
 * Its memory is bounded: the passes and programs that no longer fit are called "(other)".
 */
#ifndef DUMP_ATTRIBUTION_TRACKER_H
#define DUMP_ATTRIBUTION_TRACKER_H

#include "attribution/passes.h"
#include "attribution/programs.h"
#include "symbols/sites.h"

/* Time in calls that was no work of theirs. The parts need not add up to it. */
struct wait {
    int64_t ns;
    int64_t gpu_ns;
    int64_t vsync_ns;
    int64_t driver_thread_ns;
};

struct scope {
    /* A push and a pop are inside their own group. */
    uint32_t pass;
    /* The call begins a run of that pass. A run ends when the thread's next call is outside it. */
    bool enters_pass;
    /* The program that the call draws with, builds or sets up; else PROGRAM_NONE. */
    uint32_t program;
    /* The first draw or dispatch with a program that has been built: drivers compile then. */
    bool first_use;
    /* It asks how a compile or link went, which waits for a driver that works in the background. */
    bool awaits_compiler;
    bool maps_buffer;
    /* Uploaded or read back. */
    uint64_t bytes;
    /* Whether the call is glGetError, and what that returned. */
    bool checks_errors;
    uint32_t gl_error;
    /* The text of a string or event marker, valid as long as the record; or NULL. */
    const char *mark;
    size_t mark_size;
    /*
     * The GPU time of a span that the call ends, or TRACE_UNMEASURED, and the pass that did that
     * work: PASS_NONE if the span is a whole frame. It is never the call's or the program's own.
     */
    int64_t span_ns;
    uint32_t span_pass;
    /* The tracker leaves it zero, and a walk fills it in. */
    struct wait wait;
};

struct tracker;

/* NULL if memory ran out. The reader must outlive it. */
struct tracker *tracker_create(struct trace_reader *reader);
void tracker_destroy(struct tracker *tracker);

/* Before the first record, for speed: scopes will tell nothing of passes, programs and marks. */
void tracker_ignore_state(struct tracker *tracker);
/* call is the reader's latest record. The scope is valid until the next. */
const struct scope *tracker_follow(struct tracker *tracker, const struct trace_call *call);
/* What a draw would use after the latest record, in its context. */
uint32_t tracker_program_in_use(struct tracker *tracker);

/* Goes on with another reader of the same trace, grown since. False if memory ran out. */
bool tracker_move(struct tracker *tracker, struct trace_reader *reader);
/*
 * After the last record that is to be followed: words for the user if debug groups were unbalanced,
 * which last as long as the tracker; else NULL.
 */
const char *tracker_finish(struct tracker *tracker);

struct trace_reader *tracker_reader(struct tracker *tracker);
struct passes *tracker_passes(struct tracker *tracker);
struct programs *tracker_programs(struct tracker *tracker);
struct sites *tracker_sites(struct tracker *tracker);

#endif
