/*
 * Other work on the machine only ever adds time. So the further a pair of turns lies above the
 * quickest pair that did the same work, the more noise its ratio can hold, and the less it weighs.
 * The weight looks at the product of the two times, and so favours neither side. Each turn is
 * averaged over the rounds before the turns are summed, so a change to a few frames counts in full.
 */
#include "compare/paired.h"

#include <math.h>
#include <stdlib.h>

/* Pairs that are this near the quickest, in logarithms, weigh about alike. */
#define LEAST_EXCESS 0.03
#define SHARP_EXCESS 0.1
#define LEAST_ROUNDS_TO_TRIM 10
#define EXCESS_CLASSES 256
#define EXCESS_STEP 0.01
/* A pair whose ratio lies further than this from the typical one, in logarithms, pulls no more. */
#define TYPICAL_REACH 0.05
#define TYPICAL_EXCESS 0.3
#define TYPICAL_STEPS 16
#define LEAST_TYPICAL_TURNS 8

struct data {
    const struct paired_round *rounds;
    size_t count;
    size_t turns;
};

/* One turn, in every round. */
struct turn {
    double log_ns[SIDE_COUNT][VERDICT_MAX_RUNS];
    double excess[VERDICT_MAX_RUNS];
    double weight[VERDICT_MAX_RUNS]; /* they add up to 1 */
    double centre[SIDE_COUNT];
};

static void read_turn(struct turn *turn, const struct data *data, size_t index)
{
    double least = INFINITY;
    for (size_t i = 0; i < data->count; i++) {
        turn->excess[i] = 0;
        for (int side = 0; side < SIDE_COUNT; side++) {
            turn->log_ns[side][i] = logf(fmaxf(1, data->rounds[i].turn_ns[side][index]));
            turn->excess[i] += turn->log_ns[side][i];
        }
        least = fmin(least, turn->excess[i]);
    }
    for (size_t i = 0; i < data->count; i++)
        turn->excess[i] -= least;
}

/* Where no pair is undisturbed, the quickest is mere luck, and must not decide alone. */
static double usual_excess(const struct data *data)
{
    size_t counts[EXCESS_CLASSES] = {0};
    struct turn turn;
    for (size_t index = 0; index < data->turns; index++) {
        read_turn(&turn, data, index);
        for (size_t i = 0; i < data->count; i++)
            counts[(size_t)fmin(turn.excess[i] / EXCESS_STEP, EXCESS_CLASSES - 1)]++;
    }
    /* The lower quartile, past the quickest pairs themselves. */
    size_t wanted = data->turns + data->turns * (data->count - 1) / 4;
    size_t class = 0;
    for (size_t below = counts[0]; below < wanted; below += counts[class])
        class ++;
    return fmax(LEAST_EXCESS, (double)(class + 1) * EXCESS_STEP);
}

static void weigh_turn(struct turn *turn, size_t count, double usual)
{
    double total = 0;
    for (size_t i = 0; i < count; i++)
        total += turn->weight[i] = 1 / (usual * usual + turn->excess[i] * turn->excess[i]);
    turn->centre[SIDE_BASE] = turn->centre[SIDE_NEW] = 0;
    for (size_t i = 0; i < count; i++) {
        turn->weight[i] /= total;
        for (int side = 0; side < SIDE_COUNT; side++)
            turn->centre[side] += turn->weight[i] * turn->log_ns[side][i];
    }
}

/*
 * The error is that of clustered samples. A pair that weighs much lies near the centre that it has
 * made; a leverage power of 1/2 corrects for that if the weights are right (Bell and McCaffrey),
 * and one of 1 whatever they are (the jackknife).
 */
static struct log_change weighted_change(const struct data *data, double usual,
                                         double leverage_power, struct run_values *by_round)
{
    double sums[SIDE_COUNT] = {0}, size = 0;
    double pull[VERDICT_MAX_RUNS] = {0}, say[VERDICT_MAX_RUNS] = {0};
    struct turn turn;
    for (size_t index = 0; index < data->turns; index++) {
        read_turn(&turn, data, index);
        weigh_turn(&turn, data->count, usual);
        double base = exp(turn.centre[SIDE_BASE]), new = exp(turn.centre[SIDE_NEW]);
        double length = (base + new) / 2;
        sums[SIDE_BASE] += base;
        sums[SIDE_NEW] += new;
        size += length;
        for (size_t i = 0; i < data->count; i++) {
            double residual = turn.log_ns[SIDE_NEW][i] - turn.log_ns[SIDE_BASE][i] -
                              (turn.centre[SIDE_NEW] - turn.centre[SIDE_BASE]);
            pull[i] += length * turn.weight[i] * residual / pow(1 - turn.weight[i], leverage_power);
            say[i] += length * turn.weight[i];
        }
    }
    double change = log(sums[SIDE_NEW] / sums[SIDE_BASE]), variance = 0, concentration = 0;
    for (size_t i = 0; i < data->count; i++) {
        if (by_round)
            run_values_add(by_round, change + pull[i] / say[i]);
        variance += pull[i] * pull[i] / (size * size);
        concentration += say[i] * say[i] / (size * size);
    }
    return (struct log_change){change, sqrt(variance), fmax(1, 1 / concentration - 1)};
}

static struct log_change narrower(struct log_change a, struct log_change b)
{
    return log_change_margin(&b, VERDICT_SETTLED_CONFIDENCE) <
                   log_change_margin(&a, VERDICT_SETTLED_CONFIDENCE)
               ? b
               : a;
}

