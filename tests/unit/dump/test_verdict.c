/* The verdict's promises, on seeded runs whose noise is correlated from frame to frame. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "compare/verdict.h"

#define TRIALS 1000
#define FRAMES 60
#define RUN_NOISE 0.02
#define FRAME_NOISE 0.02
#define FRAME_CORRELATION 0.8

static unsigned short seed[3];

static int reseed(void **state)
{
    (void)state;
    seed[0] = seed[1] = seed[2] = 1;
    return 0;
}

static double gaussian(void)
{
    double radius = sqrt(-2 * log(1 - erand48(seed)));
    return radius * cos(2 * M_PI * erand48(seed));
}

static double mean_frame_time(double factor)
{
    double level = 16e6 * factor * (1 + RUN_NOISE * gaussian());
    double drift = gaussian();
    double sum = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        drift = FRAME_CORRELATION * drift +
                sqrt(1 - FRAME_CORRELATION * FRAME_CORRELATION) * gaussian();
        sum += level * (1 + FRAME_NOISE * drift);
    }
    return sum / FRAMES;
}

struct tally {
    int verdicts[VERDICT_REGRESSION + 1];
    int covered;
};

static struct tally run_trials(size_t base_runs, size_t new_runs, double change_percent)
{
    struct tally tally = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct run_values times[SIDE_COUNT] = {{.count = base_runs}, {.count = new_runs}};
        for (size_t i = 0; i < base_runs; i++)
            times[SIDE_BASE].value[i] = mean_frame_time(1);
        for (size_t i = 0; i < new_runs; i++)
            times[SIDE_NEW].value[i] = mean_frame_time(1 + change_percent / 100);
        struct verdict verdict = verdict_decide(times, VERDICT_DEFAULT_THRESHOLD_PERCENT);
        tally.verdicts[verdict.kind]++;
        tally.covered +=
            verdict.low_percent <= change_percent && change_percent <= verdict.high_percent;
    }
    return tally;
}

static int alarms(struct tally tally)
{
    return tally.verdicts[VERDICT_REGRESSION] + tally.verdicts[VERDICT_IMPROVEMENT];
}

static void critical_values_match_the_tables(void **state)
{
    (void)state;
    assert_float_equal(student_critical_value(0.99, 1), 63.657, 0.001);
    assert_float_equal(student_critical_value(0.99, 2), 9.925, 0.001);
    assert_float_equal(student_critical_value(0.95, 10), 2.228, 0.001);
    assert_float_equal(student_critical_value(0.99, 120), 2.617, 0.001);
}

static void the_default_runs_raise_under_one_false_alarm_in_a_hundred(void **state)
{
    (void)state;
    assert_in_range(alarms(run_trials(VERDICT_DEFAULT_RUNS, VERDICT_DEFAULT_RUNS, 0)), 0,
                    TRIALS / 100);
}

static void the_default_runs_find_five_percent_nine_times_in_ten(void **state)
{
    (void)state;
    struct tally tally = run_trials(VERDICT_DEFAULT_RUNS, VERDICT_DEFAULT_RUNS, 5);
    assert_in_range(tally.verdicts[VERDICT_REGRESSION], TRIALS * 9 / 10, TRIALS);
    assert_int_equal(tally.verdicts[VERDICT_UNCHANGED], 0);
    assert_in_range(tally.covered, TRIALS * 98 / 100, TRIALS);
}

/* Prints the table in docs/comparing.md. */
static void fewer_runs_cost_power_but_raise_no_more_alarms(void **state)
{
    (void)state;
    static const size_t counts[] = {2, 3, 5, 7, 10};
    int found_before = 0;
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        int false_alarms = alarms(run_trials(counts[i], counts[i], 0));
        int found = run_trials(counts[i], counts[i], 5).verdicts[VERDICT_REGRESSION];
        int found_large = run_trials(counts[i], counts[i], 25).verdicts[VERDICT_REGRESSION];
        print_message("%zu runs, of %d trials: %d false alarms, 5%% found %d, 25%% found %d\n",
                      counts[i], TRIALS, false_alarms, found, found_large);
        assert_in_range(false_alarms, 0, TRIALS / 100);
        assert_true(found > found_before);
        found_before = found;
    }
}

static void one_run_borrows_the_noise_of_the_other_side(void **state)
{
    (void)state;
    assert_in_range(run_trials(8, 1, 0).covered, TRIALS * 98 / 100, TRIALS);
    assert_in_range(run_trials(1, 8, 25).verdicts[VERDICT_REGRESSION], TRIALS * 9 / 10, TRIALS);
}

static void one_run_a_side_is_inconclusive_however_large_the_change(void **state)
{
    (void)state;
    struct run_values times[SIDE_COUNT] = {{{10}, 1}, {{30}, 1}};
    struct verdict verdict = verdict_decide(times, 3);
    assert_int_equal(verdict.kind, VERDICT_INCONCLUSIVE);
    assert_float_equal(verdict.change_percent, 200, 1e-4);
    assert_true(isnan(verdict.low_percent) && isnan(verdict.high_percent));
}

static void the_threshold_parts_unchanged_from_changed(void **state)
{
    (void)state;
    struct run_values times[SIDE_COUNT] = {{{100, 100.1, 99.9}, 3}, {{102, 102.1, 101.9}, 3}};
    assert_int_equal(verdict_decide(times, 3).kind, VERDICT_UNCHANGED);
    assert_int_equal(verdict_decide(times, 2.1).kind, VERDICT_INCONCLUSIVE);
    assert_int_equal(verdict_decide(times, 1).kind, VERDICT_REGRESSION);
    struct run_values swapped[SIDE_COUNT] = {times[SIDE_NEW], times[SIDE_BASE]};
    assert_int_equal(verdict_decide(swapped, 1).kind, VERDICT_IMPROVEMENT);
}

static void one_disturbed_run_in_ten_hides_no_regression(void **state)
{
    (void)state;
    struct run_values times[SIDE_COUNT] = {
        {{100, 101, 99, 100, 300, 101, 99, 100, 101, 99}, 10},
        {{110, 111, 109, 110, 110, 111, 109, 110, 111, 109}, 10},
    };
    struct verdict verdict = verdict_decide(times, 3);
    assert_int_equal(verdict.kind, VERDICT_REGRESSION);
    assert_float_equal(verdict.change_percent, 10, 0.2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(critical_values_match_the_tables),
        cmocka_unit_test_setup(the_default_runs_raise_under_one_false_alarm_in_a_hundred, reseed),
        cmocka_unit_test_setup(the_default_runs_find_five_percent_nine_times_in_ten, reseed),
        cmocka_unit_test_setup(fewer_runs_cost_power_but_raise_no_more_alarms, reseed),
        cmocka_unit_test_setup(one_run_borrows_the_noise_of_the_other_side, reseed),
        cmocka_unit_test(one_run_a_side_is_inconclusive_however_large_the_change),
        cmocka_unit_test(the_threshold_parts_unchanged_from_changed),
        cmocka_unit_test(one_disturbed_run_in_ten_hides_no_regression),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
