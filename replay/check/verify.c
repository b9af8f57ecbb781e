#include "check/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "check/digests.h"
#include "gl/picture.h"
#include "gl/readback.h"
#include "gl/sample.h"
#include "hooks/presents.h"
#include "state/features.h"
#include "state/thread.h"

enum {
    MOST_DIFFERENCES_TOLD = 10
};

static struct replay_check check_here(const struct replay *replay, bool is_readback)
{
    return (struct replay_check){.call = replay->call->no,
                                 .function = replay->signatures[replay->call->signature].name,
                                 .frame = replay->frame,
                                 .thread = replay->thread->number,
                                 .is_readback = is_readback};
}

static void count_difference(struct replay *replay, const struct replay_check *check,
                             const char *size)
{
    replay->verified++;
    if (++replay->differing <= MOST_DIFFERENCES_TOLD)
        replay_say(
            "call %" PRIu64 " %.200s: the pixels%s of frame %" PRIu64 " differ from the %s%s%s",
            check->call, check->function, check->is_readback ? " read back" : "", check->frame,
            replay->settings->reference ? "reference" : "recording", size,
            replay->differing == MOST_DIFFERENCES_TOLD ? "; further differences are only counted"
                                                       : "");
}

/* Tells whether it is the worst so far. */
static bool count_measured(struct replay *replay, const struct replay_check *check,
                           const struct picture_difference *difference)
{
    char size[sizeof(struct picture_words) + 8];
    snprintf(size, sizeof size, " in %s", picture_difference_words(difference).text);
    if (picture_differs(difference))
        count_difference(replay, check, size);
    else
        replay->verified++;
    if (!picture_difference_exceeds(difference, &replay->worst))
        return false;
    replay->worst = *difference;
    replay->worst_frame = check->frame;
    return true;
}

static void forget_mismatch(struct replay *replay)
{
    free(replay->mismatch.drawn.pixels);
    replay->mismatch = (struct replay_check){0};
}

void replay_verify_settle(struct replay *replay)
{
    if (replay->mismatch.function)
        count_difference(
            replay, &replay->mismatch,
            ", which has only their hash, so the size is not known and no tolerance applies");
    forget_mismatch(replay);
}

/* Takes over the picture. A hash that differs is not counted yet, since a sample may follow. */
static void count_hash(struct replay *replay, bool same, bool is_readback, struct picture drawn)
{
    if (!same || replay->mismatch.thread == replay->thread->number)
        replay_verify_settle(replay);
    if (same) {
        replay->verified++;
        free(drawn.pixels);
        return;
    }
    replay->mismatch = check_here(replay, is_readback);
    replay->mismatch.drawn = drawn;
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
    replay_verify_settle(replay);
    struct replay_check check = check_here(replay, false);
    bool is_worst = count_measured(replay, &check, &difference);
    replay->rounded += difference.likeness == PICTURE_ROUNDED;
    if (picture_differs(&difference) && replay->settings->differences &&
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
        struct picture drawn = {read_frame(replay, width, height), (size_t)width, (size_t)height};
        count_hash(replay, drawn.pixels && gl_picture_hash(drawn.pixels, width, height) == recorded,
                   false, drawn);
    }
    replay->thread->hash_is_needless = false;
}

static void turn_alpha_to_grey(struct picture *picture)
{
    uint8_t *end = picture->pixels + picture_bytes(picture);
    for (uint8_t *pixel = picture->pixels; pixel < end; pixel += PICTURE_PIXEL_BYTES)
        memset(pixel, pixel[PICTURE_PIXEL_BYTES - 1], PICTURE_PIXEL_BYTES);
}

/* A program that reads pixels back also gets their alpha. It spoils both pictures. */
static struct picture_difference compare_sample(struct picture *expected,
                                                struct replay_check *check, unsigned tolerance,
                                                size_t count)
{
    struct picture_difference colour =
        picture_compare_sample(expected, &check->drawn, tolerance, count);
    if (!check->is_readback)
        return colour;
    turn_alpha_to_grey(expected);
    turn_alpha_to_grey(&check->drawn);
    struct picture_difference alpha =
        picture_compare_sample(expected, &check->drawn, tolerance, count);
    return picture_difference_exceeds(&alpha, &colour) ? alpha : colour;
}

static void count_sampled(struct replay *replay, const struct picture_difference *difference)
{
    if (!replay->settings->tolerance && !picture_differs(difference)) {
        count_difference(replay, &replay->mismatch,
                         difference->is_sample
                             ? ", in too few pixels or too slightly for its sample to show"
                             : ", by less than 1 of 255");
        return;
    }
    count_measured(replay, &replay->mismatch, difference);
    replay->rounded += !picture_differs(difference);
    replay->rounded_in_sample += !picture_differs(difference) && difference->is_sample;
}

void replay_on_pixel_sample(struct replay *replay, int width, int height, uint32_t step,
                            uint32_t seed, struct replay_data recorded)
{
    struct replay_check *check = &replay->mismatch;
    size_t count = step ? check->drawn.width * check->drawn.height / step : 0;
    struct picture expected;
    if (!check->drawn.pixels || check->thread != replay->thread->number ||
        check->drawn.width != (size_t)width || check->drawn.height != (size_t)height || !count ||
        !recorded.start || recorded.size != count * PICTURE_PIXEL_BYTES ||
        !picture_copy(&expected, &check->drawn))
        return;
    for (size_t i = 0; i < count; i++)
        memcpy(expected.pixels + gl_sample_place(i, step, seed) * PICTURE_PIXEL_BYTES,
               (const uint8_t *)recorded.start + i * PICTURE_PIXEL_BYTES, PICTURE_PIXEL_BYTES);
    struct picture_difference difference =
        compare_sample(&expected, check, (unsigned)replay->settings->tolerance, count);
    count_sampled(replay, &difference);
    free(expected.pixels);
    forget_mismatch(replay);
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

void replay_on_read_pixels(struct replay *replay, int width, GLenum format, GLenum type,
                           void *pixels, struct gl_pixel_layout layout, struct replay_data recorded)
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
        struct picture drawn = {NULL, (size_t)width, (size_t)layout.rows};
        if (!same && in_memory)
            drawn.pixels = gl_sample_from_readback(pixels, layout, format, type);
        count_hash(replay, same, true, drawn);
    }
    replay_own_end(replay, begun);
}
