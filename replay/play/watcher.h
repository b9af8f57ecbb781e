/*
 * Looks on at each call of a replay, which is slower for it. While there is a watcher, each context
 * has a ledger, and with it an inspector: see gl/ledger.h.
 */
#ifndef REPLAY_PLAY_WATCHER_H
#define REPLAY_PLAY_WATCHER_H

#include "gl/ledger.h"
#include "replay.h"

/* Make it the first member of a struct of your own. Any function may be NULL. */
struct replay_watcher {
    /* Round replay->call, be it an event, on its thread. To end the replay, set replay->stopped:
     * the call in progress is still made. */
    void (*before)(struct replay *replay);
    void (*after)(struct replay *replay);
    /* Between those two, where the ledger has had its say on whether the call is kept. */
    void (*made)(struct replay *replay);
    /* Where snapshots go; `recorded` and `data` are filled in. */
    struct gl_snapshot_host host;
    uint32_t stretch; /* the one in progress, or 0 */
};

#endif
