/* Explains a noisy series by as few steps as will do, and one slope. */
#ifndef DUMP_HISTORY_TREND_H
#define DUMP_HISTORY_TREND_H

#include <stdbool.h>
#include <stddef.h>

/* The search takes time with the square of this. */
#define TREND_MAX_POINTS 2000

struct trend_point {
    /* Set these. The value is the logarithm of a time; its standard error may be NAN. */
    double value;
    double error;
    /* The fit. */
    double fitted;
    bool starts_step;
    bool is_spike; /* far from both its neighbours, and left out */
};

/* Fits 1 to TREND_MAX_POINTS. Gives the slope from one point to the next; false without memory. */
bool trend_fit(struct trend_point *points, size_t count, double *slope);

#endif
