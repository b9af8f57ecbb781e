/* A context of the fake driver, and its GPU. */
#ifndef FAKE_DRIVER_CONTEXT_H
#define FAKE_DRIVER_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "script.h"

struct fake_counts {
    long errors;
    long queries; /* names generated */
    long polls;
    long stalls; /* results read before they were available */
    long flushes;
    long gets;
    long reads; /* of results */
};

struct fake_query {
    bool exists;
    unsigned target; /* 0 until its first use */
    int64_t available_at;
    uint64_t result;
};

struct fake_context {
    struct script script;
    struct fake_counts counts;
    struct fake_context *next;
    bool es;
    unsigned error;
    char version[32];

    int64_t born_ns;
    int64_t gpu_ns; /* on CLOCK_MONOTONIC: when the GPU will be done */
    bool in_frame;
    int64_t submissions;
    int64_t draws;
    bool disjoint;
    bool garbage;
    int64_t compute_ns;     /* dispatched and not yet flushed */
    int64_t thread_done_ns; /* when the driver's thread will be */
    unsigned framebuffer;
    bool owes_vsync;

    struct fake_query *queries; /* by name */
    size_t query_count;
    unsigned open_query;
    int64_t opened_ns;
    long flushes_at_open;
};

extern _Thread_local struct fake_context *fake_current;

/* Contexts last until the library is unloaded. */
struct fake_context *fake_context_create(bool es);
/* Every GL function starts here: this is where it crashes or hangs. NULL with no context. */
struct fake_context *fake_enter(const char *function);
void fake_raise(struct fake_context *context, unsigned error);

/* Queues work, and returns when it will be done. */
int64_t fake_gpu_work(struct fake_context *context, int64_t ns);
void fake_gpu_wait(const struct fake_context *context);
/* Ends a frame. */
void fake_gpu_submit(struct fake_context *context);
void fake_swap(struct fake_context *context);
/* Before a draw or a clear. */
void fake_use_framebuffer(struct fake_context *context);
/* Before any answer to the program. */
void fake_thread_wait(const struct fake_context *context);
/* What the GPU's clock shows at a moment of CLOCK_MONOTONIC. */
uint64_t fake_gpu_clock(const struct fake_context *context, int64_t ns);
uint64_t fake_wrap(uint64_t value, int64_t bits);
int64_t fake_now_ns(void);

#endif
