/* An image of any format as numbers, and as a picture that can be looked at. */
#ifndef PICTURE_TEXELS_H
#define PICTURE_TEXELS_H

#include "picture/picture.h"

enum texel_type {
    TEXEL_BYTE,  /* 0 to 255 for 0 to 1; every other type takes four bytes a channel */
    TEXEL_FLOAT, /* normalized formats too */
    TEXEL_DEPTH, /* a float */
    TEXEL_SIGNED,
    TEXEL_UNSIGNED /* stencil too */
};

/* Layer after layer, in rows from the bottom up. Release the values with free. */
struct texels {
    void *values;
    size_t width, height, layers;
    unsigned channels; /* 4, or 1 for depth and stencil */
    enum texel_type type;
};

static inline size_t texels_count(const struct texels *texels)
{
    return texels->width * texels->height * texels->layers;
}

size_t texels_bytes(const struct texels *texels);
/* The index counts channels. A byte gives 0 to 1. */
double texels_value(const struct texels *texels, size_t index);

/* The values that are shown as black and as white. */
struct texel_range {
    double low, high;
};

/*
 * Colours from 0 to 1 stay as they are. Other floats widen that, but not for a few outliers. Depth
 * is stretched over what was drawn, and integers over what they hold.
 */
struct texel_range texels_range(const struct texels *texels);
/* For showing two images alike. */
struct texel_range texel_range_join(struct texel_range one, struct texel_range other);

/* A NaN is magenta. Integers are opaque. False if memory ran out. */
bool texels_picture(const struct texels *texels, size_t layer, struct texel_range range,
                    struct picture *picture);

#endif
