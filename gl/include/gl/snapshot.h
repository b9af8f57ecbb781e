/*
 * Writes the state of a context as events: ordinary calls that rebuild it, after those that its
 * ledger has kept. Taking a snapshot raises no GL error and leaves the state as it was.
 *
 * Each context is taken on its own thread, before its first call of a stretch. The objects of a
 * share group come with the first of its contexts. The trace must have the context current.
 */
#ifndef GL_SNAPSHOT_H
#define GL_SNAPSHOT_H

#include "gl/ledger.h"

struct gl_snapshot_request {
    uint32_t stretch;
    /* The context was current when the stretch began, so others may not have seen its work. */
    bool was_current;
    /* Of a surface that it draws to and reads from, and that the stretch has not met; or 0. */
    int surface_width, surface_height;
};

static inline bool gl_snapshot_is_due(const struct gl_ledger *ledger, uint32_t stretch)
{
    return ledger->stretch != stretch || ledger->shared_stretch != stretch;
}

/* The context must be outside glBegin..glEnd. False, with nothing written, while a display list is
 * open: try again before a later call. */
bool gl_snapshot_take(struct gl_ledger *ledger, struct gl_snapshot_request request);

/*
 * For a context whose calls are no longer recorded, before the first that is not. It ends in the
 * trace what has been begun or pushed, which a later snapshot could not know.
 */
void gl_snapshot_leave(struct gl_ledger *ledger);

#endif
