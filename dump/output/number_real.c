/*
 * Floating-point values as text. The values that read back as one float form an interval. Scaled by
 * a power of ten in a wider type, and narrowed by more than that scaling can err, it becomes a
 * range of integers, of which the one with most trailing zeros is printed.
 */
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#include "output/digits.h"
#include "output/number.h"

/* The powers of ten that scale any float to ten digits. */
#define LEAST_FLOAT_SCALE (-29)
#define FLOAT_SCALES 84
/* Outside these, a value is written with an exponent. */
#define LEAST_PLAIN_POINT (-4)
#define MOST_PLAIN_POINT 16

/* digits * 10^exponent */
static char *write_decimal(char *cursor, uint64_t digits, int exponent)
{
    int count = (int)digits_count(digits);
    int point = count + exponent;
    if (point <= 0 && point >= LEAST_PLAIN_POINT) {
        cursor[0] = '0';
        cursor[1] = '.';
        return digits_write(cursor + 2, digits, (unsigned)-exponent);
    }
    bool plain = point > 0 && point <= MOST_PLAIN_POINT;
    if (plain && exponent >= 0)
        return number_unsigned(cursor, digits * digits_powers[exponent]);

    int whole = plain ? point : 1;
    char *end = digits_write(cursor + 1, digits, (unsigned)count);
    for (int i = 0; i < whole; i++)
        cursor[i] = cursor[i + 1];
    cursor[whole] = '.';
    if (plain)
        return end;
    end -= count == 1;
    *end++ = 'e';
    return number_signed(end, point - 1);
}

/* Picks from above..most, as near as it can to the value. The lower bound is left out. */
static char *write_shortest(char *cursor, uint64_t above, uint64_t value, uint64_t most,
                            int exponent)
{
    bool round_up = false;
    for (; above / 10 < most / 10; exponent++) {
        round_up = value % 10 >= 5;
        above /= 10;
        value /= 10;
        most /= 10;
    }
    value += value <= above || (round_up && value < most);
    return write_decimal(cursor, value, exponent);
}

/* Writes the sign, and the whole of a value that needs no search. Returns whether it is done. */
static bool write_simple(char **cursor, double value, double exact_below)
{
    if (signbit(value) && !isnan(value))
        *(*cursor)++ = '-';
    value = fabs(value);
    if (value < exact_below && value == (double)(int64_t)value)
        *cursor = number_unsigned(*cursor, (uint64_t)(int64_t)value);
    else if (!isfinite(value))
        *cursor = mempcpy(*cursor, isnan(value) ? "nan" : "inf", 3);
    else
        return false;
    return true;
}

/* floor(log10(2^exponent)) */
static int decimal_exponent(int binary_exponent)
{
    return (binary_exponent * 78913 + (400 << 18)) / (1 << 18) - 400;
}

static double float_scale(int power)
{
    static double scales[FLOAT_SCALES];
    double *scale = &scales[power - LEAST_FLOAT_SCALE];
    if (*scale == 0)
        *scale = pow(10, power);
    return *scale;
}

char *number_float(char *cursor, float value)
{
    if (write_simple(&cursor, value, 0x1p24))
        return cursor;
    double magnitude = fabsf(value);
    uint64_t bits;
    memcpy(&bits, &magnitude, sizeof bits);
    int exponent = (int)(bits >> 52) - 1023;
    bool denormal = exponent < FLT_MIN_EXP;
    uint64_t half_gap_bits =
        (uint64_t)((denormal ? FLT_MIN_EXP - 1 : exponent) - FLT_MANT_DIG + 1023) << 52;
    double half_gap;
    memcpy(&half_gap, &half_gap_bits, sizeof half_gap);
    /* Below a power of two, floats lie twice as close. */
    double half_gap_below = bits << 12 || denormal ? half_gap : half_gap / 2;

    int power = 9 - decimal_exponent(exponent);
    double scale = float_scale(power);
    const double margin = 1e-4;
    return write_shortest(cursor,
                          (uint64_t)(int64_t)((magnitude - half_gap_below) * scale + margin),
                          (uint64_t)(int64_t)(magnitude * scale),
                          (uint64_t)(int64_t)((magnitude + half_gap) * scale - margin), -power);
}

char *number_double(char *cursor, double value)
{
    if (write_simple(&cursor, value, 0x1p53))
        return cursor;
    double magnitude = fabs(value);
    int exponent = ilogb(magnitude);
    int power = 17 - decimal_exponent(exponent);
    /* Up to 10^27, a long double holds the scale exactly. */
    if (LDBL_MANT_DIG < 64 || power < 0 || power > 27)
        return cursor + snprintf(cursor, NUMBER_ROOM - 1, "%.17g", magnitude);

    long double scale = (long double)digits_powers[power / 2] * digits_powers[power - power / 2];
    long double middle = magnitude;
    long double least = (middle + nextafter(magnitude, 0)) / 2 * scale;
    long double most = (middle + nextafter(magnitude, INFINITY)) / 2 * scale;
    const long double margin = 0.25L;
    return write_shortest(cursor, (uint64_t)(least + margin), (uint64_t)(middle * scale),
                          (uint64_t)(most - margin), -power);
}

char *number_rounded(char *cursor, double value)
{
    double rounded = fabs(value) < 1e9 ? round(value * 1e6) / 1e6 : round(value);
    return number_double(cursor, rounded == 0 ? 0 : rounded);
}
