#include "picture/difference.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOUR_CHANNELS = 3,
    /* If more pixels than one in so many need the excuse of an edge, the picture has moved. */
    PIXELS_PER_MOVED_EDGE = 100,
    GROSS_LEVELS = 32,
    DRAWN_PER_GROSS_PIXEL = 10
};

static const uint8_t *pixel_at(const struct picture *picture, size_t index)
{
    return picture->pixels + index * PICTURE_PIXEL_BYTES;
}

static unsigned levels_apart(const uint8_t *a, const uint8_t *b)
{
    int most = 0;
    for (size_t channel = 0; channel < COLOUR_CHANNELS; channel++) {
        int apart = abs(a[channel] - b[channel]);
        most = apart > most ? apart : most;
    }
    return (unsigned)most;
}

/* Whether each channel of the colour lies within the range of the 3x3 pixels round that place. */
static bool occurs_near(const uint8_t *colour, const struct picture *picture, size_t index,
                        int tolerance)
{
    size_t x = index % picture->width, y = index / picture->width;
    unsigned bounds_met = 0;
    for (size_t row = y - (y > 0); row <= y + 1 && row < picture->height; row++) {
        for (size_t column = x - (x > 0); column <= x + 1 && column < picture->width; column++) {
            const uint8_t *near = pixel_at(picture, row * picture->width + column);
            for (unsigned channel = 0; channel < COLOUR_CHANNELS; channel++) {
                bounds_met |= (unsigned)(near[channel] <= colour[channel] + tolerance) << channel;
                bounds_met |= (unsigned)(near[channel] >= colour[channel] - tolerance)
                              << (COLOUR_CHANNELS + channel);
            }
        }
    }
    return bounds_met == (1U << 2 * COLOUR_CHANNELS) - 1;
}

/* What lies round a sampled pixel is not known. */
static bool is_moved_edge(const struct picture *a, const struct picture *b, size_t index,
                          unsigned tolerance, bool a_is_sampled)
{
    return tolerance && occurs_near(pixel_at(a, index), b, index, (int)tolerance) &&
           (a_is_sampled || occurs_near(pixel_at(b, index), a, index, (int)tolerance));
}

/* Those that are not the background: the colour of most of the picture, if it has such a one. */
static uint64_t count_drawn(const struct picture *picture)
{
    size_t count = picture->width * picture->height;
    const uint8_t *background = picture->pixels;
    for (size_t i = 0, lead = 0; i < count; i++) {
        if (!lead)
            background = pixel_at(picture, i);
        lead = levels_apart(background, pixel_at(picture, i)) ? lead - 1 : lead + 1;
    }
    uint64_t drawn = 0;
    for (size_t i = 0; i < count; i++)
        drawn += levels_apart(background, pixel_at(picture, i)) > 0;
    return drawn;
}

static bool is_gross(const struct picture *a, const struct picture *b,
                     const struct picture_difference *difference, uint64_t far_off)
{
    uint64_t drawn_a = count_drawn(a), drawn_b = count_drawn(b);
    uint64_t drawn = drawn_a > drawn_b ? drawn_a : drawn_b;
    /* However dark the scene, a driver that leaves it blank has not done the work. */
    bool one_is_blank = !drawn_a != !drawn_b;
    uint64_t telling = one_is_blank ? difference->differing : far_off;
    return telling && telling * DRAWN_PER_GROSS_PIXEL >= drawn;
}

static bool have_one_size(const struct picture *a, const struct picture *b)
{
    return a->pixels && b->pixels && a->width == b->width && a->height == b->height;
}

static uint64_t area(const struct picture *picture)
{
    return picture->pixels ? picture->width * picture->height : 0;
}

struct picture_difference picture_compare(const struct picture *a, const struct picture *b,
                                          unsigned tolerance)
{
    return picture_compare_sample(a, b, tolerance, 0);
}

