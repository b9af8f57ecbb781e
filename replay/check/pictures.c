#include "check/pictures.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "check/digests.h"
#include "check/verify.h"
#include "gl/picture.h"
#include "hooks/presents.h"
#include "hooks/waits.h"
#include "profile/profile.h"
#include "state/thread.h"

enum {
    MOST_THUMBNAILS = 16,
    CELLS = TRACE_THUMBNAIL_SIDE,
    /* A comparison drops the first tenth of the frames. */
    WARMUP_DIVISOR = 10
};

bool replay_thumbnail_is_due(const struct replay *replay)
{
    const struct replay_settings *settings = replay->settings;
    uint64_t first = settings->frames.count ? settings->frames.items[0].first : 0;
    uint64_t last = cli_ranges_last(&settings->frames);
    const struct trace_summary *summary = trace_reader_summary(replay->reader);
    if (last >= summary->frame_end)
        last = summary->frame_end - 1;
    if (first < summary->first_frame && summary->first_frame <= last)
        first = summary->first_frame;
    if (settings->thumbnails &&
        (last - replay->frame) % ((last - first) / MOST_THUMBNAILS + 1) == 0)
        return true;
    /* So that a comparison of any two profiles can tell a driver that draws nothing. */
    return settings->profile && !settings->turns &&
           replay->frame + 1 == first + (last + 1 - first) / WARMUP_DIVISOR;
}

static unsigned cell_mean(const struct picture *picture, size_t cell, size_t channel)
{
    size_t left = cell % CELLS * picture->width / CELLS;
    size_t right = (cell % CELLS + 1) * picture->width / CELLS;
    size_t bottom = cell / CELLS * picture->height / CELLS;
    size_t top = (cell / CELLS + 1) * picture->height / CELLS;
    uint64_t sum = 0;
    for (size_t y = bottom; y < top; y++)
        for (size_t x = left; x < right; x++)
            sum += picture->pixels[PICTURE_PIXEL_BYTES * (y * picture->width + x) + channel];
    size_t area = (right - left) * (top - bottom);
    return area ? (unsigned)((sum + area / 2) / area) : 0;
}

static void note_thumbnail(struct replay *replay, const struct picture *picture)
{
    char text[32 + CELLS * CELLS * 6];
    char *end = text + sprintf(text, "%" PRIu64 "\t", replay->frame);
    for (size_t cell = 0; cell < CELLS * CELLS; cell++)
        for (size_t channel = 0; channel < 3; channel++)
            end += sprintf(end, "%02x", cell_mean(picture, cell, channel));
    replay_profile_note(replay->profile, TRACE_NOTE_THUMBNAIL, text);
}

static void write_snapshot(struct replay *replay, const struct picture *picture)
{
    struct trace_error error;
    if (picture_write_png(
            picture, picture_of_frame(replay->settings->snapshots, replay->frame).text, &error))
        replay->snapshots++;
    else
        replay_problem(replay, PROBLEM_FATAL, "%s", error.message);
}

static struct picture read_picture(struct replay *replay, const struct replay_surface *surface)
{
    uint8_t *pixels = NULL;
    if (replay->context && replay->thread->draw == surface && replay->thread->read == surface)
        pixels = replay_presented_pixels(replay, surface->width, surface->height);
    return pixels ? (struct picture){pixels, (size_t)surface->width, (size_t)surface->height}
                  : (struct picture){0};
}

void replay_pictures_take(struct replay *replay, const struct replay_surface *surface)
{
    bool for_turn =
        replay->turn.request.wants_picture && replay_turn_ends_with_this_frame(&replay->turn);
    bool asked_for = replay->snapshot_wanted || for_turn || replay->comparing ||
                     replay_digest_is_wanted(replay) ||
                     (replay->thumbnail_wanted && replay->settings->thumbnails);
    if (!asked_for && !replay->thumbnail_wanted)
        return;
    /* The frame's drawing is the swap's to wait for, and no cost of the picture. */
    replay_finish(replay);
    uint64_t begun = replay_own_begin(replay);
    struct picture picture = read_picture(replay, surface);
    if (!picture.pixels && asked_for)
        replay_problem(replay, PROBLEM_WARNING, "no picture: the surface is not current");
    if (picture.pixels && replay->thumbnail_wanted)
        note_thumbnail(replay, &picture);
    if (picture.pixels && replay->snapshot_wanted)
        write_snapshot(replay, &picture);
    if (picture.pixels && replay_digest_is_wanted(replay))
        replay_digest_add(replay, gl_picture_hash(picture.pixels, surface->width, surface->height));
    if (replay->comparing)
        replay_verify_against_reference(replay, &picture);
    if (for_turn)
        replay->turn.picture = picture;
    else
        free(picture.pixels);
    replay_own_end(replay, begun);
}
