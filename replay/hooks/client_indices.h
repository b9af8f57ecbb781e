/* The indices of a multi-draw that lay in the program's memory. */
#ifndef REPLAY_HOOKS_CLIENT_INDICES_H
#define REPLAY_HOOKS_CLIENT_INDICES_H

#include "replay.h"

/* By the number of the draw: a struct replay_data. */
#define REPLAY_INDICES_MAP MAP_OF(struct replay_data, 1U << 24)

void replay_client_indices_free(struct map *indices);

/* Hooks. */
void replay_on_client_indices(struct replay *replay, uint32_t draw, struct replay_data data);
bool replay_on_multi_draw(struct replay *replay, GLsizei draws, GLenum type,
                          struct replay_data counts, struct replay_data pointers,
                          struct replay_data base_vertices);
void replay_after_multi_draw(struct replay *replay);

#endif
