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

static struct side_estimate estimate_trimmed(const struct run_values *runs, size_t divisor)
{
    size_t count = runs->count;
    if (count < 2)
        return (struct side_estimate){runs->value[0], NAN, NAN, 0};

    double sorted[VERDICT_MAX_RUNS];
    memcpy(sorted, runs->value, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, by_value);
    size_t trimmed = count / divisor;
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

static struct side_estimate estimate_side(const struct run_values *runs)
{
    return estimate_trimmed(runs, TRIM_DIVISOR);
}

struct log_change log_change_of_middle(const struct run_values *changes)
{
    struct side_estimate middle = estimate_trimmed(changes, 4);
    return (struct log_change){middle.centre, sqrt(middle.centre_variance),
                               middle.degrees_of_freedom};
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

double log_change_margin(const struct log_change *change, double confidence)
{
    if (!(change->error > 0))
        return change->error;
    return change->error * student_critical_value(confidence, change->degrees_of_freedom);
}

static struct log_change against_one_run(const struct side_estimate *many, size_t count)
{
    return (struct log_change){.error = many->spread * sqrt(1 + 1 / (double)count),
                               .degrees_of_freedom = (double)(count - 1)};
}

static struct log_change by_welch(const struct side_estimate *a, const struct side_estimate *b)
{
    double variance = a->centre_variance + b->centre_variance;
    double share = a->centre_variance / variance;
    double degrees_of_freedom = 1 / (share * share / a->degrees_of_freedom +
                                     (1 - share) * (1 - share) / b->degrees_of_freedom);
    /* Two runs a side cannot tell their variances apart, so these are pooled. */
    if (a->degrees_of_freedom == 1 && b->degrees_of_freedom == 1)
        degrees_of_freedom = 2;
    return (struct log_change){.error = sqrt(variance), .degrees_of_freedom = degrees_of_freedom};
}

/* Of the values as they are, whether logarithms or not. */
static struct log_change subtract(const struct run_values sides[SIDE_COUNT],
                                  struct difference *difference)
{
    struct side_estimate base = estimate_side(&sides[SIDE_BASE]);
    struct side_estimate new = estimate_side(&sides[SIDE_NEW]);
    *difference = (struct difference){{base.centre, new.centre}, {base.spread, new.spread}, NAN};
    struct log_change change = {.error = NAN};
    if (sides[SIDE_BASE].count > 1 && sides[SIDE_NEW].count > 1)
        change = by_welch(&base, &new);
    else if (sides[SIDE_BASE].count > 1)
        change = against_one_run(&base, sides[SIDE_BASE].count);
    else if (sides[SIDE_NEW].count > 1)
        change = against_one_run(&new, sides[SIDE_NEW].count);
    change.value = new.centre - base.centre;
    return change;
}

struct difference difference_estimate(const struct run_values sides[SIDE_COUNT], double confidence)
{
    struct difference difference;
    struct log_change change = subtract(sides, &difference);
    difference.margin = log_change_margin(&change, confidence);
    return difference;
}

/* Noise in timings is a factor, not a sum, and logarithms give an interval for the ratio. */
static struct log_change divide(const struct run_values sides[SIDE_COUNT],
                                struct difference *of_logarithms)
{
    struct run_values logs[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        logs[side].count = sides[side].count;
        for (size_t i = 0; i < sides[side].count; i++)
            logs[side].value[i] = log(sides[side].value[i]);
    }
    return subtract(logs, of_logarithms);
}

struct log_change log_change_between(const struct run_values sides[SIDE_COUNT])
{
    struct difference of_logarithms;
    return divide(sides, &of_logarithms);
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

/* A change must also be likely to lie beyond the threshold, and not only beyond 0. */
static bool is_settled(const struct verdict *verdict)
{
    double margin = log_change_margin(&verdict->change, VERDICT_SETTLED_CONFIDENCE);
    double change = verdict->change.value, threshold = verdict->threshold_percent / 100;
    if (verdict->kind == VERDICT_UNCHANGED)
        return expm1(change + margin) < threshold && expm1(change - margin) > -threshold;
    return verdict_is_change(verdict) && fabs(change) > margin &&
           fabs(expm1(change - copysign(margin / 2, change))) >= threshold;
}

void verdict_revise(struct verdict *verdict, enum verdict_basis basis,
                    const struct log_change *change)
{
    double margin = log_change_margin(change, VERDICT_CONFIDENCE_PERCENT / 100.0);
    verdict->basis = basis;
    verdict->change = *change;
    verdict->time[SIDE_NEW] = verdict->time[SIDE_BASE] * exp(change->value);
    verdict->change_percent = 100 * expm1(change->value);
    verdict->low_percent = 100 * expm1(change->value - margin);
    verdict->high_percent = 100 * expm1(change->value + margin);
    verdict->kind = classify(verdict);
    verdict->settled = is_settled(verdict);
}

struct verdict verdict_decide(const struct run_values times[SIDE_COUNT], double threshold_percent)
{
    struct difference of_logarithms;
    struct log_change change = divide(times, &of_logarithms);
    struct verdict verdict = {.time = {exp(of_logarithms.centre[SIDE_BASE])},
                              .threshold_percent = threshold_percent};
    for (int side = 0; side < SIDE_COUNT; side++)
        verdict.noise_percent[side] = 100 * of_logarithms.spread[side];
    verdict_revise(&verdict, BASIS_RUNS, &change);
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
