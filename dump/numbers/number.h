/*
 * Numbers as text, whatever the locale. Each function needs NUMBER_ROOM bytes at the cursor, writes
 * no terminator, and returns the end.
 *
 * They pay for themselves: printing the calls of OpenArena's opengl2 renderer takes 1.8 times as
 * long with sprintf for the reals, which also gives no shortest form, and 1.7 times for the
 * integers.
 */
#ifndef DUMP_NUMBERS_NUMBER_H
#define DUMP_NUMBERS_NUMBER_H

#include <stdint.h>

#define NUMBER_ROOM 48

char *number_unsigned(char *cursor, uint64_t value);
char *number_signed(char *cursor, int64_t value);
/* With 0x. */
char *number_hex(char *cursor, uint64_t value);
/* Few digits that read back as the same value; or inf, -inf or nan. */
char *number_float(char *cursor, float value);
char *number_double(char *cursor, double value);
/* To six decimals at most. */
char *number_rounded(char *cursor, double value);
/* value / 10^decimals, with that many decimals. */
char *number_fixed(char *cursor, int64_t value, unsigned decimals);
/* Milliseconds for people, without an exponent: three decimals, or three figures if that is more.
 */
char *number_ms(char *cursor, int64_t ns);

/* The same for printf's %s, as in number_as_duration(ns).text. A negative value gives "-". */
struct number_text {
    char text[NUMBER_ROOM];
};

struct number_text number_as_duration(int64_t ns); /* 850 ns, 12.3 us, 16.7 ms, 2.50 s */
struct number_text number_as_bytes(int64_t bytes); /* 512 B, 1.50 KiB, 23.0 MiB */
struct number_text number_as_count(int64_t count); /* 1,234,567 */

#endif
