/*
 * Decides whether two sets of runs differ. A run is one sample, however many frames it has:
 * its frames share a machine state and so say nothing about the noise between runs.
 */
#ifndef DUMP_COMPARE_VERDICT_H
#define DUMP_COMPARE_VERDICT_H

#include <stdbool.h>
#include <stddef.h>

#define VERDICT_CONFIDENCE_PERCENT 99
/* Looking after each round gives chance many tries, so stopping early takes more. */
#define VERDICT_SETTLED_CONFIDENCE 0.999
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

/* The logarithm of a ratio of times, new to base. */
struct log_change {
    double value;
    double error; /* the standard error; NAN if it is not known */
    double degrees_of_freedom;
};

/* Half the confidence interval, or NAN. */
double log_change_margin(const struct log_change *change, double confidence);
/* From one such logarithm for each round, without the highest and the lowest quarter. */
struct log_change log_change_of_middle(const struct run_values *changes);
/* Yuen's test on the logarithms. The values are all above 0, and neither side is empty. */
struct log_change log_change_between(const struct run_values sides[SIDE_COUNT]);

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

/* What the change and its interval come from. */
enum verdict_basis {
    BASIS_RUNS,         /* each run's mean */
    BASIS_TURNS,        /* pairs of turns, by how undisturbed they were */
    BASIS_ROUNDS,       /* the ratio of the means in each round */
    BASIS_TYPICAL_TURN, /* the ratio that most pairs of turns share */
    BASIS_QUICK_FRAMES, /* each run's lower quartile */
    BASIS_SHARE         /* one pass's time against the rest of its frame */
};

struct verdict {
    enum verdict_kind kind;
    enum verdict_basis basis;
    struct log_change change;
    bool settled; /* so clear that more runs would hardly alter it */
    double time[SIDE_COUNT];
    double noise_percent[SIDE_COUNT]; /* between runs; NAN for a single run */
    double change_percent;            /* above 0 is slower */
    double low_percent;               /* both NAN with one run a side */
    double high_percent;
    double threshold_percent;
};

/* The values are times, all above 0. */
struct verdict verdict_decide(const struct run_values times[SIDE_COUNT], double threshold_percent);
/* Takes the change from better evidence. The base's time stays, and the new one follows from it. */
void verdict_revise(struct verdict *verdict, enum verdict_basis basis,
                    const struct log_change *change);
const char *verdict_name(enum verdict_kind kind);

static inline bool verdict_is_change(const struct verdict *verdict)
{
    return verdict->kind == VERDICT_REGRESSION || verdict->kind == VERDICT_IMPROVEMENT;
}

#endif
