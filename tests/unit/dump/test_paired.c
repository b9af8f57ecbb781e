/* The verdict on paired turns, on a seeded machine that is disturbed on and off. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "compare/paired.h"

#define TRIALS 100
#define ROUNDS 20
#define TURNS 60

static unsigned short seed[3] = {1, 1, 1};

static double gaussian(void)
{
    return sqrt(-2 * log(1 - erand48(seed))) * cos(2 * M_PI * erand48(seed));
}

/* How many times slower the new side is in that turn. */
typedef double slowdown(size_t turn);

static struct verdict trial(slowdown *factor, double disturbed_share, size_t count)
{
    static float times[ROUNDS][SIDE_COUNT][TURNS];
    struct paired_round rounds[ROUNDS];
    for (size_t round = 0; round < count; round++) {
        double layout[SIDE_COUNT] = {1 + 0.01 * gaussian(), 1 + 0.01 * gaussian()};
        bool busy = false;
        for (size_t turn = 0; turn < TURNS; turn++) {
            busy = turn % 15 ? busy : erand48(seed) < disturbed_share;
            for (int side = 0; side < SIDE_COUNT; side++) {
                double work = 4e6 * (double)(1 + turn % 3) * (side ? factor(turn) : 1);
                double noise = 1 + 0.02 * gaussian() - (busy ? log(1 - erand48(seed)) : 0);
                times[round][side][turn] = (float)(work * layout[side] * noise);
            }
        }
        rounds[round] = (struct paired_round){{times[round][SIDE_BASE], times[round][SIDE_NEW]}};
    }
    return paired_decide(rounds, count, TURNS, VERDICT_DEFAULT_THRESHOLD_PERCENT);
}

static void expect(slowdown *factor, double disturbed_share, enum verdict_kind kind, double percent)
{
    int right = 0, covered = 0;
    for (int i = 0; i < TRIALS; i++) {
        struct verdict verdict = trial(factor, disturbed_share, ROUNDS);
        right += verdict.kind == kind;
        covered += verdict.low_percent <= percent && percent <= verdict.high_percent;
    }
    assert_in_range(right, 95, TRIALS);
    assert_in_range(covered, 95, TRIALS);
}

static double alike(size_t turn)
{
    (void)turn;
    return 1;
}

static double a_twentieth_slower(size_t turn)
{
    (void)turn;
    return 1.05;
}

static double slower_in_two_turns(size_t turn)
{
    return turn % 30 == 1 ? 2.5 : 1;
}

static double stalls_at_random(size_t turn)
{
    (void)turn;
    return erand48(seed) < 0.1 ? 3 : 1;
}

static void like_against_like_is_unchanged(void **state)
{
    (void)state;
    expect(alike, 0.5, VERDICT_UNCHANGED, 0);
}

static void a_small_change_is_found_however_few_turns_it_touches(void **state)
{
    (void)state;
    expect(a_twentieth_slower, 0.5, VERDICT_REGRESSION, 5);
    expect(slower_in_two_turns, 0.5, VERDICT_REGRESSION, 5);
}

static void stalls_of_one_side_do_not_pass_for_disturbances(void **state)
{
    (void)state;
    expect(stalls_at_random, 0, VERDICT_REGRESSION, 19.6);
}

static void few_rounds_on_a_busy_machine_find_a_change_and_invent_none(void **state)
{
    (void)state;
    int found = 0, invented = 0;
    for (int i = 0; i < TRIALS; i++) {
        found += trial(a_twentieth_slower, 0.75, 8).kind == VERDICT_REGRESSION;
        struct verdict same = trial(alike, 0.75, 8);
        invented += verdict_is_change(&same);
    }
    assert_in_range(found, 80, TRIALS);
    assert_in_range(invented, 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(like_against_like_is_unchanged),
        cmocka_unit_test(a_small_change_is_found_however_few_turns_it_touches),
        cmocka_unit_test(stalls_of_one_side_do_not_pass_for_disturbances),
        cmocka_unit_test(few_rounds_on_a_busy_machine_find_a_change_and_invent_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
