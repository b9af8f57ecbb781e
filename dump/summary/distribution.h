/*
 * Percentiles of values that are not negative, in bounded memory: exact up to a limit on their
 * number, and from then on within 0.4%. The count, sum, minimum and maximum are always exact.
 */
#ifndef DUMP_SUMMARY_DISTRIBUTION_H
#define DUMP_SUMMARY_DISTRIBUTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Ready when zeroed. */
struct distribution {
    uint64_t count;
    int64_t sum;
    int64_t min;
    int64_t max;
    size_t exact_limit; /* may be set before the first value; 0 means 256 */
    /* Private. */
    int64_t *values; /* those that are not yet in buckets */
    size_t held, capacity;
    bool sorted;
    uint64_t **octaves;
};

/* Passes over a negative value, as not measured. False if memory ran out. */
bool distribution_add(struct distribution *distribution, int64_t value);
/* Adds the values of another, which keeps them. False if memory ran out. */
bool distribution_merge(struct distribution *distribution, const struct distribution *other);
/* Leaves it empty and ready. */
void distribution_free(struct distribution *distribution);
bool distribution_is_exact(const struct distribution *distribution);

/* These three give TRACE_UNMEASURED if it is empty. */
int64_t distribution_mean(const struct distribution *distribution);
/* By nearest rank: the least value that percent of them do not exceed. */
int64_t distribution_percentile(struct distribution *distribution, double percent);
/* The mean of the highest percent of the values, and of at least one. */
int64_t distribution_tail_mean(struct distribution *distribution, double percent);

/* Gives the values in rising order, each with a number of times that it came. */
typedef void distribution_visitor(void *context, int64_t value, uint64_t count);
void distribution_visit(struct distribution *distribution, distribution_visitor *visit,
                        void *context);

#endif
