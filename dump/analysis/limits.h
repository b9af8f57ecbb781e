/* What limits the typical frames and their passes, as far as the recording shows. It needs no GL.
 */
#ifndef DUMP_ANALYSIS_LIMITS_H
#define DUMP_ANALYSIS_LIMITS_H

#include "analysis/limits/limit.h"
#include "analysis/limits/typical.h"
#include "attribution/tracker.h"

#define LIMITS_MAX_PASSES 8
/* Of the frame, for a pass to be listed. */
#define LIMITS_LEAST_PASS_SHARE 0.05
/* Any more of a draw's time in the calling thread is the work that it asks for. */
#define LIMITS_DRAW_CALL_NS 10000
/* What a draw of no more vertices than this costs to set up is the draw's cost, and not theirs. */
#define LIMITS_SMALL_DRAW_VERTICES 12
/* So many in a frame would gain from batching, even if each takes far longer than a call. */
#define LIMITS_MANY_DRAWS 100

struct limits_result {
    struct typical typical;
    uint64_t frames; /* that the figures are means of */
    struct limit frame;
    double calls, draws, upload_bytes; /* NAN where only swaps were recorded */
    double swap_ns;
    bool program_sleeps; /* for most of its own time */
    bool is_steady;
    bool keeps_beat; /* steady, at the period of a common display */
    struct {
        uint32_t pass;
        struct limit limit;
    } passes[LIMITS_MAX_PASSES]; /* the costliest first */
    size_t pass_count;
};

struct limits;

/*
 * frames gives the selected frame rows, and is the analysis's own until it finishes. It must be
 * another source than that of the calls. NULL if memory ran out.
 */
struct limits *limits_create(struct source *frames, struct tracker *tracker);
void limits_destroy(struct limits *limits);

/* For each call in order, with its waits. */
void limits_add(struct limits *limits, const struct trace_call *call, const struct scope *scope);
/* After tracker_finish. The result lasts as long as the analysis. */
const struct limits_result *limits_finish(struct limits *limits);

#endif
