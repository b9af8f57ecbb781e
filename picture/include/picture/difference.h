/*
 * Whether two pictures are the same but for rounding, and if not, how far apart they are. Alpha is
 * not compared. Drivers round colours, so a channel may be off by a tolerance; and they round
 * positions, so an edge may move by a pixel.
 */
#ifndef PICTURE_DIFFERENCE_H
#define PICTURE_DIFFERENCE_H

#include "picture/picture.h"

/* In levels of a channel, out of 255. A tolerance of 0 forgives nothing, not even at edges. */
#define PICTURE_DEFAULT_TOLERANCE 3
#define PICTURE_MAX_TOLERANCE 255

enum picture_likeness {
    PICTURE_IDENTICAL,
    PICTURE_ROUNDED,
    PICTURE_DIFFERENT,
    /* A tenth of what is drawn is off by an eighth of the range, or the sizes differ. */
    PICTURE_GROSSLY_DIFFERENT
};

struct picture_difference {
    enum picture_likeness likeness;
    uint64_t pixels;    /* of the larger picture, or of the sample */
    uint64_t changed;   /* those that are not identical */
    uint64_t differing; /* those beyond the tolerance; 0 if rounding explains them all */
    unsigned largest;   /* the most that a channel is off */
    bool is_sample;
};

/* A picture without pixels is identical to another such, and grossly unlike any other. */
struct picture_difference picture_compare(const struct picture *a, const struct picture *b,
                                          unsigned tolerance);
/* Where only so many pixels of the first picture are known, and the others are the second's. */
struct picture_difference picture_compare_sample(const struct picture *a, const struct picture *b,
                                                 unsigned tolerance, uint64_t sampled);

static inline bool picture_differs(const struct picture_difference *difference)
{
    return difference->likeness >= PICTURE_DIFFERENT;
}

double picture_differing_percent(const struct picture_difference *difference);
/* Whether the first is the greater difference. */
bool picture_difference_exceeds(const struct picture_difference *first,
                                const struct picture_difference *second);

/* As in "1234 of 9216 pixels (13.4%), by up to 200 of 255". */
struct picture_words {
    char text[128];
};

struct picture_words picture_difference_words(const struct picture_difference *difference);

/*
 * Writes STEM-NAME.png for each, and STEM-difference.png: the first, dimmed, with rounding in blue
 * and real differences in red, the brighter the larger. Pictures of two sizes get no third file.
 */
bool picture_write_difference(const char *stem, const char *name_a, const struct picture *a,
                              const char *name_b, const struct picture *b, unsigned tolerance,
                              struct trace_error *error);

#endif
