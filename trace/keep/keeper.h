/*
 * The writer thread's part in keeping only the last seconds: it leaves places at which the files
 * can be cut, and has excerpts written by another thread, so that the spool never waits for one.
 */
#ifndef TRACE_KEEP_KEEPER_H
#define TRACE_KEEP_KEEPER_H

#include "spool/drain.h"
#include "spool/session_state.h"

/* Before any call is drained. It sets drain->keeper; a failure is the output's. */
void keeper_start(struct drain *drain, struct trace_session *session);
/* After each round of draining. True if it wants a checkpoint now. */
bool keeper_poll(struct keeper *keeper);
/* Within a checkpoint, between the flush and the saving of the state. It may change the files. */
void keeper_after_flush(struct keeper *keeper);
/* Once the files are ended: makes the save that is still asked for, and frees the keeper. */
void keeper_finish(struct keeper *keeper);
/* Removes the unfinished copy that a process left if it died while dropping old frames. */
void keeper_remove_copy(const char *path, const uint8_t uuid[16]);

#endif
