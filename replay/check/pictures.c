#include "check/pictures.h"

#include <inttypes.h>
#include <limits.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "gl/picture.h"
#include "profile/profile.h"
#include "state/thread.h"

enum {
    MOST_THUMBNAILS = 16,
    CELLS = 16
};

struct picture {
    uint8_t *pixels;
    size_t width, height;
};

bool replay_thumbnail_is_due(const struct replay *replay)
{
    const struct replay_settings *settings = replay->settings;
    if (!settings->thumbnails)
        return false;
    uint64_t first = settings->frames.count ? settings->frames.items[0].first : 0;
    uint64_t last = cli_ranges_last(&settings->frames);
    uint64_t frames = trace_reader_summary(replay->reader)->frames;
    if (last >= frames)
        last = frames - 1;
    return (last - replay->frame) % ((last - first) / MOST_THUMBNAILS + 1) == 0;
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
            sum += picture->pixels[4 * (y * picture->width + x) + channel];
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

/* It uses up the picture. */
static void write_snapshot(struct replay *replay, struct picture *picture)
{
    for (size_t i = 0; i < picture->width * picture->height; i++)
        memmove(picture->pixels + 3 * i, picture->pixels + 4 * i, 3);
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%06" PRIu64 ".png", replay->settings->snapshots, replay->frame);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_int_32 bottom_up = -(png_int_32)(3 * picture->width);
    if (png_image_write_to_file(&image, path, 0, picture->pixels, bottom_up, NULL))
        replay->snapshots++;
    else
        replay_problem(replay, PROBLEM_FATAL, "cannot write %s: %s", path, image.message);
}

void replay_pictures_take(struct replay *replay, const struct replay_surface *surface)
{
    if (!replay->snapshot_wanted && !replay->thumbnail_wanted)
        return;
    uint64_t begun = replay_own_begin(replay);
    struct picture picture = {.width = (size_t)surface->width, .height = (size_t)surface->height};
    if (replay->context && replay->thread->draw == surface && replay->thread->read == surface)
        picture.pixels = gl_picture_read(&replay->context->caps, surface->width, surface->height);
    if (!picture.pixels)
        replay_problem(replay, PROBLEM_WARNING, "no picture: the surface is not current");
    if (picture.pixels && replay->thumbnail_wanted)
        note_thumbnail(replay, &picture);
    if (picture.pixels && replay->snapshot_wanted)
        write_snapshot(replay, &picture);
    free(picture.pixels);
    replay_own_end(replay, begun);
}
