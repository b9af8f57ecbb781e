/*
 * Floating-point values as text. The values that read back as one float form an interval. Scaled in
 * a wider type, by the power of ten that makes it from 1 to 10 wide, it holds at most one multiple
 * of ten. That is the shortest form; without one, the integer nearest to the value is. The interval
 * is narrowed by more than the scaling can err, which at worst costs a digit.
 */
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "numbers/digits.h"
#include "numbers/number.h"

/* The powers of ten that floats need. */
#define LEAST_FLOAT_SCALE (-31)
#define FLOAT_SCALES 78
/* Up to this power of ten, a long double is exact. */
#define MOST_DOUBLE_SCALE 27
/* With its point outside these, a value is written with an exponent. */
#define LEAST_PLAIN_POINT (-4)
#define MOST_PLAIN_POINT 16
#define FIELD 24
#define EIGHT_ZEROS 0x3030303030303030U

/* A digit a byte, the first in the lowest: each step halves every group at once. */
static uint64_t spread_digits(uint32_t eight_digits)
{
    uint64_t fours = eight_digits / 10000 | (uint64_t)(eight_digits % 10000) << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007fU;
    uint64_t twos = (fours - hundreds * 100) << 16 | hundreds;
    uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000fU;
    return (twos - tens * 10) << 8 | tens;
}

/* Fills a field with digits, padded with zeros at the left. Returns how many zeros end it. */
static inline int fill_field(char *field, uint64_t digits)
{
    uint64_t upper = digits / 100000000;
    uint64_t low = spread_digits((uint32_t)(digits % 100000000));
    uint64_t middle = upper < 10 ? upper << 56 : spread_digits((uint32_t)(upper % 100000000));
    uint64_t words[] = {(upper / 100000000) << 56 | EIGHT_ZEROS, middle | EIGHT_ZEROS,
                        low | EIGHT_ZEROS};
    memcpy(field, words, FIELD);
    return low ? __builtin_clzll(low) / 8 : middle ? 8 + __builtin_clzll(middle) / 8 : 16;
}

/* digits / 10^decimals, where digits has from 1 to 17 figures. Whole fields are copied for speed.
 */
static inline char *write_decimal(char *cursor, uint64_t digits, int decimals)
{
    char field[2 * FIELD] = "";
    int zeros = fill_field(field, digits);
    int count = (int)digits_count(digits);
    int point = count - decimals;
    bool plain = point >= LEAST_PLAIN_POINT && point <= MOST_PLAIN_POINT;
    if (plain && decimals < 0)
        return number_unsigned(cursor, digits * digits_powers[-decimals]);

    int whole = plain && point > 1 ? point : 1;
    int fraction = plain ? decimals : count - 1;
    memcpy(cursor, field + FIELD - fraction - whole, MOST_PLAIN_POINT);
    cursor[whole] = '.';
    memcpy(cursor + whole + 1, field + FIELD - fraction, FIELD);
    cursor += whole + (fraction > zeros ? 1 + fraction - zeros : 0);
    if (plain)
        return cursor;
    *cursor++ = 'e';
    return number_signed(cursor, point - 1);
}

/* Chooses among the integers past `above` and up to `most`; there must be one. */
static inline uint64_t choose_digits(uint64_t above, uint64_t nearest, uint64_t most)
{
    uint64_t round = most / 10 * 10;
    nearest = nearest > most ? most : nearest;
    nearest = nearest <= above ? above + 1 : nearest;
    return round > above ? round : nearest;
}

/* Writes the sign, and the whole of a value that needs no search. Returns whether it is done. */
static inline bool write_simple(char **cursor, double value, double exact_below)
{
    **cursor = '-';
    *cursor += (signbit(value) != 0) & !isnan(value);
    value = fabs(value);
    if (value < exact_below && value == (double)(int64_t)value)
        *cursor = number_unsigned(*cursor, (uint64_t)(int64_t)value);
    else if (!isfinite(value))
        *cursor = mempcpy(*cursor, isnan(value) ? "nan" : "inf", 3);
    else
        return false;
    return true;
}

/* The least power of ten that brings 2^exponent to 1 or more; 78913 / 2^18 is log10(2). */
static int scale_for(int exponent)
{
    const int bias = 400;
    return bias - (exponent * 78913 + (bias << 18)) / (1 << 18);
}

static double float_scale(int power)
{
    static double scales[FLOAT_SCALES];
    double *scale = &scales[power - LEAST_FLOAT_SCALE];
    if (*scale == 0)
        *scale = pow(10, power);
    return *scale;
}

static double half_way(float value, int32_t step)
{
    union {
        float real;
        int32_t bits;
    } neighbour = {value};
    neighbour.bits += step;
    return ((double)value + (isinf(neighbour.real) ? 0x1p128 : neighbour.real)) / 2;
}

char *number_float(char *cursor, float value)
{
    if (write_simple(&cursor, value, 0x1p24))
        return cursor;
    value = fabsf(value);
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    int biased_exponent = bits >> 23 ? (int)(bits >> 23) : 1;
    const double margin = 1e-6;
    for (int power = scale_for(biased_exponent - 150);; power++) {
        double scale = float_scale(power);
        uint32_t above = (uint32_t)(half_way(value, -1) * scale + margin);
        uint32_t most = (uint32_t)(half_way(value, 1) * scale - margin);
        if (above < most)
            return write_decimal(
                cursor, choose_digits(above, ((uint32_t)(value * scale * 2) + 1) / 2, most), power);
    }
}

char *number_double(char *cursor, double value)
{
    if (write_simple(&cursor, value, 0x1p53))
        return cursor;
    value = fabs(value);
    const long double margin = 0.02L;
    long double middle = value;
    for (int power = scale_for(ilogb(value) - (DBL_MANT_DIG - 1));
         LDBL_MANT_DIG >= 64 && power >= 0 && power <= MOST_DOUBLE_SCALE; power++) {
        int half = power / 2;
        long double scale = (long double)digits_powers[half] * digits_powers[power - half];
        uint64_t above = (uint64_t)((middle + nextafter(value, 0)) / 2 * scale + margin);
        uint64_t most = (uint64_t)((middle + nextafter(value, INFINITY)) / 2 * scale - margin);
        if (above < most)
            return write_decimal(
                cursor, choose_digits(above, ((uint64_t)(middle * scale * 2) + 1) / 2, most),
                power);
    }
    int length = snprintf(cursor, NUMBER_ROOM - 1, "%.*g", DBL_DIG, value);
    if (strtod(cursor, NULL) != value)
        length = snprintf(cursor, NUMBER_ROOM - 1, "%.*g", DBL_DECIMAL_DIG, value);
    return cursor + length;
}

char *number_rounded(char *cursor, double value)
{
    double rounded = fabs(value) < 1e9 ? round(value * 1e6) / 1e6 : round(value);
    return number_double(cursor, rounded == 0 ? 0 : rounded);
}
