/* Arithmetic on figures that may be TRACE_UNMEASURED. */
#ifndef DUMP_SUMMARY_MEASURED_H
#define DUMP_SUMMARY_MEASURED_H

#include <math.h>

#include "trace/timing.h"

/* A sum starts as TRACE_UNMEASURED, and stays so until a measured value comes. It saturates. */
static inline void measured_add(int64_t *sum, int64_t value)
{
    if (value >= 0 && __builtin_add_overflow(*sum < 0 ? 0 : *sum, value, sum))
        *sum = INT64_MAX;
}

static inline int64_t measured_sum(int64_t first, int64_t second)
{
    measured_add(&first, second);
    return first;
}

static inline void measured_max(int64_t *most, int64_t value)
{
    if (value > *most)
        *most = value;
}

static inline int64_t measured_or_zero(int64_t value)
{
    return value < 0 ? 0 : value;
}

/* NAN unless both are measured and the whole is more than nothing. */
static inline double measured_percent(int64_t part, int64_t whole)
{
    return part >= 0 && whole > 0 ? 100.0 * (double)part / (double)whole : NAN;
}

#endif
