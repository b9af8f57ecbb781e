/* How far apart two drivers' results are, texel by texel, whatever their format. */
#ifndef DUMP_DIFF_GAPS_H
#define DUMP_DIFF_GAPS_H

#include "launch/probes.h"

enum gap {
    GAP_NONE,
    GAP_ROUNDING,
    GAP_MOVED_EDGE, /* beyond the tolerance, but each side has the other's value next to it */
    GAP_FAULT
};

/* One part, as each driver has it. A buffer's words are taken for floats if they look so. */
struct texel_pair {
    const struct texels *a, *b;
    bool is_buffer;
};

/* The part of the contents that stands for the same image, or NULL. */
const struct contents_part *contents_counterpart(const struct contents *contents,
                                                 const struct contents_part *part);
bool texels_have_one_shape(const struct texels *a, const struct texels *b);

/* In levels of 255, as a tolerance is; depths and buffers are held 64 times as close. */
double gap_levels(struct texel_pair pair, size_t texel);
/* In the values' own unit. */
double gap_size(struct texel_pair pair, size_t texel);
/* An enum gap for each texel, for the caller to free; NULL if memory ran out. */
uint8_t *gaps_find(struct texel_pair pair, unsigned tolerance);

#endif
