#include "numbers/number.h"

#include <stdio.h>
#include <string.h>

#include "numbers/digits.h"

char *number_unsigned(char *cursor, uint64_t value)
{
    if (value < 10) {
        *cursor = (char)('0' + value);
        return cursor + 1;
    }
    return digits_write(cursor, value, digits_count(value));
}

/* Writes the sign, if any. */
static uint64_t take_magnitude(char **cursor, int64_t value)
{
    if (value >= 0)
        return (uint64_t)value;
    *(*cursor)++ = '-';
    return -(uint64_t)value;
}

char *number_signed(char *cursor, int64_t value)
{
    uint64_t magnitude = take_magnitude(&cursor, value);
    return number_unsigned(cursor, magnitude);
}

char *number_hex(char *cursor, uint64_t value)
{
    *cursor++ = '0';
    *cursor++ = 'x';
    for (int shift = (63 - __builtin_clzll(value | 1)) & ~3; shift >= 0; shift -= 4)
        *cursor++ = "0123456789abcdef"[value >> shift & 15];
    return cursor;
}

char *number_fixed(char *cursor, int64_t value, unsigned decimals)
{
    uint64_t magnitude = take_magnitude(&cursor, value);
    if (!decimals)
        return number_unsigned(cursor, magnitude);
    cursor = number_unsigned(cursor, magnitude / digits_powers[decimals]);
    *cursor++ = '.';
    return digits_write(cursor, magnitude % digits_powers[decimals], decimals);
}

char *number_ms(char *cursor, int64_t ns)
{
    uint64_t magnitude = take_magnitude(&cursor, ns);
    if (magnitude < 1000)
        return number_fixed(cursor, (int64_t)magnitude, magnitude ? 6 : 3);
    if (magnitude < 9995)
        return number_fixed(cursor, (int64_t)((magnitude + 5) / 10), 5);
    if (magnitude < 99950)
        return number_fixed(cursor, (int64_t)((magnitude + 50) / 100), 4);
    return number_fixed(cursor, (int64_t)((magnitude + 500) / 1000), 3);
}

static struct number_text with_unit(int64_t value, double step, const char *const *units)
{
    struct number_text result = {"-"};
    if (value < 0)
        return result;
    double scaled = (double)value;
    const char *const *unit = units;
    for (; scaled >= 999.5 && unit[1]; unit++)
        scaled /= step;
    int decimals = unit == units || scaled >= 99.95 ? 0 : scaled >= 9.995 ? 1 : 2;
    snprintf(result.text, sizeof result.text, "%.*f %s", decimals, scaled, *unit);
    return result;
}

struct number_text number_as_duration(int64_t ns)
{
    static const char *const units[] = {"ns", "us", "ms", "s", NULL};
    return with_unit(ns, 1000, units);
}

struct number_text number_as_bytes(int64_t bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB", "TiB", NULL};
    return with_unit(bytes, 1024, units);
}

struct number_text number_as_count(int64_t count)
{
    struct number_text result = {"-"};
    if (count < 0)
        return result;
    unsigned groups = (digits_count((uint64_t)count) - 1) / 3;
    char *cursor =
        number_unsigned(result.text, (uint64_t)count / digits_powers[(size_t)3 * groups]);
    while (groups--) {
        *cursor++ = ',';
        cursor =
            digits_write(cursor, (uint64_t)count / digits_powers[(size_t)3 * groups] % 1000, 3);
    }
    *cursor = '\0';
    return result;
}
