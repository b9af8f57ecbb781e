/*
 * Frames, swaps, passes and GPU results as ftrace markers. They are written by the program's own
 * threads, which is how a viewer knows whose they are. Call those that are given a thread or a
 * context only while MARKERS_ARE_ON.
 */
#ifndef WRAPPERS_MARKERS_MARKERS_H
#define WRAPPERS_MARKERS_MARKERS_H

#include "own_time.h"
#include "part.h"

enum markers_dialect {
    MARKERS_OFF,
    MARKERS_GPUVIS,
    MARKERS_PERFETTO
};

/* By dialect; ends with NULL. */
extern const char *const markers_dialect_names[];
extern _Atomic(enum markers_dialect) markers_dialect __attribute__((visibility("hidden")));
extern const struct tracer_part markers_part;

/* GLXTRACE_FTRACE is the build's option: 1 or 0. */
#define MARKERS_ARE_ON                                                                             \
    (GLXTRACE_FTRACE &&                                                                            \
     __builtin_expect(atomic_load_explicit(&markers_dialect, memory_order_relaxed), MARKERS_OFF))

#define MARKERS_IF_ON(thread, function, ...)                                                       \
    do {                                                                                           \
        if (MARKERS_ARE_ON) {                                                                      \
            uint64_t begun_ = trace_lane_own_begin(&(thread)->lane);                               \
            function(thread, ##__VA_ARGS__);                                                       \
            own_time_end(thread, begun_, OWN_TIME_MARKERS);                                        \
        }                                                                                          \
    } while (0)

/* Safe on any thread. False if the markers could not be written, and then nothing changes. */
bool markers_choose(enum markers_dialect dialect, struct trace_error *error);

/* After a call that may have changed them in the shadow state. */
void markers_follow_groups(struct tracer_thread *thread);
void markers_follow_framebuffer(struct tracer_thread *thread);
/* A length of 0 or less is that of a terminated text. */
void markers_mark(struct tracer_thread *thread, const void *label, int32_t length);
/* On a thread of the tracer's, with a descriptor table of its own. */
void markers_mark_from_own_thread(const char *label);
void markers_begin_swap(struct tracer_thread *thread);

/* Tickets are told as they are taken, so that their samples can be named by the pass. */
void markers_add_ticket(struct tracer_context *context, uint64_t ticket, bool whole_frame);
void markers_add_samples(struct tracer_context *context, const struct trace_gpu_sample *samples,
                         size_t count);
/* Writes what the samples added so far come to. */
void markers_write_samples(struct tracer_thread *thread);

#endif
