#include "compare/verdict.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* One run in this many is set aside at each end, so that a disturbed run hides no change. */
#define TRIM_DIVISOR 10
#define SIMPSON_STEPS 128
#define BISECTION_STEPS 32

struct side_estimate {
    double centre;
    double spread;
    double centre_variance;
    double degrees_of_freedom;
};

/* With t = sqrt(df) tan(angle), the density is a power of cos(angle) over a finite range. */
static double student_mass_within(double angle, double degrees_of_freedom)
{
    double step = angle / SIMPSON_STEPS;
    double sum = 1 + pow(cos(angle), degrees_of_freedom - 1);
    for (int i = 1; i < SIMPSON_STEPS; i++)
        sum += (i % 2 ? 4 : 2) * pow(cos(i * step), degrees_of_freedom - 1);
    double scale = exp(lgamma((degrees_of_freedom + 1) / 2) - lgamma(degrees_of_freedom / 2));
    return M_2_SQRTPI * scale * sum * step / 3;
}

double student_critical_value(double confidence, double degrees_of_freedom)
{
    double low = 0;
    double high = M_PI_2;
    for (int i = 0; i < BISECTION_STEPS; i++) {
        double middle = (low + high) / 2;
        if (student_mass_within(middle, degrees_of_freedom) < confidence)
            low = middle;
        else
            high = middle;
    }
    return sqrt(degrees_of_freedom) * tan(high);
}

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double mean_of(const double *values, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum / (double)count;
}

static double squared_deviations(const double *values, size_t count)
{
    double mean = mean_of(values, count);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (values[i] - mean) * (values[i] - mean);
    return sum;
}

static struct side_estimate estimate_side(const struct run_values *runs)
{
    size_t count = runs->count;
    if (count < 2)
        return (struct side_estimate){runs->value[0], NAN, NAN, 0};

    double sorted[VERDICT_MAX_RUNS];
    memcpy(sorted, runs->value, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, by_value);
    size_t trimmed = count / TRIM_DIVISOR;
    size_t kept = count - 2 * trimmed;
    struct side_estimate side = {
        .centre = mean_of(sorted + trimmed, kept),
        .spread = sqrt(squared_deviations(sorted, count) / (double)(count - 1)),
        .degrees_of_freedom = (double)(kept - 1),
    };
    /* A trimmed mean's variance comes from the sample with its ends pulled in, not cut off. */
    for (size_t i = 0; i < trimmed; i++) {
        sorted[i] = sorted[trimmed];
        sorted[count - 1 - i] = sorted[count - 1 - trimmed];
    }
    side.centre_variance = squared_deviations(sorted, count) / (double)(kept * (kept - 1));
    return side;
}

void run_values_add(struct run_values *values, double value)
{
    if (!isnan(value))
        values->value[values->count++] = value;
}

double run_values_centre(const struct run_values *values)
{
    return values->count ? estimate_side(values).centre : NAN;
}

static double margin_against_one_run(const struct side_estimate *many, size_t count,
                                     double confidence)
{
    double error = many->spread * sqrt(1 + 1 / (double)count);
    return error * student_critical_value(confidence, (double)(count - 1));
}

static double welch_margin(const struct side_estimate *a, const struct side_estimate *b,
                           double confidence)
{
    double variance = a->centre_variance + b->centre_variance;
    if (variance == 0)
        return 0;
    double share = a->centre_variance / variance;
    double degrees_of_freedom = 1 / (share * share / a->degrees_of_freedom +
                                     (1 - share) * (1 - share) / b->degrees_of_freedom);
    /* Two runs a side cannot tell their variances apart, so these are pooled. */
    if (a->degrees_of_freedom == 1 && b->degrees_of_freedom == 1)
        degrees_of_freedom = 2;
    return sqrt(variance) * student_critical_value(confidence, degrees_of_freedom);
}

struct difference difference_estimate(const struct run_values sides[SIDE_COUNT], double confidence)
{
    struct side_estimate base = estimate_side(&sides[SIDE_BASE]);
    struct side_estimate new = estimate_side(&sides[SIDE_NEW]);
    struct difference difference = {{base.centre, new.centre}, {base.spread, new.spread}, NAN};
    if (sides[SIDE_BASE].count > 1 && sides[SIDE_NEW].count > 1)
        difference.margin = welch_margin(&base, &new, confidence);
    else if (sides[SIDE_BASE].count > 1)
        difference.margin = margin_against_one_run(&base, sides[SIDE_BASE].count, confidence);
    else if (sides[SIDE_NEW].count > 1)
        difference.margin = margin_against_one_run(&new, sides[SIDE_NEW].count, confidence);
    return difference;
}

/* An unknown interval fails every test here. */
static enum verdict_kind classify(const struct verdict *verdict)
{
    double threshold = verdict->threshold_percent;
    if (verdict->low_percent > 0 && verdict->change_percent >= threshold)
        return VERDICT_REGRESSION;
    if (verdict->high_percent < 0 && verdict->change_percent <= -threshold)
        return VERDICT_IMPROVEMENT;
    if (verdict->low_percent > -threshold && verdict->high_percent < threshold)
        return VERDICT_UNCHANGED;
    return VERDICT_INCONCLUSIVE;
}

/* Noise in timings is a factor, not a sum, and logarithms give an interval for the ratio. */
struct verdict verdict_decide(const struct run_values times[SIDE_COUNT], double threshold_percent)
{
    struct run_values logs[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        logs[side].count = times[side].count;
        for (size_t i = 0; i < times[side].count; i++)
            logs[side].value[i] = log(times[side].value[i]);
    }
    struct difference difference = difference_estimate(logs, VERDICT_CONFIDENCE_PERCENT / 100.0);
    double change = difference.centre[SIDE_NEW] - difference.centre[SIDE_BASE];
    struct verdict verdict = {
        .change_percent = 100 * expm1(change),
        .low_percent = 100 * expm1(change - difference.margin),
        .high_percent = 100 * expm1(change + difference.margin),
        .threshold_percent = threshold_percent,
    };
    for (int side = 0; side < SIDE_COUNT; side++) {
        verdict.time[side] = exp(difference.centre[side]);
        verdict.noise_percent[side] = 100 * difference.spread[side];
    }
    verdict.kind = classify(&verdict);
    return verdict;
}

const char *verdict_name(enum verdict_kind kind)
{
    static const char *const names[] = {
        [VERDICT_INCONCLUSIVE] = "inconclusive",
        [VERDICT_UNCHANGED] = "unchanged",
        [VERDICT_IMPROVEMENT] = "improvement",
        [VERDICT_REGRESSION] = "regression",
    };
    return names[kind];
}
