#include "check/verify.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gl/picture.h"
#include "gl/readback.h"
#include "state/features.h"

enum {
    MOST_DIFFERENCES_TOLD = 10
};

static void count(struct replay *replay, bool same, const char *what)
{
    replay->verified++;
    if (same)
        return;
    if (++replay->differing <= MOST_DIFFERENCES_TOLD)
        replay_say_of_call(
            replay, "%s of frame %" PRIu64 " differ from the recording%s", what, replay->frame,
            replay->differing == MOST_DIFFERENCES_TOLD ? "; further differences are only counted"
                                                       : "");
}

void replay_on_frame_hash(struct replay *replay, int width, int height, uint64_t recorded)
{
    if (!replay->verifying)
        return;
    bool readable = replay->context && width <= WINSYS_MAX_SIDE && height <= WINSYS_MAX_SIDE;
    uint8_t *pixels = readable ? gl_picture_read(&replay->context->caps, width, height) : NULL;
    count(replay, pixels && gl_picture_hash(pixels, width, height) == recorded, "the pixels");
    free(pixels);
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
        count(replay, same, "the pixels read back");
    }
    replay_own_end(replay, begun);
}
