/*
 * A GL, GLX and EGL driver that draws nothing and whose GPU does as it is told. The variable
 * FAKE_GL holds KEY=VALUE words for the fields below; a context reads it when it is made.
 *
 * A draw takes vertex_ns for each vertex, a dispatch for each group, and a clear or blit clear_ns.
 * A blit first waits for the GPU. The GPU starts on a frame with its
 * first command and is then never idle, so every duration is exact. A swap, glFinish and the
 * reading of a result sleep until the GPU is done, so that its times are possible ones.
 */
#ifndef FAKE_DRIVER_SCRIPT_H
#define FAKE_DRIVER_SCRIPT_H

#include <stdint.h>

struct script {
    int64_t version;      /* of desktop GL: 46 for 4.6, the default; GLES is 3.0 */
    int64_t timers;       /* 0: no timer extension; 1: EXT_timer_query alone; 2, the default: all */
    int64_t elapsed_bits; /* 64 */
    int64_t stamp_bits;   /* 64 */
    int64_t vertex_ns;    /* 1000 */
    int64_t clear_ns;     /* 500 */
    int64_t offset_ns;    /* of the GPU's clock from CLOCK_MONOTONIC */
    int64_t wrap_in_ns;   /* if set, the offset is such that the clock wraps this soon */
    int64_t drift_ppm;    /* how much faster the GPU's clock runs */
    int64_t late;         /* the swaps or finishes after its own that a result takes to come */
    int64_t disjoint_at;  /* the draw, counted from 1, that sets GL_GPU_DISJOINT_EXT */
    int64_t garbage_at;   /* the draw after which the clock is an hour ahead for one query */
    int64_t tiled;        /* 1: a query without a flush inside it shows a twentieth of its work */
    int64_t flush_ns;     /* GPU time that each flush costs */
    int64_t idles;        /* 1: the GPU stands idle when it has run out of work */
    int64_t rival_ns;     /* another program's GPU work, before each frame */
    int64_t polls_block;  /* 1: a poll waits for the result, as on panfrost */
    int64_t compute_late; /* 1: a dispatch runs at the next flush, as on iris */
    int64_t vsync_ns;     /* how long each swap waits for the display */
    int64_t vsync_late;   /* 1: the next draw or clear of the window waits instead, as under DRI3 */
    int64_t thread_ns;    /* if set, a thread as Mesa's takes this long over each draw */
    int64_t link_ns;      /* CPU time that linking takes */
    int64_t report;       /* 1: each context prints its struct fake_counts when the process ends */
    char renderer[64];    /* fake */
    char crash_in[64];    /* a function that raises SIGSEGV */
    char hang_in[64];     /* a function that prints "hanging" and never returns */
};

void script_read(struct script *script);

#endif
