/* The frame and the passes that are open on one track of a timeline. */
#ifndef DUMP_ANALYSIS_NESTING_H
#define DUMP_ANALYSIS_NESTING_H

#include "analysis/timeline.h"

/* Start zeroed, but for the first three. */
struct nesting {
    struct timeline_sink *sink;
    const struct passes *passes;
    uint32_t track;
    int64_t now_ns; /* the end of the latest slice */
    /* Its end is kept back, so that the ends of slices that stop together reach the sink together.
     */
    struct timeline_slice latest;
    bool in_frame;
    uint64_t frame;
    int64_t frame_start_ns;
    unsigned depth;
    struct {
        uint32_t pass;
        int64_t start_ns;
    } open[PASS_MAX_DEPTH + 1];
};

/* A moment that is earlier than the track has come counts as the present. */
void nesting_begin_frame(struct nesting *nesting, uint64_t frame, int64_t start_ns);
/* Ends the passes too; the next frame begins them again. Does nothing outside a frame. */
void nesting_end_frame(struct nesting *nesting, int64_t end_ns);
/* Ends and begins what it takes to be in the pass. With anew, a run of it that is open ends. */
void nesting_enter_pass(struct nesting *nesting, uint32_t pass, bool anew, int64_t start_ns);
/* Sets the slice's times. */
void nesting_add(struct nesting *nesting, struct timeline_slice *slice, int64_t start_ns,
                 int64_t duration_ns);
void nesting_mark(struct nesting *nesting, int64_t ns, const char *text, size_t size);
/* Ends all that is open. */
void nesting_close(struct nesting *nesting, int64_t frame_end_ns);

#endif
