#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "timer/clock.h"

#define SECOND INT64_C(1000000000)
#define BITS(count) ((UINT64_C(1) << (count)) - 1)

static void an_offset_is_taken_off(void **state)
{
    (void)state;
    struct timer_clock clock = {.mask = UINT64_MAX};
    timer_clock_set(&clock, 777 * SECOND, 5 * SECOND);
    assert_int_equal(timer_clock_convert(&clock, 777 * SECOND - 300, 5 * SECOND), 5 * SECOND - 300);
    assert_int_equal(timer_clock_convert(&clock, 778 * SECOND, 5 * SECOND), 6 * SECOND);
}

static void drift_is_learnt_from_two_readings(void **state)
{
    (void)state;
    struct timer_clock clock = {.mask = UINT64_MAX};
    timer_clock_set(&clock, 0, SECOND);
    timer_clock_set(&clock, SECOND + SECOND / 100, 2 * SECOND);
    int64_t converted = timer_clock_convert(&clock, 2 * (SECOND + SECOND / 100), 3 * SECOND);
    assert_in_range(converted, 3 * SECOND - 1, 3 * SECOND + 1);
}

static void a_jump_is_not_taken_for_drift(void **state)
{
    (void)state;
    struct timer_clock clock = {.mask = UINT64_MAX};
    timer_clock_set(&clock, 50 * SECOND, SECOND);
    timer_clock_set(&clock, 0, 2 * SECOND);
    assert_int_equal(timer_clock_convert(&clock, SECOND, 3 * SECOND), 3 * SECOND);
}

static void a_stamp_from_before_a_wrap_stays_before_it(void **state)
{
    (void)state;
    struct timer_clock clock = {.mask = BITS(36)};
    timer_clock_set(&clock, 100, 9 * SECOND);
    assert_int_equal(timer_clock_convert(&clock, BITS(36) - 99, 9 * SECOND), 9 * SECOND - 200);
}

static void whole_wraps_are_counted_by_the_cpu_clock(void **state)
{
    (void)state;
    struct timer_clock clock = {.mask = BITS(32)};
    timer_clock_set(&clock, 0, SECOND);
    timer_clock_set(&clock, (20 * SECOND) & BITS(32), 21 * SECOND);
    assert_int_equal(timer_clock_convert(&clock, (50 * SECOND) & BITS(32), 50 * SECOND),
                     51 * SECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_offset_is_taken_off),
        cmocka_unit_test(drift_is_learnt_from_two_readings),
        cmocka_unit_test(a_jump_is_not_taken_for_drift),
        cmocka_unit_test(a_stamp_from_before_a_wrap_stays_before_it),
        cmocka_unit_test(whole_wraps_are_counted_by_the_cpu_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
