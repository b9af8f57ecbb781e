/* Reads a frame's picture for all that want it: snapshots, thumbnails, --reference and turns. */
#ifndef REPLAY_CHECK_PICTURES_H
#define REPLAY_CHECK_PICTURES_H

#include "state/surface.h"

/* Whether the current frame is one of the few, spread evenly, that get a thumbnail. */
bool replay_thumbnail_is_due(const struct replay *replay);
/* Just before the surface is swapped: takes what is wanted of this frame. */
void replay_pictures_take(struct replay *replay, const struct replay_surface *surface);

#endif
