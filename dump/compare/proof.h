/* What limits a frame and its passes, from the times of altered copies that took turns with it. */
#ifndef DUMP_COMPARE_PROOF_H
#define DUMP_COMPARE_PROOF_H

#include "analysis/limits.h"
#include "cli/experiment.h"
#include "compare/verdict.h"

/* From VARIANT_ONE_PIXEL to VARIANT_NO_CALLS, each keeps the changes of the one before. */
enum variant {
    VARIANT_ORIGINAL,
    VARIANT_NO_WAITS, /* all that follow have this change too */
    VARIANT_NO_TEXTURES,
    VARIANT_ONE_PIXEL,
    VARIANT_FEW_VERTICES,
    VARIANT_ONE_VERTEX,
    VARIANT_NO_COMPUTE,
    VARIANT_NO_UPLOADS,
    VARIANT_NO_CALLS,
    VARIANT_TRIVIAL_SHADERS,
    VARIANT_TRIVIAL_ONE_PIXEL,
    VARIANT_COUNT
};

/* Of the frame, or of one pass. */
struct subject {
    uint32_t pass;                       /* PASS_NONE for the frame */
    struct run_values ns[VARIANT_COUNT]; /* by round; empty for one that would change nothing */
    struct experiment_counts counts;
    int64_t fragments[VARIANT_COUNT]; /* of the variants whose shaders may then draw otherwise */
};

struct saving {
    const char *name;   /* for scripts */
    const char *change; /* for people */
    enum cost tests;
    double ns, margin_ns;
};

struct outcome {
    uint32_t pass;
    struct limit limit;
    double replayed_ns;
    struct experiment_counts counts;
    double setup_ns; /* of tiny primitives, if that is most of what the scissor saves; else 0 */
    struct saving savings[VARIANT_COUNT];
    size_t saving_count;
};

struct proof {
    char renderer[256];
    uint64_t frame_number;
    size_t rounds;
    bool is_other_renderer, flawed;
    bool picture_differs; /* the frame, trimmed and repeated, does not show what it did */
    bool lacks_picture;   /* so that nothing was compared */
    struct outcome frame;
    struct outcome passes[LIMITS_MAX_PASSES]; /* the costliest first */
    size_t pass_count;
};

/* After three rounds or more. */
struct outcome proof_examine(const struct subject *subject);
/* Fills in the outcomes. The first subject is the frame, and the others are its passes. */
void proof_conclude(struct proof *proof, const struct subject *subjects, size_t count,
                    const struct limits_result *recorded);

#endif
