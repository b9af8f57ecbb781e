/*
 * The passes of a trace, each under a small number. A pass is a debug group within its parent
 * groups or, in a program with none, a run of work on one framebuffer.
 */
#ifndef DUMP_ATTRIBUTION_PASSES_H
#define DUMP_ATTRIBUTION_PASSES_H

#include "state/state.h"

#define PASS_NONE 0U
/* Numbers are below the limit. Groups deeper than the depth count as their parent. */
#define PASS_LIMIT 65536U
#define PASS_MAX_DEPTH 64U

struct passes;

/* What a pass's own calls draw into and with. What is not known is NULL or TRACE_UNMEASURED. */
struct pass_description {
    /* Of the target that has most of its work. */
    int64_t width, height;
    const char *const *formats;
    int64_t targets;                         /* how many of different sizes or formats there are */
    const char *const *programs;             /* the few with most draws */
    const char *target_text, *programs_text; /* the same in short, for people */
};

#define PASS_UNDESCRIBED                                                                           \
    ((struct pass_description){                                                                    \
        .width = TRACE_UNMEASURED, .height = TRACE_UNMEASURED, .targets = TRACE_UNMEASURED})

/* Before the first record: labels will keep their running numbers, as a timeline wants them. */
void passes_keep_numbers(struct passes *passes);

/* These are known as soon as the pass is. The label lasts as long as the tracker. */
const char *passes_label(const struct passes *passes, uint32_t pass);
uint32_t passes_parent(const struct passes *passes, uint32_t pass);
/* 0 for PASS_NONE. */
unsigned passes_depth(const struct passes *passes, uint32_t pass);
/* Whether it stands for all the passes of its parent that did not fit. */
bool passes_is_other(const struct passes *passes, uint32_t pass);

/* The next ones depend on what has been read, so ask at the end. */

/* Merges the passes whose labels differ only in a running number, for passes_settle. */
void passes_fold(struct passes *passes);
/*
 * The pass itself, or the one that it was merged into; but PASS_NONE for a framebuffer's, once the
 * program has shown a debug group.
 */
uint32_t passes_settle(const struct passes *passes, uint32_t pass);
/* For a flat list: the label, or the path of labels if another pass has the same. */
const char *passes_name(struct passes *passes, uint32_t pass);

/* Of a settled pass, as a survey gave it. The description may be NULL, and is not copied. */
struct pass_description passes_description(const struct passes *passes, uint32_t pass);
void passes_describe(struct passes *passes, uint32_t pass,
                     const struct pass_description *description);

/* The rest is for the tracker. */

/* Where one context is among the passes. Ready when zeroed. */
struct pass_stack {
    uint32_t current;
    bool entered; /* a run of the current pass has begun, and no call has been told so */
    uint32_t framebuffer;
    unsigned depth;
    unsigned carried;   /* how many of the groups were open at the last swap */
    uint64_t too_deep;  /* groups open beyond the greatest depth */
    uint64_t frame_tag; /* the number of pushes, in all contexts, before this frame */
    struct {
        uint32_t pass;
        uint64_t frame_tag;
    } groups[PASS_MAX_DEPTH];
};

/* NULL if memory ran out. */
struct passes *passes_create(void);
void passes_destroy(struct passes *passes);

void passes_push(struct passes *passes, struct pass_stack *stack, struct state_text label);
void passes_pop(struct passes *passes, struct pass_stack *stack);
void passes_bind(struct pass_stack *stack, uint32_t framebuffer);
/* At work outside any pass: begins the framebuffer's. */
void passes_begin_work(struct passes *passes, struct pass_stack *stack,
                       const struct state_object *framebuffer);
void passes_end_frame(struct passes *passes, struct pass_stack *stack);
/* No more calls will come in this context, so that what is open was never popped. */
void passes_end_context(struct passes *passes, struct pass_stack *stack);
/* Words for the user if groups were unbalanced; else NULL. */
const char *passes_warning(struct passes *passes);

#endif
