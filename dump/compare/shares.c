#include "compare/shares.h"

#include <math.h>

/* Of the frame. Less than this is too small to be measured against. */
#define LEAST_YARDSTICK 0.1
/* Passes that fill less of the frame than this are not what it waits for. */
#define LEAST_COVERAGE 0.5
/* If one thing is this much of the rest, it may as well be that one which changed. */
#define DOMINANT 0.75

static double share_of(const struct run_values *part, const struct run_values *wall)
{
    double sum = 0;
    for (size_t i = 0; i < part->count; i++)
        sum += part->value[i] / wall->value[i];
    return sum / (double)part->count;
}

static double share_change(const struct pass_times *pass, const struct frame_shares *shares)
{
    return share_of(&pass->ns[SIDE_NEW], &shares->wall_ns[SIDE_NEW]) -
           share_of(&pass->ns[SIDE_BASE], &shares->wall_ns[SIDE_BASE]);
}

static void total_passes(struct run_values totals[SIDE_COUNT], const struct frame_shares *shares)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        totals[side] = (struct run_values){.count = shares->wall_ns[side].count};
        for (size_t pass = 0; pass < shares->pass_count; pass++)
            for (size_t i = 0; i < totals[side].count; i++)
                totals[side].value[i] += shares->passes[pass].ns[side].value[i];
    }
}

/* The frame as a multiple of the yardstick, which is the whole less the pass. */
static bool measure_against(struct share_finding *finding, double *yardstick_change,
                            const struct frame_shares *shares,
                            const struct run_values whole[SIDE_COUNT])
{
    struct run_values yardstick[SIDE_COUNT], multiples[SIDE_COUNT] = {0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        yardstick[side] = whole[side];
        for (size_t i = 0; i < whole[side].count; i++)
            if (!((yardstick[side].value[i] -= finding->pass->ns[side].value[i]) > 0))
                return false;
    }
    double rest = 1 - share_of(finding->pass->ns, shares->wall_ns);
    double yardstick_share = share_of(yardstick, shares->wall_ns);
    if (yardstick_share < LEAST_YARDSTICK || rest <= 0)
        return false;
    double usual = run_values_centre(&yardstick[SIDE_BASE]);
    for (int side = 0; side < SIDE_COUNT; side++) {
        finding->scale[side].count = 0;
        for (size_t i = 0; i < whole[side].count; i++) {
            double length = yardstick[side].value[i];
            run_values_add(&finding->scale[side], usual / length);
            run_values_add(&multiples[side],
                           rest + yardstick_share * finding->pass->ns[side].value[i] / length);
        }
    }
    finding->change = log_change_between(multiples);
    /* Had the pass kept its speed and all else changed, the frame would have done this. */
    double grown = exp(finding->change.value) - rest;
    *yardstick_change =
        grown > 0 && rest < 1 ? finding->change.value - log(grown / (1 - rest)) : -INFINITY;
    return true;
}

static bool rest_is_one_thing(const struct frame_shares *shares, const struct pass_times *pass,
                              const struct run_values totals[SIDE_COUNT])
{
    double largest = 1 - share_of(totals, shares->wall_ns);
    for (size_t i = 0; i < shares->pass_count; i++)
        if (&shares->passes[i] != pass)
            largest = fmax(largest, share_of(shares->passes[i].ns, shares->wall_ns));
    return largest > DOMINANT * (1 - share_of(pass->ns, shares->wall_ns));
}

static bool examine(struct share_finding *finding, const struct frame_shares *shares,
                    const struct run_values totals[SIDE_COUNT], const struct log_change *wall)
{
    struct share_finding by_passes = *finding;
    double alternative = 0, alternative_by_passes = 0;
    bool measured = measure_against(finding, &alternative, shares, shares->wall_ns);
    if (measure_against(&by_passes, &alternative_by_passes, shares, totals) &&
        (!measured || by_passes.change.error < finding->change.error)) {
        *finding = by_passes;
        alternative = alternative_by_passes;
    } else if (!measured) {
        return false;
    }
    double change = finding->change.value;
    double confidence = VERDICT_CONFIDENCE_PERCENT / 100.0;
    if (!(fabs(change) > log_change_margin(&finding->change, confidence)) ||
        !(fabs(change - wall->value) < log_change_margin(wall, confidence)) ||
        !(finding->change.error < wall->error / 2))
        return false;
    double seen = (wall->value + shares->quickest_change) / 2;
    return !rest_is_one_thing(shares, finding->pass, totals) ||
           fabs(seen - change) < fabs(seen - alternative);
}

bool shares_find(struct share_finding *finding, const struct frame_shares *shares,
                 const struct log_change *wall)
{
    struct run_values totals[SIDE_COUNT];
    total_passes(totals, shares);
    if (fmax(share_of(&totals[SIDE_BASE], &shares->wall_ns[SIDE_BASE]),
             share_of(&totals[SIDE_NEW], &shares->wall_ns[SIDE_NEW])) < LEAST_COVERAGE)
        return false;
    /* What one pass gains, the others lose between them: so the one that changed moves most. */
    double most = 0;
    for (size_t i = 0; i < shares->pass_count; i++)
        most = fmax(most, fabs(share_change(&shares->passes[i], shares)));
    for (size_t i = 0; i < shares->pass_count; i++) {
        const struct pass_times *pass = finding->pass = &shares->passes[i];
        double needed = rest_is_one_thing(shares, pass, totals) ? most / 2 : most;
        if (most > 0 && fabs(share_change(pass, shares)) >= needed &&
            examine(finding, shares, totals, wall))
            return true;
    }
    return false;
}
