#include "advice/growth.h"

#include "advice/advice.h"

#define LEAST_FRAMES 20

bool growth_add(struct growth *growth, int64_t value)
{
    int64_t frame = growth->frames++;
    bool rises = frame && value > growth->highest;
    if (!frame)
        growth->first = growth->highest = value;
    if (rises) {
        growth->highest = value;
        growth->last_rise = frame;
        if (!growth->rises++)
            growth->first_rise = frame;
    }
    if (frame >> growth->stride_bits == GROWTH_SAMPLES) {
        for (size_t i = 0; i < GROWTH_SAMPLES / 2; i++)
            growth->samples[i] = growth->samples[2 * i + 1];
        growth->stride_bits++;
    }
    growth->samples[frame >> growth->stride_bits] = growth->highest;
    return rises;
}

bool growth_is_endless(const struct growth *growth, int64_t frames)
{
    int64_t span = growth->last_rise - growth->first_rise;
    if (growth->frames < LEAST_FRAMES || growth->rises < ADVICE_LEAST_FRAMES || 3 * span < frames)
        return false;
    int64_t still = growth->frames - 1 - growth->last_rise;
    if (still > 2 * span / (growth->rises - 1) + 1 && still > growth->frames / 50)
        return false;
    /* A cache fills ever more slowly: compare the last quarter with the second. */
    int64_t count = growth->frames >> growth->stride_bits, quarter = count / 4;
    const int64_t *end = &growth->samples[count - 1];
    int64_t earlier = end[-2 * quarter] - end[-3 * quarter];
    return end[0] - end[-quarter] >= earlier - earlier / 2;
}
