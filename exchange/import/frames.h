/* Which calls of an apitrace file end a frame. */
#ifndef EXCHANGE_IMPORT_FRAMES_H
#define EXCHANGE_IMPORT_FRAMES_H

#include "import/plan.h"

/* For the state's client, which must also give each context and object a bool as its data. */
bool frames_need_effect(const struct effect *effect);

/*
 * A swap does. The file does not say whether a window has one buffer, so if it has no swap at all,
 * a flush after drawing to a window does too. It must see each call that returned.
 */
bool frames_ends_frame(struct state *state, uint32_t thread, const struct placement *call,
                       bool has_swaps, uint64_t *surface);

#endif
