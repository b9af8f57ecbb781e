/* Tells a quantity that grows without end from one that levels off, in fixed memory. */
#ifndef DUMP_ADVICE_GROWTH_H
#define DUMP_ADVICE_GROWTH_H

#include <stdbool.h>
#include <stdint.h>

#define GROWTH_SAMPLES 32

/* It goes by the highest value so far, so what is freed in batches does not grow. Start zeroed. */
struct growth {
    int64_t first, highest;
    int64_t frames, rises, first_rise, last_rise;
    unsigned stride_bits;
    int64_t samples[GROWTH_SAMPLES];
};

/* Takes the value at a frame's end. Returns whether it is the highest yet. */
bool growth_add(struct growth *growth, int64_t value);
/* Whether it rose through most of a run of so many frames, up to its end and without slowing. */
bool growth_is_endless(const struct growth *growth, int64_t frames);

#endif
