/* When a presenting thread's stack is sampled, and which samples are kept. */
#ifndef WRAPPERS_WATCH_SAMPLER_H
#define WRAPPERS_WATCH_SAMPLER_H

#include "watch/blocked.h"
#include "watch/running.h"
#include "watch/stack_words.h"

#define SAMPLER_MAX_HELD 16

enum sampler_setting {
    SAMPLER_DEFAULT,
    SAMPLER_OFF,
    SAMPLER_ASKED_FOR /* even under a seccomp filter */
};

/* Closed when zeroed. */
struct sampler {
    bool is_open;
    uint32_t thread;
    struct blocked_files blocked;
    struct running_sampler running;
    /* Of the frame that is being sampled; its start is 0 if none is. */
    int64_t frame_start_ns;
    int64_t worth_keeping_ns;
    int64_t last_look_ns;
    int64_t next_look_ns;
    int64_t asked_span_ns;
    bool filtered;
    size_t held_count;
    union stack_sample held[SAMPLER_MAX_HELD];
};

/* Leaves a note in the trace for each kind of sample that cannot be taken. */
void sampler_open(struct sampler *sampler, pid_t task, uint32_t thread,
                  enum sampler_setting setting);
void sampler_close(struct sampler *sampler);

/* The frame in progress. */
struct frame_progress {
    int64_t start_ns;
    int64_t typical_ns;
    int64_t expected_ns; /* how long it should take to come further than it has */
};

/* When it counts as overrunning. */
int64_t sampler_deadline(const struct frame_progress *frame);
/* For a frame that is past that. Returns when to call again. */
int64_t sampler_look(struct sampler *sampler, const struct frame_progress *frame, int64_t now_ns);
/* The frame that was looked at, if any, ended then. */
void sampler_end_frame(struct sampler *sampler, int64_t end_ns);

#endif
