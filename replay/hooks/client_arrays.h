/*
 * Memory of the program's that GL goes on using after the call that names it. Each such array has a
 * large region that never moves, of which only the pages in use exist.
 */
#ifndef REPLAY_HOOKS_CLIENT_ARRAYS_H
#define REPLAY_HOOKS_CLIENT_ARRAYS_H

#include "hooks/reach.h"
#include "replay.h"
#include "schema/arrays.h"

/* A context's. Zeroed, it is empty. */
struct replay_client_memory {
    char *regions[REPLAY_MOST_ARRAYS];
    bool in_primitive;
    struct replay_reach reach;
};

void replay_client_memory_free(struct replay_client_memory *memory);

/* Hooks. */
void replay_on_client_array(struct replay *replay, struct array_layout array, uint64_t offset,
                            struct replay_data data);
bool replay_on_array_pointer(struct replay *replay, GLenum array, GLuint index, GLint size,
                             GLenum type, union replay_arg *stride, union replay_arg *pointer);
bool replay_on_unit_pointer(struct replay *replay, GLenum unit, GLint size, GLenum type,
                            union replay_arg *stride, union replay_arg *pointer);
bool replay_on_other_pointer(struct replay *replay, union replay_arg *pointer);
void replay_on_interleaved_arrays(struct replay *replay);
void replay_on_primitive(struct replay *replay, bool begins);
bool replay_on_lock_arrays(struct replay *replay);
bool replay_on_result_buffer(struct replay *replay, GLenum mode, union replay_arg *buffer);

#endif
