/* The half of judge.h that compares what two drivers drew. */
#include <stdlib.h>
#include <string.h>

#include "reduce/judge.h"

#define PIXELS_TO_SEE 16

bool judge_readbacks_differ(const struct judge *judge, const char *trace)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(trace, &error);
    FILE *files[] = {fopen(runs_path(&judge->runs, "pictures", 0).text, "re"),
                     fopen(runs_path(&judge->runs, "pictures", 1).text, "re")};
    bool differ = false;
    char lines[2][64];
    while (!differ && reader && files[0] && files[1] &&
           fgets(lines[0], sizeof lines[0], files[0]) &&
           fgets(lines[1], sizeof lines[1], files[1])) {
        uint64_t number = strtoull(lines[0], NULL, 10);
        if (number != strtoull(lines[1], NULL, 10) || !strcmp(lines[0], lines[1]))
            continue;
        trace_reader_seek_call(reader, number);
        const struct trace_call *call;
        while ((call = trace_reader_next(reader)) && call->flags & TRACE_RECORD_EVENT)
            continue;
        differ = call && !(call->flags & TRACE_RECORD_SWAP);
    }
    for (size_t i = 0; i < 2; i++)
        if (files[i])
            fclose(files[i]);
    if (reader)
        trace_reader_close(reader);
    return differ;
}

static bool differs_elsewhere(const struct judge *judge, const struct picture now[2])
{
    const struct picture *first = &judge->sides[0].picture, *second = &judge->sides[1].picture;
    size_t size = picture_bytes(now);
    if (picture_bytes(&now[1]) != size || picture_bytes(first) != size ||
        picture_bytes(second) != size)
        return true;
    for (size_t i = 0; i < size; i++) {
        size_t pixel = i - i % PICTURE_PIXEL_BYTES;
        if ((unsigned)abs(now[0].pixels[i] - now[1].pixels[i]) > judge->request->tolerance &&
            !memcmp(first->pixels + pixel, second->pixels + pixel, PICTURE_PIXEL_BYTES))
            return true;
    }
    return false;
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
    differ = differ && picture_differs(&difference) &&
             !(edit->alters_inputs && differs_elsewhere(judge, pictures)) &&
             !(edit->thins && difference.differing < PIXELS_TO_SEE &&
               difference.differing < judge->result->difference.differing);
    if (differ)
        judge->result->difference = difference;
    for (size_t i = 0; i < 2; i++) {
        free(differ ? judge->sides[i].picture.pixels : pictures[i].pixels);
        if (differ)
            judge->sides[i].picture = pictures[i];
    }
    return differ;
}
