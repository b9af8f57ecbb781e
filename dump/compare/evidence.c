#include "compare/evidence.h"

#include <math.h>
#include <stdlib.h>

#include "compare/paired.h"

/* Runs that were not played in step are cut into so many stretches, which stand for turns. */
#define STRETCHES 32
#define FEW_ROUNDS 4
#define LEAST_FRAMES_FOR_A_QUARTILE 8

struct pairs {
    const struct run *runs[VERDICT_MAX_RUNS][SIDE_COUNT];
    size_t count;
};

static double figure_of(const struct run *run, size_t offset)
{
    double value;
    memcpy(&value, (const char *)run + offset, sizeof value);
    return value;
}

/* The mean logarithm of the figure over the runs that were made on that run's machine, or NAN. */
static double level_on_machine(const struct run_set *side, const struct run *model, size_t offset)
{
    double sum = 0, count = 0;
    for (const struct run *run = side->runs; run < side->runs + side->count; run++) {
        if (runs_agree(run, model, RUN_CPU)) {
            sum += log(figure_of(run, offset));
            count++;
        }
    }
    return count ? sum / count : NAN;
}

static double machine_level(const struct run_set sides[SIDE_COUNT], const struct run *model,
                            size_t offset)
{
    return (level_on_machine(&sides[SIDE_BASE], model, offset) +
            level_on_machine(&sides[SIDE_NEW], model, offset)) /
           2;
}

static bool share_several_machines(const struct run_set sides[SIDE_COUNT])
{
    bool several = false;
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < sides[side].count; i++) {
            const struct run *run = &sides[side].runs[i];
            if (isnan(machine_level(sides, run, offsetof(struct run, time_ns))))
                return false;
            several |= !runs_agree(run, sides->runs, RUN_CPU);
        }
    }
    return several;
}

/* With several machines, as if each were as fast as the first. */
static void gather(struct run_values values[SIDE_COUNT], const struct run_set sides[SIDE_COUNT],
                   size_t offset, const struct evidence *evidence)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        values[side].count = 0;
        for (size_t i = 0; i < sides[side].count; i++) {
            const struct run *run = &sides[side].runs[i];
            double shift =
                evidence->machines_are_shared
                    ? machine_level(sides, sides->runs, offset) - machine_level(sides, run, offset)
                    : 0;
            run_values_add(&values[side], figure_of(run, offset) * exp(shift));
        }
    }
}

static const struct run *only_run_of_round(const struct run_set *side, const struct run *model)
{
    const struct run *found = NULL;
    for (const struct run *run = side->runs; run < side->runs + side->count; run++) {
        if (!runs_agree(run, model, RUN_ROUND))
            continue;
        if (found)
            return NULL;
        found = run;
    }
    return found;
}

/* None, unless most of the runs have a partner. */
static void find_pairs(struct pairs *pairs, const struct run_set sides[SIDE_COUNT])
{
    pairs->count = 0;
    for (const struct run *run = sides->runs; run < sides->runs + sides->count; run++) {
        const struct run *partner = only_run_of_round(&sides[SIDE_NEW], run);
        if (run->facts[RUN_ROUND][0] && partner && only_run_of_round(sides, run) &&
            memcmp(run->uuid, partner->uuid, sizeof run->uuid) != 0) {
            pairs->runs[pairs->count][SIDE_BASE] = run;
            pairs->runs[pairs->count++][SIDE_NEW] = partner;
        }
    }
    if (4 * pairs->count <= sides[SIDE_BASE].count + sides[SIDE_NEW].count)
        pairs->count = 0;
}

/* The turns of rounds that are merged from several machines may be of different lengths. */
static size_t count_turns(const struct pairs *pairs, bool *in_step, bool *all_alike)
{
    const struct run *first = pairs->runs[0][SIDE_BASE];
    size_t least = SIZE_MAX;
    *in_step = *all_alike = true;
    for (size_t i = 0; i < pairs->count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            const struct run *run = pairs->runs[i][side];
            *in_step &= run->facts[RUN_TURN][0] != '\0';
            *all_alike &= runs_agree(run, first, RUN_TURN) && run->frames == first->frames &&
                          run->part_count == first->part_count;
            least = run->part_count < least ? run->part_count : least;
        }
    }
    *all_alike &= *in_step;
    return !least ? 1 : *all_alike || least < STRETCHES ? least : STRETCHES;
}

