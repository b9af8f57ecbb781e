#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "numbers/number.h"

#define ROUNDS 40000

static char room[NUMBER_ROOM];

static const char *ended(char *end)
{
    *end = '\0';
    return room;
}

static uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state ^ *state >> 32;
}

static void test_reals_are_written_as_people_do(void **state)
{
    (void)state;
    static const struct {
        float value;
        const char *text;
    } floats[] = {
        {0.1F, "0.1"},
        {-0.0F, "-0"},
        {100, "100"},
        {123.456F, "123.456"},
        {1e-5F, "0.00001"},
        {1.5e-7F, "1.5e-7"},
        {1e10F, "10000000000"},
        {1e20F, "1e20"},
        {FLT_MAX, "3.4028235e38"},
        {0x1p-149F, "1e-45"},
        {-INFINITY, "-inf"},
        {-NAN, "nan"},
        {1.0F / 3, "0.33333334"},
    };
    for (size_t i = 0; i < sizeof floats / sizeof *floats; i++)
        assert_string_equal(ended(number_float(room, floats[i].value)), floats[i].text);
    assert_string_equal(ended(number_double(room, 0.1)), "0.1");
    assert_string_equal(ended(number_double(room, 0.1F)), "0.10000000149011612");
    assert_string_equal(ended(number_double(room, -1234567.125)), "-1234567.125");
    assert_string_equal(ended(number_double(room, 1e100)), "1e+100");
    assert_string_equal(ended(number_double(room, 1e-20)), "1e-20");
    assert_string_equal(ended(number_rounded(room, 2.0 / 3)), "0.666667");
    assert_string_equal(ended(number_rounded(room, -1e-9)), "0");
}

/* A script reads a float as a double first, so both ways must give it back. */
static void check_float(float value)
{
    ended(number_float(room, value));
    if (isfinite(value) && (strtof(room, NULL) != value || (float)strtod(room, NULL) != value))
        fail_msg("%a became %s", value, room);
}

static void check_double(double value)
{
    ended(number_double(room, value));
    if (isfinite(value) && strtod(room, NULL) != value)
        fail_msg("%a became %s", value, room);
}

static void test_reals_read_back(void **state)
{
    (void)state;
    for (int exponent = -149; exponent < 128; exponent++) {
        float power = ldexpf(1, exponent);
        check_float(power);
        check_float(nextafterf(power, 0));
        check_float(nextafterf(power, INFINITY));
        check_double(power);
        check_double(nextafter(ldexp(1, exponent), 0));
        check_double(nextafter(ldexp(1, exponent), INFINITY));
    }
    uint64_t seed = 1;
    for (long round = 0; round < ROUNDS; round++) {
        union {
            uint64_t bits;
            float narrow;
            double wide;
        } random = {next_random(&seed)};
        check_float(random.narrow);
        check_double(round % 8 ? ldexp((double)random.bits, (int)(round % 120) - 110)
                               : random.wide);
    }
}

static void test_integers_match_printf(void **state)
{
    (void)state;
    uint64_t seed = 2;
    uint64_t power = 1;
    for (int round = 0; round < 4000; round++) {
        uint64_t value = round < 40 ? power - round % 2 : next_random(&seed) >> round % 64;
        power *= round % 2 ? 10 : 1;
        char expected[NUMBER_ROOM];
        snprintf(expected, sizeof expected, "%" PRIu64, value);
        assert_string_equal(ended(number_unsigned(room, value)), expected);
        snprintf(expected, sizeof expected, "0x%" PRIx64, value);
        assert_string_equal(ended(number_hex(room, value)), expected);
    }
    assert_string_equal(ended(number_signed(room, INT64_MIN)), "-9223372036854775808");
}

static void test_times_and_sizes_keep_three_figures(void **state)
{
    (void)state;
    assert_string_equal(ended(number_ms(room, 7)), "0.000007");
    assert_string_equal(ended(number_ms(room, 12345)), "0.0123");
    assert_string_equal(ended(number_ms(room, 99999)), "0.100");
    assert_string_equal(ended(number_ms(room, 86400000000000)), "86400000.000");
    assert_string_equal(ended(number_fixed(room, -5, 3)), "-0.005");
    assert_string_equal(number_as_duration(999600).text, "1.00 ms");
    assert_string_equal(number_as_duration(-1).text, "-");
    assert_string_equal(number_as_bytes(1536).text, "1.50 KiB");
    assert_string_equal(number_as_count(1002003).text, "1,002,003");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_reals_are_written_as_people_do),
        cmocka_unit_test(test_reals_read_back),
        cmocka_unit_test(test_integers_match_printf),
        cmocka_unit_test(test_times_and_sizes_keep_three_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
