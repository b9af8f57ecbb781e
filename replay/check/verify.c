#include "check/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "check/digests.h"
#include "gl/picture.h"
#include "gl/readback.h"
#include "hooks/presents.h"
#include "state/features.h"
#include "state/thread.h"

enum {
    MOST_DIFFERENCES_TOLD = 10
};

static void count(struct replay *replay, bool same, const char *what, const char *size)
{
    replay->verified++;
    if (same)
        return;
    if (++replay->differing <= MOST_DIFFERENCES_TOLD)
        replay_say_of_call(
            replay, "%s of frame %" PRIu64 " differ from the %s%s%s", what, replay->frame,
            replay->settings->reference ? "reference" : "recording", size,
            replay->differing == MOST_DIFFERENCES_TOLD ? "; further differences are only counted"
                                                       : "");
}

static void write_difference(struct replay *replay, const struct picture *expected,
                             const struct picture *drawn)
{
    char stem[PATH_MAX + 32];
    snprintf(stem, sizeof stem, "%s/%06" PRIu64, replay->settings->differences, replay->frame);
    struct trace_error error;
    if (!picture_write_difference(stem, "expected", expected, "replayed", drawn,
                                  (unsigned)replay->settings->tolerance, &error))
        replay_problem(replay, PROBLEM_FATAL, "%s", error.message);
}

static void compare_pictures(struct replay *replay, const struct picture *expected,
                             const struct picture *drawn)
{
    struct picture_difference difference =
        picture_compare(expected, drawn, (unsigned)replay->settings->tolerance);
    bool differs = picture_differs(&difference);
    char size[sizeof(struct picture_words) + 8];
    snprintf(size, sizeof size, " in %s", picture_difference_words(&difference).text);
    count(replay, !differs, "the pixels", size);
    replay->rounded += difference.likeness == PICTURE_ROUNDED;
    bool is_worst = picture_difference_exceeds(&difference, &replay->worst);
    if (is_worst) {
        replay->worst = difference;
        replay->worst_frame = replay->frame;
    }
    if (differs && replay->settings->differences &&
        (is_worst || replay->differing <= MOST_DIFFERENCES_TOLD))
        write_difference(replay, expected, drawn);
}

void replay_verify_against_reference(struct replay *replay, const struct picture *picture)
{
    struct picture_path path = picture_of_frame(replay->settings->reference, replay->frame);
    if (access(path.text, F_OK) != 0) {
        replay_problem(replay, PROBLEM_WARNING, "not verified, since there is no %s", path.text);
        return;
    }
    struct picture expected;
    struct trace_error error;
    if (picture_read_png(&expected, path.text, &error))
        compare_pictures(replay, &expected, picture);
    else
        replay_problem(replay, PROBLEM_FATAL, "%s", error.message);
    free(expected.pixels);
}

static uint8_t *read_frame(struct replay *replay, int width, int height)
{
    bool readable = replay->context && width <= WINSYS_MAX_SIDE && height <= WINSYS_MAX_SIDE;
    return readable ? replay_presented_pixels(replay, width, height) : NULL;
}

void replay_on_frame_picture(struct replay *replay, int width, int height,
                             struct replay_data recorded)
{
    struct picture expected = {(uint8_t *)recorded.start, (size_t)width, (size_t)height};
    if (!replay->verifying || width <= 0 || height <= 0 || !recorded.start ||
        recorded.size != picture_bytes(&expected))
        return;
    struct picture drawn = {read_frame(replay, width, height), expected.width, expected.height};
    compare_pictures(replay, &expected, &drawn);
    free(drawn.pixels);
    replay->thread->hash_is_needless = true;
}

void replay_on_frame_hash(struct replay *replay, int width, int height, uint64_t recorded)
{
    if (replay->verifying && !replay->thread->hash_is_needless) {
        uint8_t *pixels = read_frame(replay, width, height);
        count(replay, pixels && gl_picture_hash(pixels, width, height) == recorded, "the pixels",
              ", which has only their hash: GLXTRACE_PICTURES=1 would give the size");
        free(pixels);
    }
    replay->thread->hash_is_needless = false;
}

static uint64_t read_again(struct replay *replay, void *pixels, struct gl_pixel_layout layout,
                           int background)
{
    enum gl_id id = replay->call->id;
    memset(pixels, background, (size_t)layout.extent);
    replay_commands[id].invoke(replay_features_entry(replay->context, id), replay->args);
    return gl_readback_hash(pixels, layout);
}

/*
 * A read that fails, or reaches outside the framebuffer, leaves bytes as they were. The recorded
 * hash then covers whatever the program had there, which no replay can know.
 */
static bool leaves_bytes_alone(struct replay *replay, void *pixels, struct gl_pixel_layout layout)
{
    return read_again(replay, pixels, layout, 0x00) != read_again(replay, pixels, layout, 0xff);
}

void replay_on_read_pixels(struct replay *replay, void *pixels, struct gl_pixel_layout layout,
                           struct replay_data recorded)
{
    if (replay_digest_is_wanted(replay) && replay->call->flags & CALL_HASHED && recorded.start &&
        pixels != recorded.start && layout.extent >= 0)
        replay_digest_add(replay, read_again(replay, pixels, layout, 0));
    if (!replay->verifying || !(replay->call->flags & CALL_HASHED) || !recorded.start)
        return;
    uint64_t begun = replay_own_begin(replay);
    /* If a pack buffer took the pixels, the driver was given an offset and no room. */
    bool in_memory = pixels != recorded.start && layout.extent >= 0;
    bool same = in_memory && gl_readback_hash(pixels, layout) == *(const uint64_t *)recorded.start;
    if (!same && in_memory && replay->driver == DRIVER_SAME &&
        leaves_bytes_alone(replay, pixels, layout)) {
        replay->unverifiable++;
        replay_problem(replay, PROBLEM_WARNING,
                       "not verified, since it fails or reads outside the framebuffer");
    } else {
        count(replay, same, "the pixels read back",
              ", which has only their hash, so the size is not known and no tolerance applies");
    }
    replay_own_end(replay, begun);
}
