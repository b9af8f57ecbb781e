#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <stdlib.h>

#include "summary/distribution.h"
#include "trace/timing.h"

#define VALUES 5000

static void test_nothing_measured_gives_no_figure(void **state)
{
    (void)state;
    struct distribution distribution = {0};
    assert_true(distribution_add(&distribution, TRACE_UNMEASURED));
    assert_int_equal(distribution_mean(&distribution), TRACE_UNMEASURED);
    assert_int_equal(distribution_percentile(&distribution, 50), TRACE_UNMEASURED);
    assert_int_equal(distribution_tail_mean(&distribution, 1), TRACE_UNMEASURED);
}

static void test_percentiles_go_by_nearest_rank(void **state)
{
    (void)state;
    struct distribution distribution = {.exact_limit = 1000};
    for (int64_t i = 0; i < 1000; i++)
        assert_true(distribution_add(&distribution, (i * 7 % 1000 + 1) * 1001));
    assert_true(distribution_is_exact(&distribution));
    assert_int_equal(distribution_percentile(&distribution, 0), 1001);
    assert_int_equal(distribution_percentile(&distribution, 50), 500 * 1001);
    assert_int_equal(distribution_percentile(&distribution, 99.9), 999 * 1001);
    assert_int_equal(distribution_percentile(&distribution, 100), 1000 * 1001);
    assert_int_equal(distribution_tail_mean(&distribution, 0.3), 999 * 1001);
    distribution_free(&distribution);
}

static void test_merged_histograms_stay_within_their_bound(void **state)
{
    (void)state;
    struct distribution exact = {.exact_limit = VALUES};
    struct distribution parts[3] = {0};
    unsigned seed = 1;
    for (int i = 0; i < VALUES; i++) {
        int64_t value = (int64_t)exp2(rand_r(&seed) / (double)RAND_MAX * 50);
        assert_true(distribution_add(&exact, value));
        assert_true(distribution_add(&parts[i < 10 ? 0 : i < 20 ? 1 : 2], value));
    }
    assert_true(distribution_merge(&parts[0], &parts[1]));
    assert_true(distribution_merge(&parts[0], &parts[2]));
    assert_false(distribution_is_exact(&parts[0]));
    assert_int_equal(parts[0].sum, exact.sum);
    assert_int_equal(parts[0].min, exact.min);
    assert_int_equal(parts[0].max, exact.max);
    for (int percent = 0; percent <= 100; percent++) {
        int64_t truth = distribution_percentile(&exact, percent);
        assert_in_range(distribution_percentile(&parts[0], percent), truth - truth / 250,
                        truth + truth / 250);
    }
    distribution_free(&exact);
    for (int i = 0; i < 3; i++)
        distribution_free(&parts[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_measured_gives_no_figure),
        cmocka_unit_test(test_percentiles_go_by_nearest_rank),
        cmocka_unit_test(test_merged_histograms_stay_within_their_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
