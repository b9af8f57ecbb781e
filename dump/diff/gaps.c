#include "diff/gaps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LEVELS 255.0
#define BEYOND_ANY_TOLERANCE 256.0
#define FINER 64
/* As for whole pictures: if more than one in so many need that excuse, it is no edge. */
#define TEXELS_PER_MOVED_EDGE 100
/* Levels are fractions in floating point. */
#define SLACK 1e-3

const struct contents_part *contents_counterpart(const struct contents *contents,
                                                 const struct contents_part *part)
{
    for (size_t i = 0; i < contents->count; i++)
        if (contents->parts[i].header.target == part->header.target &&
            contents->parts[i].header.level == part->header.level)
            return &contents->parts[i];
    return NULL;
}

bool texels_have_one_shape(const struct texels *a, const struct texels *b)
{
    return a->width == b->width && a->height == b->height && a->layers == b->layers &&
           a->channels == b->channels;
}

static double word_as_float(const struct texels *words, size_t index)
{
    float value;
    memcpy(&value, (const uint32_t *)words->values + index, sizeof value);
    return value == 0 || (fabsf(value) > 1e-20F && fabsf(value) < 1e20F) ? value : NAN;
}

static bool is_identical(struct texel_pair pair, size_t texel)
{
    size_t size = pair.a->type == TEXEL_BYTE ? pair.a->channels : 4 * pair.a->channels;
    const char *a = pair.a->values, *b = pair.b->values;
    return pair.a->type == pair.b->type &&
           (size == 4 ? !memcmp(a + 4 * texel, b + 4 * texel, 4)
                      : !memcmp(a + size * texel, b + size * texel, size));
}

static double levels_between(const struct texels *texels, double a, double b)
{
    if (a == b || (isnan(a) && isnan(b)))
        return 0;
    if (!isfinite(a - b) || texels->type == TEXEL_SIGNED || texels->type == TEXEL_UNSIGNED)
        return BEYOND_ANY_TOLERANCE;
    double scale = fabs(a) > fabs(b) ? fabs(a) : fabs(b);
    return fabs(a - b) / (scale > 1 ? scale : 1) * LEVELS *
           (texels->type == TEXEL_DEPTH ? FINER : 1);
}

double gap_levels(struct texel_pair pair, size_t texel)
{
    if (is_identical(pair, texel))
        return 0;
    if (pair.is_buffer) {
        double a = word_as_float(pair.a, texel), b = word_as_float(pair.b, texel);
        return isnan(a - b) ? BEYOND_ANY_TOLERANCE
                            : levels_between(&(struct texels){.type = TEXEL_DEPTH}, a, b);
    }
    double most = 0;
    for (size_t i = texel * pair.a->channels; i < (texel + 1) * pair.a->channels; i++) {
        double levels = levels_between(pair.a, texels_value(pair.a, i), texels_value(pair.b, i));
        most = levels > most ? levels : most;
    }
    return most;
}

double gap_size(struct texel_pair pair, size_t texel)
{
    double most =
        pair.is_buffer ? word_as_float(pair.a, texel) - word_as_float(pair.b, texel) : NAN;
    if (!isnan(most))
        return fabs(most);
    for (size_t i = texel * pair.a->channels; i < (texel + 1) * pair.a->channels; i++)
        most = fmax(most, fabs(texels_value(pair.a, i) - texels_value(pair.b, i)));
    return most;
}

/* Whether each channel lies within the range of the other's 3x3 texels round that place. */
static bool occurs_near(const struct texels *own, const struct texels *other, size_t texel,
                        unsigned tolerance)
{
    size_t x = texel % own->width, y = texel / own->width % own->height;
    size_t origin = texel - y * own->width - x;
    for (unsigned channel = 0; channel < own->channels; channel++) {
        double value = texels_value(own, texel * own->channels + channel);
        bool below = false, above = false;
        for (size_t row = y - (y > 0); row <= y + 1 && row < own->height; row++) {
            for (size_t at = x - (x > 0); at <= x + 1 && at < own->width && !(below && above);
                 at++) {
                double near =
                    texels_value(other, (origin + row * own->width + at) * own->channels + channel);
                bool is_alike = levels_between(own, value, near) <= tolerance + SLACK;
                below |= is_alike || near < value;
                above |= is_alike || near > value;
            }
        }
        if (!below || !above)
            return false;
    }
    return true;
}

uint8_t *gaps_find(struct texel_pair pair, unsigned tolerance)
{
    size_t count = texels_count(pair.a), moved_edges = 0;
    uint8_t *gaps = calloc(count, 1);
    bool has_edges = tolerance && !pair.is_buffer;
    for (size_t i = 0; gaps && i < count; i++) {
        double levels = gap_levels(pair, i);
        if (levels <= (tolerance ? tolerance + SLACK : 0))
            gaps[i] = levels > 0 ? GAP_ROUNDING : GAP_NONE;
        else if (has_edges && occurs_near(pair.a, pair.b, i, tolerance) &&
                 occurs_near(pair.b, pair.a, i, tolerance))
            gaps[i] = GAP_MOVED_EDGE;
        else
            gaps[i] = GAP_FAULT;
        moved_edges += gaps[i] == GAP_MOVED_EDGE;
        has_edges &= moved_edges * TEXELS_PER_MOVED_EDGE <= count;
    }
    for (size_t i = 0; gaps && moved_edges && !has_edges && i < count; i++)
        gaps[i] = gaps[i] == GAP_MOVED_EDGE ? GAP_FAULT : gaps[i];
    return gaps;
}
