/* What a shader's texts and a debug callback need, that their recorded data does not give. */
#ifndef REPLAY_HOOKS_SHADERS_H
#define REPLAY_HOOKS_SHADERS_H

#include "replay.h"

/* An event: which entries of the thread's next list of texts were null. */
void replay_on_null_text(struct replay *replay, uint32_t index);
bool replay_on_texts(struct replay *replay, struct replay_data texts);
bool replay_on_include_paths(struct replay *replay, GLuint shader, struct replay_data paths);
/* The callback's code is not in the trace. */
bool replay_on_debug_callback(struct replay *replay, union replay_arg *callback,
                              union replay_arg *data);

#endif
