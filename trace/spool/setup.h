/* Makes a session's files and spool. It runs on the writer thread, whose descriptors they become.
 */
#ifndef TRACE_SPOOL_SETUP_H
#define TRACE_SPOOL_SETUP_H

#include "spool/drain.h"
#include "spool/place.h"
#include "spool/session_state.h"

struct setup {
    struct drain drain;
    struct tick_scale scale;
    struct place place;
};

/* On failure it leaves no files, and fills in the session's start_error. */
bool setup_create(struct setup *setup, struct trace_session *session);
/* Takes a new pair of clock readings, for the drain and for recovery. */
void setup_update_scale(struct setup *setup);
void setup_remove_spool(struct setup *setup);
/* The spool stays mapped. */
void setup_release(struct setup *setup);

#endif