static struct log_change best_weighted_change(const struct data *data)
{
    double usual = usual_excess(data);
    struct run_values by_round = {0};
    struct log_change best = weighted_change(data, usual, 0.5, &by_round);
    /* On a machine that is nearly always busy, the few undisturbed pairs may tell more than all. */
    if (usual > 2 * SHARP_EXCESS)
        best = narrower(best, weighted_change(data, SHARP_EXCESS, 1, NULL));
    /* Now and then one replayer's threads lie badly on the cores for a whole round. */
    if (data->count >= LEAST_ROUNDS_TO_TRIM)
        best = narrower(best, log_change_of_middle(&by_round));
    return best;
}

/* How each round pulls at an estimate, and how fast that pull gives way as the estimate moves. */
struct pulls {
    double pull[VERDICT_MAX_RUNS], give[VERDICT_MAX_RUNS];
    double total_pull, total_give, total_weight;
};

static struct pulls pull_at(const struct data *data, double change)
{
    struct pulls pulls = {0};
    struct turn turn;
    for (size_t index = 0; index < data->turns; index++) {
        read_turn(&turn, data, index);
        double length =
            exp((turn.log_ns[SIDE_BASE][0] + turn.log_ns[SIDE_NEW][0] - turn.excess[0]) / 2);
        for (size_t i = 0; i < data->count; i++) {
            double residual = turn.log_ns[SIDE_NEW][i] - turn.log_ns[SIDE_BASE][i] - change;
            double distance = 1 + residual * residual / (TYPICAL_REACH * TYPICAL_REACH);
            double weight = length / sqrt(distance) /
                            (TYPICAL_EXCESS * TYPICAL_EXCESS + turn.excess[i] * turn.excess[i]);
            pulls.pull[i] += weight * residual;
            pulls.give[i] += weight / distance;
            pulls.total_pull += weight * residual;
            pulls.total_give += weight / distance;
            pulls.total_weight += weight;
        }
    }
    return pulls;
}

/* One ratio for all turns, by the pseudo-Huber loss; its error is from leaving out each round. */
static struct log_change typical_change(const struct data *data, double change)
{
    struct pulls pulls = pull_at(data, change);
    for (int step = 0; step < TYPICAL_STEPS; step++) {
        change += pulls.total_pull / pulls.total_weight;
        pulls = pull_at(data, change);
    }
    double variance = 0, count = (double)data->count;
    for (size_t i = 0; i < data->count; i++)
        variance += pow(pulls.pull[i] / (pulls.total_give - pulls.give[i]), 2);
    return (struct log_change){change, sqrt(variance * (count - 1) / count), count - 1};
}

/*
 * With few rounds, some turns have no undisturbed pair, and their noise enters the sum in full.
 * What most turns share can then prove a change; but not that the other turns have none.
 */
static void try_typical_turn(struct verdict *verdict, const struct data *data)
{
    struct log_change typical = typical_change(data, verdict->change.value);
    struct verdict revised = *verdict;
    verdict_revise(&revised, BASIS_TYPICAL_TURN, &typical);
    if (verdict_is_change(&revised) && verdict->change.value / typical.value > 0.5 &&
        fabs(typical.value - verdict->change.value) < 2 * verdict->change.error)
        *verdict = revised;
}

static void total_rounds(const struct data *data, struct run_values totals[SIDE_COUNT])
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        totals[side].count = 0;
        for (size_t i = 0; i < data->count; i++) {
            double sum = 0;
            for (size_t index = 0; index < data->turns; index++)
                sum += data->rounds[i].turn_ns[side][index];
            run_values_add(&totals[side], sum);
        }
    }
}

static struct log_change plain_change(const struct run_values totals[SIDE_COUNT])
{
    double count = (double)totals->count, sum = 0, squares = 0;
    for (size_t i = 0; i < totals->count; i++) {
        double change = log(totals[SIDE_NEW].value[i] / totals[SIDE_BASE].value[i]);
        sum += change;
        squares += change * change;
    }
    double variance = count > 1 ? fmax(0, squares - sum * sum / count) / (count - 1) : NAN;
    return (struct log_change){sum / count, sqrt(variance / count), count - 1};
}

struct verdict paired_decide(const struct paired_round *rounds, size_t count, size_t turns,
                             double threshold_percent)
{
    const struct data data = {rounds, count, turns};
    struct run_values totals[SIDE_COUNT];
    total_rounds(&data, totals);
    struct verdict verdict = verdict_decide(totals, threshold_percent);
    struct log_change plain = plain_change(totals);
    struct log_change weighted = count > 1 ? best_weighted_change(&data) : plain;
    /* A stall of the driver's own that strikes at random looks like a disturbance, and weighs
     * little. The rounds' plain totals hold it, so they decide when they clearly disagree. */
    bool disagree =
        fabs(plain.value - weighted.value) > log_change_margin(&plain, VERDICT_SETTLED_CONFIDENCE);
    verdict_revise(&verdict, disagree ? BASIS_ROUNDS : BASIS_TURNS, disagree ? &plain : &weighted);
    if (verdict.kind == VERDICT_INCONCLUSIVE && !disagree && count > 2 &&
        turns >= LEAST_TYPICAL_TURNS)
        try_typical_turn(&verdict, &data);
    return verdict;
}
