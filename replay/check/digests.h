/* Lists a hash of each picture in the chosen calls, so that two replays can be compared. */
#ifndef REPLAY_CHECK_DIGESTS_H
#define REPLAY_CHECK_DIGESTS_H

#include <inttypes.h>
#include <stdio.h>

#include "replay.h"

static inline bool replay_digest_is_wanted(const struct replay *replay)
{
    return replay->digests && cli_ranges_contain(&replay->settings->frames, replay->frame) &&
           cli_ranges_contain(&replay->settings->calls, replay->call->no);
}

/* Of the call in progress. */
static inline void replay_digest_add(struct replay *replay, uint64_t hash)
{
    fprintf(replay->digests, "%" PRIu64 " %016" PRIx64 "\n", replay->call->no, hash);
}

#endif
