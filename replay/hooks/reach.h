/* Whether a draw stays within the client arrays that the trace gives for it. */
#ifndef REPLAY_HOOKS_REACH_H
#define REPLAY_HOOKS_REACH_H

#include "replay.h"

#define REPLAY_MOST_ARRAYS 80
#define REPLAY_NOT_GENERIC UINT32_MAX

/* The arrays that came just before a call. Zeroed, there are none. */
struct replay_reach {
    uint64_t call_end; /* that call's number plus one */
    unsigned count;
    struct {
        uint64_t items;
        GLuint attribute; /* or REPLAY_NOT_GENERIC */
    } arrays[REPLAY_MOST_ARRAYS];
};

void replay_reach_note(struct replay *replay, GLuint attribute, uint64_t items);

/* Hooks. Indices that lie in a buffer are not looked at, since to read them back would stall. */
bool replay_on_draw_arrays(struct replay *replay, GLint first, GLsizei count, GLsizei instances,
                           GLuint base_instance);
bool replay_on_multi_draw_arrays(struct replay *replay, struct replay_data firsts,
                                 struct replay_data counts, GLsizei draws);
bool replay_on_draw_elements(struct replay *replay, GLsizei count, GLenum type,
                             struct replay_data indices, GLint base_vertex, GLsizei instances,
                             GLuint base_instance);

#endif
