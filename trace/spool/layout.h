/*
 * The spool: a shared file mapping that holds what the two files do not have yet. It is the same on
 * 32-bit and 64-bit machines. A spool's version is the format version of its files. Version 1
 * is the start of version 2, so that one drain recovers both: add only at the ends.
 */
#ifndef TRACE_SPOOL_LAYOUT_H
#define TRACE_SPOOL_LAYOUT_H

#include <limits.h>

#include "encode/encoder.h"
#include "spool/tick_scale.h"
#include "trace/lane.h"

#define SPOOL_MAGIC "GLXSPOOL"
#define SPOOL_SLOT_SIZE (32U << 10)
#define SPOOL_SLOTS 1024U
#define SPOOL_SIZE (SPOOL_SLOTS * SPOOL_SLOT_SIZE)
#define SPOOL_LANES ENCODER_LANES
/* Shared by all threads, under the session's mutex. */
#define SPOOL_NOTES_LANE 0U
#define SPOOL_TICKETS (1U << 17)
#define SPOOL_SCHEMA_ROOM (192U << 10)

/* Records that are not calls. */
enum spool_signature {
    SPOOL_JUMP = 0xff00, /* the offset at which the lane goes on */
    SPOOL_OWN_TIME,      /* ticks */
    SPOOL_GPU_SAMPLES,   /* struct trace_gpu_sample, unaligned */
    SPOOL_NOTE,          /* key and value, each terminated */
    SPOOL_RESUME,        /* the frame */
    SPOOL_DROP_BULK,     /* the lane's bulk_written, up to which no record owns the data */
    SPOOL_USAGE,         /* struct trace_usage_row, unaligned */
    SPOOL_STACK,         /* struct trace_stack */
    SPOOL_CALL_COST      /* struct call_cost */
};

/* After the payload of a record with TRACE_LANE_DETAILED. With TRACE_LANE_WAITED, the ticks of the
 * wait follow in 64 bits. */
struct __attribute__((packed, aligned(4), may_alias)) spool_details {
    uint64_t ticket;
    uint64_t surface_or_upload_bytes;
    uint64_t own_ticks;
};

enum spool_lane_state {
    LANE_FREE,
    LANE_OPENING,
    LANE_ACTIVE,
    LANE_ENDED
};

struct spool_lane {
    _Alignas(128) struct trace_lane_progress progress;
    _Atomic uint32_t state;
    _Atomic uint64_t early_since; /* when the open TRACE_LANE_EARLY call began, or 0 */
    uint32_t owner;               /* differs from that of the lane's every earlier use */
    uint32_t thread;
    uint32_t first_slot;
    /* Bulk data is a stream of its own, in slots that are filled to the brim. */
    uint32_t first_bulk_slot;
    _Atomic uint32_t bulk_written; /* wraps */
};

/* How far a lane has been read. */
struct spool_cursor {
    uint32_t owner;
    uint32_t position;
    uint32_t bulk_slot; /* 0 before the first */
    uint32_t bulk_read;
    uint64_t bulk_ahead; /* read for a record that is not committed yet */
    uint64_t last_ticks;
};

/* All that the files hold, and where in the spool the rest begins. */
struct spool_checkpoint {
    struct encoder_state encoder;
    struct spool_cursor cursors[SPOOL_LANES];
    uint32_t inner_cost_ns;
    uint32_t crc;
};

struct spool_identity {
    char magic[8];
    uint8_t uuid[16];
    uint32_t version;
    uint32_t crc;
};

struct spool_scale {
    struct tick_scale scale;
    uint32_t reserved;
    uint32_t crc;
};

/* It fills the first slots. Each pair is written in turn, so that one of the two is always whole.
 */
struct spool {
    struct spool_identity identity;
    _Atomic uint32_t current_scale;
    _Atomic uint32_t current_checkpoint;
    _Atomic uint64_t stalls;
    _Atomic uint64_t stall_ticks;
    struct spool_scale scales[2];
    struct spool_checkpoint checkpoints[2];
    uint32_t next_bulk_slot[SPOOL_SLOTS];
    struct spool_lane lanes[SPOOL_LANES];
    uint64_t tickets[SPOOL_TICKETS];

    /* From version 2. */
    struct schema_use schema_use;
    uint32_t schema_stream_size;
    uint32_t schema_text_size;
    uint8_t schema_stream[SPOOL_SCHEMA_ROOM];
    char trace_path[PATH_MAX];
};

#define SPOOL_FIRST_SLOT ((uint32_t)(sizeof(struct spool) / SPOOL_SLOT_SIZE + 1))

/* Memory for the whole spool takes some 15 ms to get. The program goes on once these have it. */
#define SPOOL_EARLY_SLOTS (SPOOL_FIRST_SLOT + 64)

#define SPOOL_HEADER_SIZE_OF_VERSION_1 1171072U

_Static_assert(offsetof(struct spool, schema_use) == SPOOL_HEADER_SIZE_OF_VERSION_1,
               "the spools that a release left must still recover");

/* In a spool of any version. */
static inline bool spool_is_slot(uint32_t slot)
{
    return slot > SPOOL_HEADER_SIZE_OF_VERSION_1 / SPOOL_SLOT_SIZE && slot < SPOOL_SLOTS;
}

static inline uint32_t spool_record_size(const struct trace_lane_record *record)
{
    uint64_t flags = record->site_and_flags >> TRACE_LANE_FLAG_SHIFT;
    return (uint32_t)(sizeof *record + record->word_count * sizeof(uint32_t) +
                      (flags & TRACE_LANE_DETAILED ? sizeof(struct spool_details) : 0) +
                      (flags & TRACE_LANE_WAITED ? sizeof(uint64_t) : 0));
}

/* For a record whose payload and details end there. */
static inline uint32_t spool_record_check(const struct trace_lane_record *record,
                                          const uint32_t *end)
{
    return trace_lane_inputs_check(record, end) + ((uint32_t)record->word_count << 16) +
           record->bulk_size + trace_lane_sum_halves(record->start_ticks) +
           trace_lane_sum_halves(record->end_ticks);
}

#endif
