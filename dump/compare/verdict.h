/*
 * Decides whether two sets of runs differ. A run is one sample, however many frames it has:
 * its frames share a machine state and so say nothing about the noise between runs.
 */
#ifndef DUMP_COMPARE_VERDICT_H
#define DUMP_COMPARE_VERDICT_H

#include <stdbool.h>
#include <stddef.h>

#define VERDICT_CONFIDENCE_PERCENT 99
#define VERDICT_DEFAULT_THRESHOLD_PERCENT 3.0
/* Enough to find a change of 5% under 2% of noise more than 9 times in 10. */
#define VERDICT_DEFAULT_RUNS 10
#define VERDICT_MAX_RUNS 200

enum side {
    SIDE_BASE,
    SIDE_NEW,
    SIDE_COUNT
};

/* One value for each run of a side. */
struct run_values {
    double value[VERDICT_MAX_RUNS];
    size_t count;
};

/* Passes over NAN, as not measured. */
void run_values_add(struct run_values *values, double value);
/* The mean without the highest and the lowest tenth of the runs; NAN if there are none. */
double run_values_centre(const struct run_values *values);

struct difference {
    double centre[SIDE_COUNT];
    double spread[SIDE_COUNT]; /* standard deviations of all the runs; NAN for a single run */
    double margin; /* half the confidence interval of new - base; NAN with one run a side */
};

/* Yuen's test. Neither side may be empty; one of a single run is taken to be as noisy as the other.
 */
struct difference difference_estimate(const struct run_values sides[SIDE_COUNT], double confidence);

/* The t within which, either way, Student's distribution has that share of its mass. */
double student_critical_value(double confidence, double degrees_of_freedom);

enum verdict_kind {
    VERDICT_INCONCLUSIVE,
    VERDICT_UNCHANGED,
    VERDICT_IMPROVEMENT,
    VERDICT_REGRESSION
};

struct verdict {
    enum verdict_kind kind;
    double time[SIDE_COUNT];
    double noise_percent[SIDE_COUNT]; /* between runs; NAN for a single run */
    double change_percent;            /* above 0 is slower */
    double low_percent;               /* both NAN with one run a side */
    double high_percent;
    double threshold_percent;
};

/* The values are times, all above 0. */
struct verdict verdict_decide(const struct run_values times[SIDE_COUNT], double threshold_percent);
const char *verdict_name(enum verdict_kind kind);

#endif
