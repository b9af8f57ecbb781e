/* The process's one recording: its start, frames, pauses and end. */
#ifndef WRAPPERS_RECORDING_H
#define WRAPPERS_RECORDING_H

#include "thread.h"

struct tracer_status {
    const char *path;
    uint64_t frames; /* swaps so far, recorded or not */
    bool recording;
    bool pause_wanted;
    bool failed; /* a write has, and nothing more is recorded */
};

/* NULL before the first GL call, and if the files could not be made. */
struct trace_session *tracer_session(void);

/* These three may be called from any thread, the tracer's own too, once there is a session. */
struct tracer_status tracer_status(void);
/* Takes effect at the end of the next frame, just after the parts' frame_end. */
void tracer_want_pause(bool paused);
/* Has it take effect now, with each thread's next call. */
void tracer_apply_pause(void);

/* Starts the recording if this is the first call, and attends to a failure. False if it has none.
 */
bool tracer_recording_prepare(void);
bool tracer_records_calls(void);
/* After a write failure, or the finish. */
bool tracer_recording_is_over(void);
/* In this process, or in the one that it was forked from. */
bool tracer_saw_a_call(void);
/* For use while exiting: a child made by _Fork or clone has run no fork handler. */
void tracer_recording_check_process(void);
/* At the very end of the process. */
void tracer_recording_finish(void);

/* Counts the runs of recorded calls, from 1. */
uint32_t tracer_stretch(void);
/* Whether any call before the latest of those runs was left out. */
bool tracer_has_gap(void);
/* Whether a snapshot may yet come, so that what it cannot read must be kept. */
bool tracer_awaits_snapshot(void);

extern _Atomic int64_t tracer_calls_to_skip __attribute__((visibility("hidden")));

static inline void tracer_count_unrecorded_call(void)
{
    if (atomic_load_explicit(&tracer_calls_to_skip, memory_order_relaxed) > 0 &&
        !--tracer_calls_to_skip)
        tracer_apply_pause();
}

/* Whether a call that names things for the reports, made during a pause, is kept as an event.
 * In the full mode a snapshot does that. */
bool tracer_keeps_definitions(void);

/* Hooks. */
void tracer_before_swap(struct tracer_thread *thread, uint64_t surface);
void tracer_after_swap(struct tracer_thread *thread);

#endif
