/* The best trace so far, and the steps that try to better it. */
#ifndef DUMP_REDUCE_REDUCTION_H
#define DUMP_REDUCE_REDUCTION_H

#include "reduce/judge.h"
#include "reduce/outline.h"

struct reduction {
    struct judge judge;
    struct run_path base; /* what edits are made of; it changes only when settled */
    uint64_t calls;       /* of the best */
    /* Private. */
    bool has_better;
    uint64_t saved_ns;
};

/* If it is kept, it is the best. */
enum judgement reduction_try(struct reduction *reduction, const struct edit *edit);
/* The same for an edit of another trace, which may be as legal as the user's. It settles too. */
enum judgement reduction_start_from(struct reduction *reduction, const char *trace,
                                    const struct edit *edit, bool is_original);
/*
 * Makes the best the base and the output, at the end of a step that ended so. Returns KEPT if there
 * was a better, and otherwise LOST, unless the step failed or was stopped.
 */
enum judgement reduction_settle(struct reduction *reduction, enum judgement ending);
/* Forgets what was kept since it was settled. False, with the error. */
bool reduction_revert(struct reduction *reduction);
enum judgement reduction_out_of_memory(struct reduction *reduction);

static inline bool judged_to_go_on(enum judgement judgement)
{
    return judgement >= JUDGED_LOST;
}

/* frames.c: finds the first frame that shows the fault, and trims to it. If lost, the error says
 * why. */
enum judgement frames_narrow(struct reduction *reduction);
/* Trims at a later draw, so that what the earlier ones drew becomes plain data. */
enum judgement frames_start_later(struct reduction *reduction);

/* removal.c. What single parts were found needed is remembered from one grain to the next. */
struct needed {
    bool *records;
    size_t count;
};

enum judgement removal_try(struct reduction *reduction, enum grain grain, struct needed *needed,
                           bool singly);
/* passes.c: has a pass draw to the window, in place of those that bring it there. */
enum judgement passes_redirect(struct reduction *reduction);
/* vertices.c, unread.c and images.c: these leave out data. */
enum judgement vertices_narrow(struct reduction *reduction);
enum judgement unread_drop(struct reduction *reduction);
enum judgement images_shrink(struct reduction *reduction);
enum judgement images_flatten(struct reduction *reduction);

/* From first to before end. */
struct interval {
    uint64_t first, end;
};

#endif
