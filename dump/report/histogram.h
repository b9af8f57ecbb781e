/* Frame times counted in bins of equal ratio: bin b starts at 2^(b / HISTOGRAM_PER_OCTAVE) ns. */
#ifndef DUMP_REPORT_HISTOGRAM_H
#define DUMP_REPORT_HISTOGRAM_H

#include <math.h>
#include <stdint.h>

#define HISTOGRAM_PER_OCTAVE 128
#define HISTOGRAM_BINS (64 * HISTOGRAM_PER_OCTAVE)

/* Ready when zeroed. */
struct histogram {
    uint64_t bins[HISTOGRAM_BINS];
};

static inline void histogram_add(struct histogram *histogram, int64_t ns)
{
    if (ns > 0)
        histogram->bins[(int)(log2((double)ns) * HISTOGRAM_PER_OCTAVE)]++;
}

#endif
