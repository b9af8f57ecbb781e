/* Mapped buffers: what the program wrote at a recorded address goes into the mapping made here. */
#ifndef REPLAY_HOOKS_MAPPINGS_H
#define REPLAY_HOOKS_MAPPINGS_H

#include "state/context.h"

struct replay_mapping {
    const struct replay_group *group;
    GLuint buffer;
    uint64_t recorded;
    char *real;
    uint64_t size;
};

#define REPLAY_WHOLE_BUFFER (-1)

void replay_mappings_forget_group(struct replay *replay, const struct replay_group *group);

/* Hooks. A buffer is the one bound to the target or, if that is GL_NONE, the one named. */
void replay_on_map(struct replay *replay, GLenum target, GLuint buffer, int64_t size, bool writable,
                   uint64_t recorded, void *real);
bool replay_on_unmap(struct replay *replay, GLenum target, GLuint buffer);
bool replay_on_delete_buffers(struct replay *replay, struct replay_data buffers);
void replay_on_mapped_write(struct replay *replay, uint64_t address, struct replay_data data);

#endif
