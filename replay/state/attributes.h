/*
 * Vertex arrays belong to no program, so attribute locations cannot be translated call by call.
 * Instead each link is told the locations that the recorded one turned out to give. The same goes
 * for fragment outputs.
 */
#ifndef REPLAY_STATE_ATTRIBUTES_H
#define REPLAY_STATE_ATTRIBUTES_H

#include "state/context.h"

/* Reads ahead through the trace for the lookups that follow each link. */
void replay_attributes_scan(struct replay *replay);
void replay_attributes_free(struct replay_attributes *attributes);

/* Hooks. */
bool replay_on_link(struct replay *replay, GLuint program);
void replay_on_bind_indexed_output(struct replay *replay);

#endif
