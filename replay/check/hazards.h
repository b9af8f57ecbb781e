/* What a draw or a dispatch can get wrong without a GL error. */
#ifndef REPLAY_CHECK_HAZARDS_H
#define REPLAY_CHECK_HAZARDS_H

#include "replay.h"

/* The subject is a uniform's or a block's name, or empty. */
typedef void hazard_visitor(struct replay *replay, const char *hazard, const char *subject);

/* Of the textures and uniform buffers that the current state has a watched replay read. */
void replay_hazards_visit(struct replay *replay, hazard_visitor *visit);

#endif
