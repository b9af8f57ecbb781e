#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/ranges.h"

static void test_malformed_ranges_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "", "-3", "1,", ",1", "1--2", "2-1", "1-2-3", "a", " 1", "1.5", "18446744073709551616"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        struct cli_ranges ranges = {0};
        struct trace_error error;
        assert_false(cli_ranges_parse(&ranges, texts[i], &error));
        cli_ranges_free(&ranges);
    }
}

static void test_an_open_end_takes_in_later_ranges(void **state)
{
    (void)state;
    struct cli_ranges ranges = {0};
    struct trace_error error;
    assert_true(cli_ranges_contain(&ranges, 7));
    assert_true(cli_ranges_parse(&ranges, "200,100-,4", &error));
    assert_int_equal(ranges.count, 2);
    assert_int_equal(cli_ranges_from(&ranges, 5)->first, 100);
    assert_int_equal(cli_ranges_last(&ranges), UINT64_MAX);
    cli_ranges_free(&ranges);
}

static void test_random_ranges_hold_what_a_bit_set_does(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (int round = 0; round < 500; round++) {
        struct cli_ranges ranges = {0};
        uint64_t members = 0;
        for (int left = 1 + rand_r(&seed) % 8; left; left--) {
            int first = rand_r(&seed) % 56;
            int length = 1 + rand_r(&seed) % 6;
            char text[32];
            snprintf(text, sizeof text, "%d-%d", first, first + length - 1);
            struct trace_error error;
            assert_true(cli_ranges_parse(&ranges, text, &error));
            members |= ((UINT64_C(1) << length) - 1) << first;
        }
        for (uint64_t number = 0; number < 64; number++)
            assert_int_equal(cli_ranges_contain(&ranges, number), members >> number & 1);
        cli_ranges_free(&ranges);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_malformed_ranges_are_refused),
        cmocka_unit_test(test_an_open_end_takes_in_later_ranges),
        cmocka_unit_test(test_random_ranges_hold_what_a_bit_set_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