/* They add up to the run's time, whatever the number of its frames. */
static void cut_into_turns(float *turn_ns, size_t turns, const struct run *run, double scale)
{
    double total = 0;
    for (size_t turn = 0; turn < turns; turn++) {
        size_t from = turn * run->part_count / turns, to = (turn + 1) * run->part_count / turns;
        double sum = 0;
        for (size_t part = from; part < to; part++)
            sum += run->part_ns[part];
        total += turn_ns[turn] = to > from ? (float)(sum / (double)(to - from)) : 1;
    }
    /* Times a frame are small, and a turn's time must stay well above a nanosecond. */
    for (size_t turn = 0; turn < turns; turn++)
        turn_ns[turn] *= (float)(scale * run->time_ns * (double)turns / total);
}

static bool judge_pairs(struct verdict *paired, bool *in_step, const struct pairs *pairs,
                        const struct run_set sides[SIDE_COUNT], const struct evidence *evidence)
{
    bool all_alike;
    size_t turns = count_turns(pairs, in_step, &all_alike);
    float *times = calloc(pairs->count * SIDE_COUNT, turns * sizeof *times);
    if (!times)
        return false;
    struct paired_round rounds[VERDICT_MAX_RUNS];
    size_t offset = offsetof(struct run, time_ns);
    for (size_t i = 0; i < pairs->count; i++) {
        /* A slower machine is not a disturbed one. */
        double scale = evidence->machines_are_shared
                           ? exp(machine_level(sides, sides->runs, offset) -
                                 machine_level(sides, pairs->runs[i][SIDE_BASE], offset))
                           : 1;
        for (int side = 0; side < SIDE_COUNT; side++) {
            float *turn_ns = times + (i * SIDE_COUNT + (size_t)side) * turns;
            cut_into_turns(turn_ns, turns, pairs->runs[i][side], scale);
            rounds[i].turn_ns[side] = turn_ns;
        }
    }
    *paired = paired_decide(rounds, pairs->count, turns, paired->threshold_percent);
    free(times);
    return true;
}

static double margin_of(const struct verdict *verdict)
{
    return log_change_margin(&verdict->change, VERDICT_CONFIDENCE_PERCENT / 100.0);
}

static void try_pairs(struct verdict *verdict, struct evidence *evidence,
                      const struct run_set sides[SIDE_COUNT])
{
    struct pairs pairs;
    find_pairs(&pairs, sides);
    struct verdict paired = *verdict;
    bool in_step;
    if (!pairs.count || !judge_pairs(&paired, &in_step, &pairs, sides, evidence))
        return;
    if (in_step)
        evidence->frames_a_turn = strtoull(pairs.runs[0][SIDE_BASE]->facts[RUN_TURN], NULL, 10);
    /* Whole runs that merely follow one another need not be more alike than any two. And a few
     * pairs say less of their noise than twice as many runs do. */
    if ((!in_step || pairs.count <= FEW_ROUNDS) && !(margin_of(&paired) < margin_of(verdict)))
        return;
    verdict_revise(verdict, paired.basis, &paired.change);
    evidence->rounds = pairs.count;
}

/* These can prove a change that the means leave open; but not that the slower frames have none. */
static void try_quick_frames(struct verdict *verdict, const struct evidence *evidence,
                             const struct run_set sides[SIDE_COUNT])
{
    for (int side = 0; side < SIDE_COUNT; side++)
        for (size_t i = 0; i < sides[side].count; i++)
            if (sides[side].runs[i].frames < LEAST_FRAMES_FOR_A_QUARTILE ||
                !(sides[side].runs[i].quick_ns > 0))
                return;
    struct run_values quick[SIDE_COUNT];
    gather(quick, sides, offsetof(struct run, quick_ns), evidence);
    struct log_change change = log_change_between(quick);
    struct verdict revised = *verdict;
    verdict_revise(&revised, BASIS_QUICK_FRAMES, &change);
    if (verdict_is_change(&revised) && change.value * verdict->change.value > 0 &&
        change.error < verdict->change.error / 2 &&
        fabs(change.value - verdict->change.value) < margin_of(verdict))
        *verdict = revised;
}

struct verdict evidence_judge(struct evidence *evidence, const struct run_set sides[SIDE_COUNT],
                              double threshold_percent)
{
    *evidence = (struct evidence){.machines_are_shared = share_several_machines(sides)};
    struct run_values times[SIDE_COUNT];
    gather(times, sides, offsetof(struct run, time_ns), evidence);
    struct verdict verdict = verdict_decide(times, threshold_percent);
    try_pairs(&verdict, evidence, sides);
    if (verdict.kind == VERDICT_INCONCLUSIVE && !evidence->frames_a_turn)
        try_quick_frames(&verdict, evidence, sides);
    return verdict;
}
