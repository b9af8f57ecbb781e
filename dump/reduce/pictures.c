/* The half of judge.h that compares what two drivers drew. */
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "launch/digests.h"
#include "reduce/judge.h"

#define PIXELS_TO_SEE 16
/* A difference may fade to this part of the original's, or to LEVEL_TO_SEE. */
#define FADING 4
#define LEVEL_TO_SEE 16

bool judge_readbacks_differ(const struct judge *judge, const char *trace)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(trace, &error);
    struct digests digests = digests_open(runs_path(&judge->runs, "pictures", 0).text,
                                          runs_path(&judge->runs, "pictures", 1).text);
    bool differ = false;
    while (!differ && reader && digests_next(&digests)) {
        if (!digests.is_in_both || !digests.differs)
            continue;
        trace_reader_seek_call(reader, digests.call);
        const struct trace_call *call;
        while ((call = trace_reader_next(reader)) && call->flags & TRACE_RECORD_EVENT)
            continue;
        differ = call && !(call->flags & TRACE_RECORD_SWAP);
    }
    digests_close(&digests);
    if (reader)
        trace_reader_close(reader);
    return differ;
}

/* Of the pixels that differ now, against the pictures that were last kept. */
struct likeness {
    bool has_new;       /* one that was the same on both drivers */
    bool has_unchanged; /* one that differed, and that a driver draws as it did */
};

static struct likeness compare_with_kept(const struct judge *judge, const struct picture now[2])
{
    const struct picture *first = &judge->sides[0].picture, *second = &judge->sides[1].picture;
    size_t size = picture_bytes(now);
    if (picture_bytes(&now[1]) != size || picture_bytes(first) != size ||
        picture_bytes(second) != size)
        return (struct likeness){.has_new = true};
    struct likeness likeness = {0};
    for (size_t i = 0; i < size; i++) {
        size_t pixel = i - i % PICTURE_PIXEL_BYTES;
        if ((unsigned)abs(now[0].pixels[i] - now[1].pixels[i]) <= judge->request->tolerance)
            continue;
        if (!memcmp(first->pixels + pixel, second->pixels + pixel, PICTURE_PIXEL_BYTES))
            likeness.has_new = true;
        else
            likeness.has_unchanged |=
                !memcmp(first->pixels + pixel, now[0].pixels + pixel, PICTURE_PIXEL_BYTES) ||
                !memcmp(second->pixels + pixel, now[1].pixels + pixel, PICTURE_PIXEL_BYTES);
    }
    return likeness;
}

/*
 * Drivers mostly differ in several ways, and whittling a difference down to a faint or a tiny one
 * tends to leave another, which the user is not after.
 */
static bool is_same_fault(const struct judge *judge, const struct edit *edit,
                          const struct picture pictures[2], const struct picture_difference *now)
{
    const struct picture_difference *original = &judge->original;
    uint64_t before = judge->result->difference.differing;
    struct likeness likeness = compare_with_kept(judge, pictures);
    bool is_tiny = now->differing < PIXELS_TO_SEE;
    if (now->largest < MIN(original->largest / FADING, LEVEL_TO_SEE) ||
        (edit->thins && is_tiny && now->differing < before) ||
        (edit->alters_inputs && likeness.has_new))
        return false;
    if ((edit->alters_inputs || edit->draws_the_same) && 2 * now->differing < before)
        return false;
    if (!is_tiny || likeness.has_unchanged)
        return true;
    return !edit->alters_inputs && (!likeness.has_new || original->differing < PIXELS_TO_SEE);
}

bool judge_frames_differ(struct judge *judge, const struct edit *edit)
{
    struct picture pictures[2] = {0};
    struct trace_error error;
    bool differ = true;
    for (size_t i = 0; differ && i < 2; i++)
        differ = picture_read_png(
            &pictures[i],
            picture_of_frame(runs_path(&judge->runs, "pictures", i).text, judge->result->frame)
                .text,
            &error);
    struct picture_difference difference =
        picture_compare(&pictures[0], &pictures[1], judge->request->tolerance);
    bool is_first = !judge->sides[0].picture.pixels;
    differ = differ && picture_differs(&difference) &&
             (is_first || is_same_fault(judge, edit, pictures, &difference));
    if (differ && is_first)
        judge->original = difference;
    if (differ)
        judge->result->difference = difference;
    for (size_t i = 0; i < 2; i++) {
        free(differ ? judge->sides[i].picture.pixels : pictures[i].pixels);
        if (differ)
            judge->sides[i].picture = pictures[i];
    }
    return differ;
}
