/*
 * Leaves out the draws of early frames, and fills what they would have drawn to with black or white
 * in their place. What comes out the same under both fills did not depend on those draws.
 */
#ifndef REPLAY_INSPECT_SHORTCUT_H
#define REPLAY_INSPECT_SHORTCUT_H

#include "replay.h"
#include "schema/effects.h"

struct shortcut {
    const struct cli_ranges *drawn_frames; /* none stands for all */
    bool fills_white;
    uint64_t draws_left_out;
    bool has_failed; /* a query may have missed those draws, and been used */
    /* Private. */
    struct map targets;
    bool is_closed;      /* draws may write more than their targets */
    bool knows_target;   /* nothing has replaced it or written to it since the last draw */
    bool is_redrawn;     /* the target */
    bool is_cleared;     /* the target, in this frame or the last */
    size_t draw_buffers; /* of the target */
    int64_t pixels;      /* of the target */
    uint64_t filled;     /* a bit for each channel of the target */
    const struct replay_context *context;
};

/* Before each call. It may mark the call as one to pass over. */
void shortcut_follow(struct shortcut *shortcut, struct replay *replay,
                     const struct function_effects *function);
void shortcut_free(struct shortcut *shortcut);

#endif
