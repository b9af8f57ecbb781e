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
/* In the terms of CALLS_MAX_WORDS. */
#define ENCODER_MAX_RUN_WEIGHT 8192U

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
    /* Set the first to have it full at the next swap, which then sets the second. */
    bool flush_at_swap;
    bool flushed_at_swap;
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

static inline unsigned encoder_time_code(struct bytes *long_values, int64_t value)
{
    if (__builtin_expect(value < CPU_CODE_LONG, 1))
        return (unsigned)value;
    bytes_put_varint(long_values, (uint64_t)value - CPU_CODE_LONG);
    return CPU_CODE_LONG;
}

static inline uint8_t encoder_time_codes(struct encoder *encoder, int64_t gap, int64_t duration)
{
    return (uint8_t)(encoder_time_code(&encoder->cpu[CPU_LONG_GAPS], gap) << 4 |
                     encoder_time_code(&encoder->cpu[CPU_LONG_DURATIONS], duration));
}

/*
 * The way for most calls, which does what encoder_record would at a fraction of the cost: a run of
 * one thread's calls that have no wait, no upload and no flag but TRACE_RECORD_DRAW.
 */
struct encoder_run {
    struct predictor_record records[PREDICTOR_MAX_RUN];
    uint8_t *codes; /* for each, from encoder_time_codes */
    int64_t end;    /* of the thread's last call */
    int64_t gl_ns;
    int64_t own; /* in amounts below least_own_time */
    int64_t draws;
};

/* Returns how many calls the run may have; 0 if the next needs encoder_record. */
size_t encoder_begin_run(struct encoder *encoder, unsigned lane, struct encoder_run *run);
/* count is not 0. */
void encoder_end_run(struct encoder *encoder, unsigned lane, const struct encoder_run *run,
                     size_t count);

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
