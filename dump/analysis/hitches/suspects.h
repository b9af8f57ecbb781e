/* Hitches as they are found and explained, before they are put into words. */
#ifndef DUMP_ANALYSIS_HITCHES_SUSPECTS_H
#define DUMP_ANALYSIS_HITCHES_SUSPECTS_H

#include "analysis/hitches.h"

enum cause {
    CAUSE_NONE,
    CAUSE_COMPILE,
    CAUSE_FIRST_USE, /* a program's first draw, in which drivers finish compiling it */
    CAUSE_UPLOAD,
    CAUSE_READBACK,
    CAUSE_WAIT,
    CAUSE_SWAP,
    CAUSE_DRIVER,
    CAUSE_DRIVER_THREAD, /* a wait for it */
    CAUSE_APP,
    CAUSE_TRACER,
    CAUSE_UNKNOWN, /* between swaps, where only swaps were recorded */
    /* These run beside the presenting thread, and so are no part of its time. */
    CAUSE_GPU,
    CAUSE_OTHER_THREAD,
    CAUSE_GPU_PROGRAM, /* the GPU work of one program in one pass; never a hitch's own cause */
    CAUSE_COUNT
};

/* The calls of one function, the pauses between two, or the GPU work of one pass. */
struct share {
    int64_t ns;
    int64_t calls;
    int64_t bytes;
    /* Of the longest of them. */
    int64_t longest_ns;
    int64_t start_ns;
    int64_t end_ns;
    uint64_t call;
    const struct trace_signature *signature;
    const struct trace_signature *before; /* of a pause */
    uint32_t thread;
    uint32_t pass;
    uint32_t program;
};

struct finding {
    enum cause cause;
    int64_t excess_ns;
    /* The share that grew most, and what it typically is. Its signature may be NULL. */
    struct share share;
    int64_t typical_ns;
    int64_t typical_calls;
    int64_t typical_bytes;
};

/* A frame, with the first call since the last swap on its own surface. */
struct stretch {
    struct trace_frame row;
    uint64_t first_call;
};

struct suspect {
    struct stretch slow;
    struct stretch typical;
    /* A frame just before, whose GPU work may have been waited for only now. */
    struct stretch earlier;
    bool has_earlier;
    bool gpu_overlaps; /* GPU times here add up to more than the wall time */
    bool gpu_isolated; /* so that a call's GPU time takes in its work on the CPU */
    struct wait wait;  /* of the slow frame's thread */
    uint64_t place_on_surface;
    size_t burst;  /* counts from 1; or 0 */
    double weight; /* how bad it is */
    struct finding main;
    /* A lesser cause, or the call in which GPU work was waited for. */
    struct finding second;
};

/* Ready when zeroed; free items when done. */
struct suspects {
    struct suspect *items;
    size_t count;
    size_t capacity;
    uint64_t dropped;
    uint64_t frames; /* that were looked at */
    /* Sums over those that were no hitch. */
    int64_t calm_running_ns;
    int64_t calm_preempted_ns;
    bool failed; /* memory ran out */
};

void suspects_add(struct suspects *suspects, const struct suspect *suspect);
/* Leaves the worst HITCHES_MAX, in the order of their calls. */
void suspects_settle(struct suspects *suspects);

enum cause cause_of_call(const struct trace_signature *signature, const struct scope *scope);
/* A share of this one call, with that time. */
struct share share_of_call(const struct trace_call *call, const struct scope *scope, int64_t ns);

#endif
