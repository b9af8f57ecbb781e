/*
 * Small pictures for each draw of a frame, as PNG in base64, within a bound for the whole frame. A
 * draw has only the pixels of its target that changed; a texture is given once, and then by number.
 */
#ifndef REPLAY_INSPECT_PREVIEWS_H
#define REPLAY_INSPECT_PREVIEWS_H

#include "inspect/reading.h"

struct previews {
    struct reading reading;
    /* Private. */
    uint64_t draws_left;
    size_t target_room, texture_room;
    bool has_target; /* the draw in hand */
    struct map targets, textures, thumbnails;
};

void previews_start(struct previews *previews, uint64_t draws);
void previews_free(struct previews *previews);
/* Before the frame's first draw to the current target, notes what it holds. */
void previews_meet_target(struct previews *previews, json_object *state);
void previews_end_draw(struct previews *previews);
void previews_forget_textures(struct previews *previews);

#endif
