/* The choices of the auto mode. It makes no GL call, and reads no clock. */
#ifndef GL_TIMER_AUTO_H
#define GL_TIMER_AUTO_H

#include "gl/timer.h"

/* What is known of a query round each call, with no flush. */
enum timer_trust {
    TIMER_TRUST_ASSUMED,
    TIMER_TRUST_TESTING, /* the GPU was busy for longer: other modes are being tried */
    TIMER_TRUST_SHOWN,
    TIMER_TRUST_LOST,
    TIMER_TRUST_ALL_ZERO /* the driver draws nothing */
};

/* What has been issued in a frame so far. */
struct timer_load {
    uint32_t calls;
    uint32_t flushed_dispatches;
    uint32_t passes;
};

struct timer_auto {
    enum timer_trust trust;
    unsigned frames_of_evidence;
    int64_t short_sum_ns; /* of the frames whose times fell short of the busy time */
    int64_t tried_sum_ns;

    /* GL_TIMER_ISOLATE stands for a time for each call, with or without flushes. */
    enum gl_timer_mode detail;
    int64_t flush_cost_ns;
    int64_t frame_ns[2]; /* of the last two, or 0 */
    uint32_t cheap_frames;
    uint32_t cheap_frames_needed;
    uint64_t frames;
    uint64_t refined_at;
};

void timer_auto_init(struct timer_auto *choice, bool tiled);
/* For the next call or span. */
enum gl_timer_mode timer_auto_mode(struct timer_auto *choice, const struct timer_load *load);
void timer_auto_end_frame(struct timer_auto *choice, const struct timer_load *load,
                          int64_t frame_ns);

static inline bool timer_auto_wants_evidence(const struct timer_auto *choice)
{
    return choice->trust == TIMER_TRUST_ASSUMED || choice->trust == TIMER_TRUST_TESTING;
}

/* A frame's GPU times, and for how long the GPU was certainly busy with that frame. */
void timer_auto_weigh_frame(struct timer_auto *choice, enum gl_timer_mode mode, int64_t sum_ns,
                            int64_t busy_ns);
/* How many results there have been, and whether any was above zero. */
void timer_auto_weigh_results(struct timer_auto *choice, uint64_t count, bool any_time);

#endif