struct picture_difference picture_compare_sample(const struct picture *a, const struct picture *b,
                                                 unsigned tolerance, uint64_t sampled)
{
    uint64_t count = area(a) > area(b) ? area(a) : area(b);
    bool is_sample = sampled && sampled < count;
    struct picture_difference difference = {.pixels = is_sample ? sampled : count,
                                            .is_sample = is_sample};
    if (count && !have_one_size(a, b))
        return (struct picture_difference){
            PICTURE_GROSSLY_DIFFERENT, count, count, count, UINT8_MAX, false};
    if (!count || !memcmp(a->pixels, b->pixels, picture_bytes(a)))
        return difference;

    uint64_t moved_edges = 0, far_off = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned levels = levels_apart(pixel_at(a, i), pixel_at(b, i));
        difference.changed += levels > 0;
        difference.largest = levels > difference.largest ? levels : difference.largest;
        if (levels <= tolerance)
            continue;
        if (is_moved_edge(a, b, i, tolerance, is_sample)) {
            moved_edges++;
        } else {
            difference.differing++;
            far_off += levels > GROSS_LEVELS;
        }
    }
    if (difference.differing || moved_edges * PIXELS_PER_MOVED_EDGE > difference.pixels) {
        difference.likeness =
            is_gross(a, b, &difference, far_off) ? PICTURE_GROSSLY_DIFFERENT : PICTURE_DIFFERENT;
        difference.differing += moved_edges;
    } else if (difference.changed) {
        difference.likeness = PICTURE_ROUNDED;
    }
    return difference;
}

double picture_differing_percent(const struct picture_difference *difference)
{
    return difference->pixels ? 100 * (double)difference->differing / (double)difference->pixels
                              : 0;
}

bool picture_difference_exceeds(const struct picture_difference *first,
                                const struct picture_difference *second)
{
    if (first->likeness != second->likeness)
        return first->likeness > second->likeness;
    return picture_differs(first)
               ? picture_differing_percent(first) > picture_differing_percent(second)
               : first->changed > second->changed;
}

struct picture_words picture_difference_words(const struct picture_difference *difference)
{
    struct picture_words words;
    uint64_t count = picture_differs(difference) ? difference->differing : difference->changed;
    snprintf(words.text, sizeof words.text,
             "%" PRIu64 " of %" PRIu64 " %spixels (%.3g%%), by up to %u of 255", count,
             difference->pixels, difference->is_sample ? "sampled " : "",
             count ? 100 * (double)count / (double)difference->pixels : 0, difference->largest);
    return words;
}

static void paint_difference(struct picture *canvas, const struct picture *a,
                             const struct picture *b, unsigned tolerance)
{
    for (size_t i = 0; i < a->width * a->height; i++) {
        const uint8_t *source = pixel_at(a, i);
        uint8_t *colour = canvas->pixels + i * PICTURE_PIXEL_BYTES;
        unsigned levels = levels_apart(source, pixel_at(b, i));
        memset(colour, levels ? 0 : (source[0] + source[1] + source[2]) / 12, COLOUR_CHANNELS);
        if (levels > tolerance)
            colour[0] = (uint8_t)(128 + levels / 2);
        else if (levels)
            colour[2] = 160;
    }
}

static bool write_named(const char *stem, const char *name, const struct picture *picture,
                        struct trace_error *error)
{
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s-%s.png", stem, name);
    return !picture->pixels || picture_write_png(picture, path, error);
}

bool picture_write_difference(const char *stem, const char *name_a, const struct picture *a,
                              const char *name_b, const struct picture *b, unsigned tolerance,
                              struct trace_error *error)
{
    if (!write_named(stem, name_a, a, error) || !write_named(stem, name_b, b, error))
        return false;
    if (!have_one_size(a, b))
        return true;
    struct picture canvas;
    if (!picture_copy(&canvas, a))
        return trace_fail(error, "out of memory");
    paint_difference(&canvas, a, b, tolerance);
    bool written = write_named(stem, "difference", &canvas, error);
    free(canvas.pixels);
    return written;
}
