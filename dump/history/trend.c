#include "history/trend.h"

#include <math.h>
#include <stdlib.h>

/* No measurement repeats better than this. */
#define LEAST_NOISE 0.0015
/* With fewer points their scatter says too little, and their own errors count too. */
#define POINTS_FOR_SCATTER 8
#define SPIKE_DEVIATIONS 4
#define DEVIATIONS_PER_MEDIAN 1.4826
#define REFINEMENTS 3

/* Of the points before one, weighted. */
struct sums {
    double weight, value, square;
};

struct fit {
    struct trend_point *points;
    size_t count;
    double penalty; /* of a step, in squared deviations */
    double weight[TREND_MAX_POINTS];
    double scratch[TREND_MAX_POINTS];
    struct sums sums[TREND_MAX_POINTS + 1];
    /* For the best division of the points before one: its cost, and where its last part starts. */
    double cost[TREND_MAX_POINTS + 1];
    size_t start[TREND_MAX_POINTS + 1];
};

static int by_value(const void *left, const void *right)
{
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_value);
    return count ? (values[count / 2] + values[(count - 1) / 2]) / 2 : 0;
}

static double rise_at(const struct fit *fit, size_t index)
{
    return fit->points[index + 1].value - fit->points[index].value;
}

static double usual_rise(struct fit *fit)
{
    for (size_t i = 0; i + 1 < fit->count; i++)
        fit->scratch[i] = rise_at(fit, i);
    return median_of(fit->scratch, fit->count - 1);
}

/* From the differences between neighbours, which steps and drift hardly touch. */
static double scatter_of(struct fit *fit)
{
    size_t rises = fit->count - 1, kept = 0;
    for (size_t i = 0; i < rises; i++)
        fit->scratch[i] = fabs(rise_at(fit, i));
    double limit = SPIKE_DEVIATIONS * DEVIATIONS_PER_MEDIAN * median_of(fit->scratch, rises);
    double squares = 0;
    /* Of two or three differences, the median may be the step itself. */
    for (; kept < rises && fit->scratch[kept] <= limit && (rises > 3 || kept + 1 < rises); kept++)
        squares += fit->scratch[kept] * fit->scratch[kept];
    return kept ? sqrt(squares / (double)kept / 2) * (1 + 2 / (double)kept) : 0;
}

static void weigh(struct fit *fit)
{
    size_t known = 0;
    for (size_t i = 0; i < fit->count; i++)
        if (fit->points[i].error > 0)
            fit->scratch[known++] = fit->points[i].error;
    double usual_error = median_of(fit->scratch, known);
    double noise = fmax(LEAST_NOISE, scatter_of(fit));
    if (fit->count < POINTS_FOR_SCATTER)
        noise = known || fit->count > 2 ? fmax(noise, usual_error) : INFINITY;
    else /* Neighbours may agree by luck, or the errors be overstated. */
        noise = fmax(noise, fmin(usual_error, 2 * noise));
    for (size_t i = 0; i < fit->count; i++) {
        struct trend_point *point = &fit->points[i];
        double own = point->error > usual_error ? hypot(noise, point->error - usual_error) : noise;
        double up = i ? rise_at(fit, i - 1) : 0, down = i + 1 < fit->count ? -rise_at(fit, i) : 0;
        point->is_spike = up * down > 0 && fmin(fabs(up), fabs(down)) > SPIKE_DEVIATIONS * noise &&
                          fabs(up - down) < fmin(fabs(up), fabs(down));
        fit->weight[i] = point->is_spike ? 0 : 1 / (own * own);
    }
}

static double misfit(const struct fit *fit, size_t from, size_t to)
{
    const struct sums *a = &fit->sums[from], *b = &fit->sums[to];
    double weight = b->weight - a->weight, value = b->value - a->value;
    return weight > 0 ? b->square - a->square - value * value / weight : 0;
}

/* The best division into level parts once the slope is taken out, by dynamic programming. */
static double divide(struct fit *fit, double slope)
{
    for (size_t i = 0; i < fit->count; i++) {
        double value = fit->points[i].value - fit->points->value - slope * (double)i;
        double weight = fit->weight[i];
        const struct sums *before = &fit->sums[i];
        fit->sums[i + 1] = (struct sums){before->weight + weight, before->value + weight * value,
                                         before->square + weight * value * value};
    }
    for (size_t to = 1; to <= fit->count; to++) {
        fit->cost[to] = misfit(fit, 0, to);
        fit->start[to] = 0;
        for (size_t from = 1; from < to; from++) {
            double cost = fit->cost[from] + fit->penalty + misfit(fit, from, to);
            if (cost < fit->cost[to] && fit->weight[from] > 0) {
                fit->cost[to] = cost;
                fit->start[to] = from;
            }
        }
    }
    return fit->cost[fit->count];
}

/* Least squares, with a level of its own for each part of the latest division. */
static double common_slope(const struct fit *fit)
{
    double covariance = 0, variance = 0;
    for (size_t to = fit->count; to; to = fit->start[to]) {
        double weight = 0, middle = 0;
        for (size_t i = fit->start[to]; i < to; i++) {
            weight += fit->weight[i];
            middle += fit->weight[i] * (double)i;
        }
        for (size_t i = fit->start[to]; weight > 0 && i < to; i++) {
            double offset = (double)i - middle / weight;
            covariance += fit->weight[i] * offset * fit->points[i].value;
            variance += fit->weight[i] * offset * offset;
        }
    }
    return variance > 0 ? covariance / variance : 0;
}

static double choose_slope(struct fit *fit)
{
    double overall = (fit->points[fit->count - 1].value - fit->points->value) / (double)fit->count;
    const double guesses[] = {0, usual_rise(fit), overall};
    /* A slope has no place to be chosen, so it is cheaper than a step. */
    double best = 0, least = divide(fit, 0) - 0.75 * fit->penalty;
    for (size_t guess = 0; guess < sizeof guesses / sizeof *guesses; guess++) {
        double slope = guesses[guess];
        for (int round = 0; round < REFINEMENTS; round++) {
            double cost = divide(fit, slope);
            if (cost < least) {
                least = cost;
                best = slope;
            }
            slope = common_slope(fit);
        }
    }
    return best;
}

bool trend_fit(struct trend_point *points, size_t count, double *slope)
{
    struct fit *fit = calloc(1, sizeof *fit);
    if (!fit)
        return false;
    fit->points = points;
    fit->count = count;
    fit->penalty = 6 + 3 * log((double)count);
    weigh(fit);
    *slope = count > 3 ? choose_slope(fit) : 0;
    divide(fit, *slope);
    for (size_t to = count; to; to = fit->start[to]) {
        const struct sums *a = &fit->sums[fit->start[to]], *b = &fit->sums[to];
        double level = b->weight > a->weight ? (b->value - a->value) / (b->weight - a->weight) : 0;
        for (size_t i = fit->start[to]; i < to; i++) {
            points[i].fitted = points->value + level + *slope * (double)i;
            points[i].starts_step = i && i == fit->start[to];
        }
    }
    free(fit);
    return true;
}
