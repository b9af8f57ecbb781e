/* Notices shaders and program binaries that this driver rejects. */
#ifndef REPLAY_HOOKS_SHADERS_H
#define REPLAY_HOOKS_SHADERS_H

#include "replay.h"

void replay_on_status(struct replay *replay, GLuint object, GLenum name,
                      struct replay_data recorded);
void replay_on_program_binary(struct replay *replay, GLuint program);
void replay_on_assembly_program(struct replay *replay);
/* The callback's code is not in the trace. */
bool replay_on_debug_callback(struct replay *replay, union replay_arg *callback,
                              union replay_arg *data);

#endif
