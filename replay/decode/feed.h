/* Decodes a trace ahead of its replay, on a thread of its own and in bounded memory. */
#ifndef REPLAY_DECODE_FEED_H
#define REPLAY_DECODE_FEED_H

#include "decode/call.h"
#include "trace/reader.h"

/* Calls that lie one after another. The taker may change them. */
struct replay_batch {
    struct replay_call *next;
    struct replay_call *end;
    uint64_t frame; /* of the first */
    bool resumes;   /* the trace leaves out calls or frames before it */
    bool is_setup;  /* they are the events of a snapshot */
};

struct replay_feed;

/* Of those frames, both included. The reader is the feed's until it stops. NULL on failure. */
struct replay_feed *replay_feed_start(struct trace_reader *reader, uint64_t first_frame,
                                      uint64_t last_frame, bool with_setup);
/* False if the feed ended early for want of memory. Damage is the reader's to tell. */
bool replay_feed_stop(struct replay_feed *feed);

/* Frees the batch before, and waits for the next, which is not empty. False at the end. */
bool replay_feed_take(struct replay_feed *feed, struct replay_batch *batch);
/* Waits until all is decoded, or 512 MiB, so that decoding takes no time from the calls. */
void replay_feed_fill(struct replay_feed *feed);

#endif
