/*
 * A float as a value's double, and back. A cast would make a signalling NaN quiet, and programs
 * pass arbitrary bits to shaders as floats.
 */
#ifndef TRACE_FLOATS_H
#define TRACE_FLOATS_H

#include <math.h>
#include <string.h>

#include "trace/reader.h"

#define TRACE_F32_FRACTION 0x7fffffU
#define TRACE_EXTRA_FRACTION_BITS 29

static inline void trace_value_set_f32(struct trace_value *value, uint32_t bits)
{
    float single;
    memcpy(&single, &bits, sizeof single);
    value->f = single;
    if (isnan(single))
        value->u = (uint64_t)(bits >> 31) << 63 | UINT64_C(0x7ff) << 52 |
                   (uint64_t)(bits & TRACE_F32_FRACTION) << TRACE_EXTRA_FRACTION_BITS;
}

static inline uint32_t trace_value_f32_bits(const struct trace_value *value)
{
    float single = (float)value->f;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    uint32_t fraction = (uint32_t)(value->u >> TRACE_EXTRA_FRACTION_BITS) & TRACE_F32_FRACTION;
    return isnan(single) && fraction ? (bits & ~TRACE_F32_FRACTION) | fraction : bits;
}

#endif
