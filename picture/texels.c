#include "picture/texels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ALPHA 3
#define OUTLIER_DEVIATIONS 4

size_t texels_bytes(const struct texels *texels)
{
    return texels_count(texels) * texels->channels * (texels->type == TEXEL_BYTE ? 1 : 4);
}

double texels_value(const struct texels *texels, size_t index)
{
    switch (texels->type) {
    case TEXEL_BYTE:
        return ((const uint8_t *)texels->values)[index] / (double)UINT8_MAX;
    case TEXEL_SIGNED:
        return ((const int32_t *)texels->values)[index];
    case TEXEL_UNSIGNED:
        return ((const uint32_t *)texels->values)[index];
    default:
        return ((const float *)texels->values)[index];
    }
}

struct texel_range texels_range(const struct texels *texels)
{
    double low = INFINITY, high = -INFINITY, sum = 0, squares = 0, count = 0;
    size_t end = texels->type == TEXEL_BYTE ? 0 : texels_count(texels) * texels->channels;
    for (size_t i = 0; i < end; i++) {
        double value = texels_value(texels, i);
        bool is_cleared = texels->type == TEXEL_DEPTH && (value == 0 || value == 1);
        if (!isfinite(value) || is_cleared || (texels->channels > 1 && i % 4 == ALPHA))
            continue;
        low = value < low ? value : low;
        high = value > high ? value : high;
        sum += value;
        squares += value * value;
        count++;
    }
    if (!count || (texels->type == TEXEL_DEPTH && low == high))
        return (struct texel_range){0, 1};
    /* The margin sets what was drawn apart from what was cleared. */
    if (texels->type == TEXEL_DEPTH)
        return (struct texel_range){fmax(low - (high - low) / 8, 0),
                                    fmin(high + (high - low) / 8, fmax(high, 1))};
    if (texels->type == TEXEL_FLOAT) {
        double mean = sum / count;
        double reach = OUTLIER_DEVIATIONS * sqrt(fmax(squares / count - mean * mean, 0));
        low = fmax(low, mean - reach);
        high = fmin(high, mean + reach);
    }
    return texel_range_join((struct texel_range){0, 1}, (struct texel_range){low, high});
}

struct texel_range texel_range_join(struct texel_range one, struct texel_range other)
{
    return (struct texel_range){fmin(one.low, other.low), fmax(one.high, other.high)};
}

static uint8_t level_of(double fraction)
{
    return fraction >= 1 ? UINT8_MAX : fraction > 0 ? (uint8_t)lround(fraction * UINT8_MAX) : 0;
}

static void show_texel(const struct texels *texels, size_t first, struct texel_range range,
                       uint8_t *pixel)
{
    bool has_alpha = texels->channels > 1 && texels->type == TEXEL_FLOAT;
    pixel[ALPHA] = has_alpha ? level_of(texels_value(texels, first + ALPHA)) : UINT8_MAX;
    for (size_t channel = 0; channel < ALPHA; channel++) {
        double value = texels_value(texels, first + (texels->channels > 1 ? channel : 0));
        if (isnan(value)) {
            memcpy(pixel, (const uint8_t[]){UINT8_MAX, 0, UINT8_MAX, UINT8_MAX},
                   PICTURE_PIXEL_BYTES);
            return;
        }
        pixel[channel] = level_of((value - range.low) / (range.high - range.low));
    }
}

bool texels_picture(const struct texels *texels, size_t layer, struct texel_range range,
                    struct picture *picture)
{
    size_t count = texels->width * texels->height;
    *picture = (struct picture){malloc(count * PICTURE_PIXEL_BYTES), texels->width, texels->height};
    if (!picture->pixels)
        return false;
    if (texels->type == TEXEL_BYTE) {
        memcpy(picture->pixels, (const uint8_t *)texels->values + layer * picture_bytes(picture),
               picture_bytes(picture));
        return true;
    }
    for (size_t i = 0; i < count; i++)
        show_texel(texels, (layer * count + i) * texels->channels, range,
                   picture->pixels + i * PICTURE_PIXEL_BYTES);
    return true;
}
