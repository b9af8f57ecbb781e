/* The contexts' ledgers, which a replay has while it is watched. */
#ifndef REPLAY_STATE_LEDGERS_H
#define REPLAY_STATE_LEDGERS_H

#include "play/watcher.h"
#include "state/context.h"

/* For a new context. partner may be NULL. */
void replay_ledger_create(struct replay *replay, struct replay_context *context,
                          const struct replay_context *partner);
/* The current context's; NULL if there is none, or it is between glBegin and glEnd. */
struct gl_ledger *replay_ledger(const struct replay *replay);
/* What the trace calls something of the current context, as gl_snapshot_host has it. */
uint64_t replay_recorded_name(const struct replay *replay, enum gl_kind kind, uint64_t real,
                              GLuint program);

/* Generated. The arguments are as the driver gets them. */
void replay_ledger_tell(struct gl_ledger *ledger, enum gl_id id, const union replay_arg *args,
                        bool before);

#endif
