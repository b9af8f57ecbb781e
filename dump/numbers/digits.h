/* The decimal digits of an integer, for the files behind number.h. */
#ifndef DUMP_NUMBERS_DIGITS_H
#define DUMP_NUMBERS_DIGITS_H

#include <stdint.h>
#include <string.h>

static const uint64_t digits_powers[20] = {
    1ULL,
    10ULL,
    100ULL,
    1000ULL,
    10000ULL,
    100000ULL,
    1000000ULL,
    10000000ULL,
    100000000ULL,
    1000000000ULL,
    10000000000ULL,
    100000000000ULL,
    1000000000000ULL,
    10000000000000ULL,
    100000000000000ULL,
    1000000000000000ULL,
    10000000000000000ULL,
    100000000000000000ULL,
    1000000000000000000ULL,
    10000000000000000000ULL,
};

static inline unsigned digits_count(uint64_t value)
{
    /* 1233 / 4096 is just under log10(2). */
    unsigned guess = (unsigned)(64 - __builtin_clzll(value | 1)) * 1233 >> 12;
    return guess + ((value | 1) >= digits_powers[guess]);
}

/* Writes exactly count digits, with leading zeros. */
static inline char *digits_write(char *cursor, uint64_t value, unsigned count)
{
    static const char pairs[] = "0001020304050607080910111213141516171819"
                                "2021222324252627282930313233343536373839"
                                "4041424344454647484950515253545556575859"
                                "6061626364656667686970717273747576777879"
                                "8081828384858687888990919293949596979899";
    char *place = cursor + count;
    for (; place - cursor >= 2; value /= 100) {
        place -= 2;
        memcpy(place, pairs + value % 100 * 2, 2);
    }
    if (place > cursor)
        *cursor = (char)('0' + value);
    return cursor + count;
}

#endif
