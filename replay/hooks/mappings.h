/*
 * Mapped buffers: what the program wrote at a recorded address goes into the mapping made here.
 * Each writable mapping is in its group's map, by buffer, and in the replay's tree, by address.
 */
#ifndef REPLAY_HOOKS_MAPPINGS_H
#define REPLAY_HOOKS_MAPPINGS_H

#include "state/context.h"

/* The one bound to the target or, if that is GL_NONE, the one named. */
struct replay_mapped_buffer {
    GLenum target;
    GLuint name;
};

void replay_mappings_forget_group(struct replay *replay, struct replay_group *group);
/* The address that the trace has for a mapping. One that cannot be written keeps its own. */
uint64_t replay_mapping_recorded(const struct replay_group *group, const void *real);

/* Hooks. */
void replay_on_map(struct replay *replay, struct replay_mapped_buffer buffer, GLenum access,
                   uint64_t recorded, void *real);
void replay_on_map_range(struct replay *replay, struct replay_mapped_buffer buffer, int64_t size,
                         GLbitfield access, uint64_t recorded, void *real);
bool replay_on_unmap(struct replay *replay, struct replay_mapped_buffer buffer);
bool replay_on_allocate(struct replay *replay, struct replay_mapped_buffer buffer);
void replay_after_allocate(struct replay *replay, struct replay_mapped_buffer buffer);
bool replay_on_delete_buffers(struct replay *replay, struct replay_data buffers);
void replay_on_mapped_write(struct replay *replay, uint64_t address, struct replay_data data);

#endif
