/*
 * Turns ordered records into the chunks of both files. After a flush, its state alone lets another
 * encoder go on where it stopped: that is how a spool is recovered.
 */
#ifndef TRACE_ENCODE_ENCODER_H
#define TRACE_ENCODE_ENCODER_H

#include "encode/declarations.h"
#include "encode/store.h"
#include "encode/tally.h"
#include "encode/thread_log.h"

#define ENCODER_LANES CALLS_MAX_THREADS

struct encoder_state {
    uint64_t file_size[FILE_COUNT];
    uint64_t store_size;
    struct run_totals totals;
    struct extent bulk_prefix[ENCODER_LANES];
    struct tally tally;
};

struct encoder {
    struct encoder_state state;
    struct output output;
    struct store store;
    struct chunk_header calls; /* of the open chunk */
    size_t record_limit;
    bool full; /* flush before adding more */
    int64_t least_own_time;
    bool has_waits;
    /* The part of the tracer's fixed cost that lies within a call's own time: the latest estimate,
     * and the one that holds for the open chunk. */
    uint32_t next_inner_cost_ns;
    uint32_t inner_cost_ns;
    struct bytes cpu[CPU_COLUMN_COUNT];
    uint64_t last_own_call;
    uint64_t last_wait_call;
    int64_t last_end[ENCODER_LANES]; /* within the open chunk */
    struct extent_list bulk[ENCODER_LANES];
    struct extent_ends extent_ends;
    struct bytes gpu_samples;
    struct bytes frames;
    struct bytes notes;
    struct thread_log threads;
    struct declarations declarations;
    struct predictor predictor;
};

/* The state of an encoder that has written nothing; the caller may set the tally's options. */
void encoder_state_init(struct encoder_state *state, int64_t unit_ns);
/* NULL if out of memory. The descriptors stay the caller's. */
struct encoder *encoder_create(uint32_t format_version, const int descriptors[FILE_COUNT],
                               const struct encoder_state *state);
void encoder_destroy(struct encoder *encoder);

/* The flags that a record must have: only a call that returned ends a frame. */
static inline uint16_t encoder_settle_flags(unsigned flags, bool has_bulk)
{
    flags &= TRACE_RECORD_EVENT | TRACE_RECORD_SWAP | TRACE_RECORD_DRAW | TRACE_RECORD_INCOMPLETE;
    if (flags & (TRACE_RECORD_EVENT | TRACE_RECORD_INCOMPLETE))
        flags &= ~(unsigned)TRACE_RECORD_SWAP;
    return (uint16_t)(flags | (has_bulk ? TRACE_RECORD_BULK : 0));
}

/* What the tracer adds to every call, in all and between the call's two readings of the clock. */
void encoder_set_call_cost(struct encoder *encoder, int64_t cost_ps, uint32_t inner_ns);

/* These two take times in the state's unit. A lane goes to another thread only after a flush. */
void encoder_record(struct encoder *encoder, unsigned lane, const struct trace_record *record);
void encoder_own_time(struct encoder *encoder, unsigned lane, uint32_t thread, int64_t time);
/* For the lane's next record, in parts as store.h asks. */
void encoder_bulk(struct encoder *encoder, unsigned lane, const void *data, size_t size);
void encoder_drop_bulk(struct encoder *encoder, unsigned lane);
void encoder_gpu(struct encoder *encoder, const struct trace_gpu_sample *sample);
void encoder_note(struct encoder *encoder, const char *key, const char *value, int64_t time_ns);
/* Only straight after a flush. */
void encoder_skip_to(struct encoder *encoder, uint64_t call, uint64_t frame, int64_t time);

void encoder_flush(struct encoder *encoder);
/* Flushes, and marks both files as whole. */
void encoder_finish(struct encoder *encoder, bool recovered);

#endif
