/* Sums, copies and compares runs of 32-bit words, four at a time. Nothing past a run's end is read.
 */
#ifndef TRACE_WORDS_H
#define TRACE_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define TRACE_WORDS_INLINE static inline __attribute__((always_inline))
#define TRACE_QUAD_WORDS 4U

typedef uint32_t trace_quad __attribute__((vector_size(16), aligned(4), may_alias));

/* A macro, since i386 has no way to return a vector. */
#define TRACE_QUAD_AT(words) (*(const trace_quad *)(words))

TRACE_WORDS_INLINE uint32_t trace_words_sum(const uint32_t *words, size_t count)
{
    /* A few words that were just stored one by one are read faster the same way. */
    size_t in_quads = count >= 2 * (size_t)TRACE_QUAD_WORDS ? count - count % TRACE_QUAD_WORDS : 0;
    size_t singles = count - in_quads;
    uint32_t sum = 0;
    for (size_t i = 0; i < singles; i++)
        sum += words[i];
    if (in_quads) {
        trace_quad sums = {0};
        for (size_t i = singles; i < count; i += TRACE_QUAD_WORDS)
            sums += TRACE_QUAD_AT(words + i);
        sum += sums[0] + sums[1] + sums[2] + sums[3];
    }
    return sum;
}

/* Returns their sum. */
TRACE_WORDS_INLINE uint32_t trace_words_copy(uint32_t *to, const uint32_t *words, size_t count)
{
    size_t done = 0;
    uint32_t sum = 0;
    if (count >= 2 * (size_t)TRACE_QUAD_WORDS) {
        trace_quad sums = {0};
        for (; done + TRACE_QUAD_WORDS <= count; done += TRACE_QUAD_WORDS)
            sums += *(trace_quad *)(to + done) = TRACE_QUAD_AT(words + done);
        sum = sums[0] + sums[1] + sums[2] + sums[3];
    }
    for (; done < count; done++)
        sum += to[done] = words[done];
    return sum;
}

TRACE_WORDS_INLINE bool trace_words_equal(const uint32_t *a, const uint32_t *b, size_t count)
{
    if (count < TRACE_QUAD_WORDS)
        return !count ||
               !((a[0] ^ b[0]) | (a[count / 2] ^ b[count / 2]) | (a[count - 1] ^ b[count - 1]));
    size_t last = count - TRACE_QUAD_WORDS;
    trace_quad differences = TRACE_QUAD_AT(a + last) ^ TRACE_QUAD_AT(b + last);
    for (size_t i = 0; i < last; i += TRACE_QUAD_WORDS)
        differences |= TRACE_QUAD_AT(a + i) ^ TRACE_QUAD_AT(b + i);
    uint64_t halves[2];
    memcpy(halves, &differences, sizeof halves);
    return !(halves[0] | halves[1]);
}

#endif
