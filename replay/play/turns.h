/* With --turns: plays only when tracedump says so, a few frames at a time. See cli/turns.h. */
#ifndef REPLAY_PLAY_TURNS_H
#define REPLAY_PLAY_TURNS_H

#include "cli/turns.h"
#include "picture/picture.h"

struct replay;

/* Without --turns it stays zeroed, and the functions here do nothing. */
struct replay_turn {
    struct turn_request request;
    struct turn_report report;
    struct picture picture;
    uint64_t began_ns;
    void *fence;
    bool dismissed; /* no more frames are wanted */
};

static inline bool replay_turn_ends_with_this_frame(const struct replay_turn *turn)
{
    return turn->report.frames + 1 == turn->request.frames;
}

/* Before the first call: waits for the first turn. */
void replay_turns_begin(struct replay *replay);
/* Within a swap, before the driver's part of it. */
void replay_turns_fence(struct replay *replay);
/* Within a swap, after the driver's part of it: waits for the GPU if the turn ends here. */
void replay_turns_drain(struct replay *replay);
/* After a swap: if the turn is over, reports it and waits for the next. */
void replay_turns_count_frame(struct replay *replay);
/* After the last call: reports, and waits to be dismissed, so that ending disturbs no one. */
void replay_turns_end(struct replay *replay);

#endif
