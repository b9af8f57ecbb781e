/*
 * Whether a query sees a dispatch. iris runs compute in a batch of its own, beside the one that
 * holds the queries, so there only flushes put a dispatch between two of them.
 */
#ifndef GL_TIMER_COMPUTE_H
#define GL_TIMER_COMPUTE_H

#include <stdbool.h>
#include <stdint.h>

enum timer_compute_way {
    TIMER_COMPUTE_TRIAL, /* between flushes, with a plain query inside to compare */
    TIMER_COMPUTE_PLAIN,
    TIMER_COMPUTE_FLUSHED
};

/* Ready when zeroed. */
struct timer_compute {
    enum timer_compute_way verdict;
    unsigned misses;
    uint64_t dispatches;
};

/* For the next dispatch. suspected: what to go by while dispatches are too short to tell. */
enum timer_compute_way timer_compute_next(struct timer_compute *compute, bool suspected);
void timer_compute_weigh(struct timer_compute *compute, int64_t plain_ns, int64_t flushed_ns);

#endif
