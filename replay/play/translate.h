/* Puts this driver's names in the arguments of the call in progress. */
#ifndef REPLAY_PLAY_TRANSLATE_H
#define REPLAY_PLAY_TRANSLATE_H

#include "state/context.h"

/* These need translating from the start: they are pointers, or their kind varies. */
#define REPLAY_FIRST_NEEDS                                                                         \
    (NEEDS_CREATING | NEEDS_POINTERS | NEEDS_HOOK | KIND_BIT(KIND_SYNC) |                          \
     KIND_BIT(KIND_EGL_IMAGE) | KIND_BIT(KIND_BY_ENUM))

void replay_translate_inputs(struct replay *replay, const struct replay_command *command);
/* Takes out of a deletion what the repeated frames inherited, which their next round will need. */
void replay_translate_spare(struct replay *replay, const struct replay_command *command);
/* After the driver's call: pairs the names that it made with the recorded ones. */
void replay_translate_learn(struct replay *replay, const struct replay_command *command);

/* Of an object of the current context or its share group. */
uint64_t replay_translate_name(struct replay *replay, enum replay_kind kind, uint64_t recorded);

#endif
