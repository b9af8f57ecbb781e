/* What the time of a frame or a pass goes to, and which of those limits it. */
#ifndef DUMP_ANALYSIS_LIMITS_LIMIT_H
#define DUMP_ANALYSIS_LIMITS_LIMIT_H

#include <stdbool.h>

enum cost {
    COST_VERTEX,
    COST_FRAGMENT,
    COST_TEXTURE,
    COST_CALLS,
    COST_UPLOAD,
    COST_SYNC,
    COST_PROGRAM,
    COST_VSYNC,
    /* These are no bounds: where one leads, the bound is unclear. */
    COST_DRAWING, /* the first three, not told apart */
    COST_COMPUTE,
    COST_PRESENT,
    COST_UNKNOWN,
    COST_COUNT
};

extern const char *const cost_names[COST_COUNT];

/* Times are nanoseconds a frame. */
struct limit {
    double ns[COST_COUNT];
    double margin_ns[COST_COUNT]; /* 0 where there is none */
    /* limit_decide fills these in. Texture reads are ranked as part of the fragments' work. */
    double total_ns;
    enum cost first, second;
    bool leads;    /* the first, by enough, if the margins are left aside */
    bool is_clear; /* and it is a bound, beyond the margins */
};

void limit_decide(struct limit *limit);
/* Decides for vsync, which limits a frame however little of it the wait takes. */
void limit_decide_vsync(struct limit *limit);
/* The name of the cost that limits, or "unclear". */
const char *limit_bound(const struct limit *limit);

#endif
