/* Of all that is offered, keeps the few things of each kind whose time changed most. */
#ifndef DUMP_COMPARE_CULPRITS_H
#define DUMP_COMPARE_CULPRITS_H

#include <stdint.h>

#include "compare/known_passes.h"
#include "compare/verdict.h"

#define CULPRITS_OF_A_KIND 5

/* Each kind divides the same time in its own way, so kinds do not add up. */
enum culprit_kind {
    CULPRIT_PASS,
    CULPRIT_PROGRAM,
    CULPRIT_FUNCTION,
    CULPRIT_OUTSIDE, /* time between the calls */
    CULPRIT_CALL,
    CULPRIT_KIND_COUNT
};

struct suspect {
    enum culprit_kind kind;
    const char *name;
    /* Of a single call. */
    uint64_t call;
    uint64_t frame;
    double periods;
    /* A frame, or of the single call. A side may be empty. */
    struct run_values cpu_ns[SIDE_COUNT];
    struct run_values gpu_ns[SIDE_COUNT];
};

/* What is not known is NAN, or negative for an integer. */
struct culprit {
    const char *kind;
    char *name;
    int64_t call;
    int64_t frame;
    const char *clock; /* cpu or gpu: the one that changed more, which the next figures are of */
    int64_t base_ns;
    int64_t new_ns;
    double change_ns;
    int64_t margin_ns;
    double share_percent; /* of the change in wall time */
    double cpu_change_ns;
    double gpu_change_ns;
    const char *evidence; /* "proven" if it and the whole are beyond their noise, else "lead" */
    struct pass_description pass;
};

struct culprits {
    /* Once finished: by kind, and within each the largest part of the change first. */
    struct culprit rows[CULPRIT_KIND_COUNT * CULPRITS_OF_A_KIND];
    size_t count;
    size_t call_count; /* single calls, which come last */
    /* Passes, programs and functions that changed by enough to matter, but within their noise. */
    struct culprit leads[CULPRITS_OF_A_KIND];
    size_t lead_count;
    /* To be filled before the passes are offered. */
    struct known_passes passes;
    /* Private. */
    const struct verdict *verdict;
    struct culprit kept[CULPRIT_KIND_COUNT][CULPRITS_OF_A_KIND];
};

void culprits_start(struct culprits *culprits, const struct verdict *verdict);
/* A change of that kind must be larger than this to be kept now. */
double culprits_bar_ns(const struct culprits *culprits, enum culprit_kind kind);
/* False if memory ran out. */
bool culprits_offer(struct culprits *culprits, const struct suspect *suspect);
void culprits_finish(struct culprits *culprits);
/* A zeroed one may be freed too. */
void culprits_free(struct culprits *culprits);

#endif
