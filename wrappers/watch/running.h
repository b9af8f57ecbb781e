/* Samples a thread that runs, by a perf event that is off except for the one sample asked for. */
#ifndef WRAPPERS_WATCH_RUNNING_H
#define WRAPPERS_WATCH_RUNNING_H

#include <stdbool.h>
#include <sys/types.h>

#include "trace/stack.h"

/* Closed when zeroed. */
struct running_sampler {
    struct perf_event_mmap_page *ring; /* NULL unless it is open */
    int event;
    bool asked;
};

/* False, with errno, if the kernel refuses. */
bool running_open(struct running_sampler *sampler, pid_t task);
void running_close(struct running_sampler *sampler);

/* Has a sample taken as soon as the thread has run for a moment. */
void running_ask(struct running_sampler *sampler);
/* Fills in the time, registers and words, if that sample has come. */
bool running_collect(struct running_sampler *sampler, struct trace_stack *stack);

#endif
