/*
 * One thread's way into the spool. A call is recorded in these steps, with plain stores:
 *
 *   cursor = trace_lane_begin(lane, words, signature, flags, site);
 *   cursor = trace_put_...(cursor, input);
 *   trace_lane_enter(lane, cursor);      from here on the call outlives a crash
 *   ...the driver...
 *   trace_lane_leave(lane);
 *   cursor = trace_put_...(cursor, output);
 *   trace_lane_commit(lane, cursor);
 *
 * An event leaves out enter and leave, and ends with trace_lane_commit_event. A lane has one open
 * record at a time. The writer numbers the calls of all lanes by the time at which they left the
 * driver. When the spool is full these functions block; they never fail, and they keep errno.
 */
#ifndef TRACE_LANE_H
#define TRACE_LANE_H

#include <stdatomic.h>

#include "trace/clock.h"
#include "trace/payload.h"
#include "trace/session.h"
#include "trace/timing.h"
#include "trace/wait_meter.h"
#include "trace/words.h"

/* Record flags that only the spool has, above those of enum trace_record_flag. */
enum trace_lane_flag {
    /* Ordered by when it entered the driver: for a call that frees a name. Such a call uses
     * trace_lane_enter_early and trace_lane_commit_detailed. */
    TRACE_LANE_EARLY = 1 << 8,
    TRACE_LANE_DETAILED = 1 << 9,
    TRACE_LANE_WAITED = 1 << 10
};

#define TRACE_LANE_INLINE static inline __attribute__((always_inline))
#define TRACE_LANE_PREFETCH_BYTES 512
#define TRACE_LANE_FLAG_SHIFT 48
#define TRACE_LANE_SITE_MASK (((uint64_t)1 << TRACE_LANE_FLAG_SHIFT) - 1)
#define TRACE_LANE_CHECK_SEED 0x5bd1e995U
/* With this much of the tracer's time unreported, the next record reports it. */
#define TRACE_LANE_OWN_TICKS_LIMIT 20000U

struct __attribute__((packed, aligned(4), may_alias)) trace_lane_record {
    uint16_t signature;
    uint16_t word_count;
    uint32_t bulk_size;
    uint64_t site_and_flags;
    uint64_t start_ticks;
    uint64_t end_ticks;
    /* TRACE_LANE_CHECK_SEED plus all the record's other words, so that recovery can tell damage. */
    uint32_t check;
};

/* What few calls have. Zero means none. */
struct trace_lane_details {
    uint64_t ticket;
    uint64_t upload_bytes;
    uint64_t surface; /* of a swap */
};

/* In the spool: how far the lane has come, as offsets from the spool's start. */
struct trace_lane_progress {
    _Atomic uint32_t committed;
    _Atomic uint32_t entered; /* the end of the open call's inputs */
    uint32_t entered_check;   /* of those and of the signature, site and start */
    /* The call whose inputs are being read, if the check fits: its signature above its site. */
    uint32_t announced_check;
    uint64_t announced;
};

/* What a wrapper that has hooks or reads memory takes beyond a plain one, in ticks. */
struct trace_lane_extra {
    uint64_t begun; /* of a call that is being timed, or 0 */
    uint64_t driver_ticks;
    uint64_t sum; /* of the latest trials, fading */
    uint32_t calls_to_trial;
    uint32_t mean;
    uint32_t plain; /* what a plain wrapper adds, or 0 until that is known */
};

/* The owner gives it a place, best in thread-local storage; the fields are private. */
struct trace_lane {
    struct trace_lane_record *record;
    char *limit;
    struct trace_lane_progress *progress;
    char *base;
    uint64_t added_flags; /* shifted as in a record */
    uint64_t wait_ticks;  /* of the open call */
    struct trace_wait_meter waits;
    struct trace_session *session;
    uint64_t own_ticks;
    uint64_t own_ticks_reported;
    struct trace_lane_extra extra;
    uint64_t next_ticket;
    uint32_t slots_filled;
    uint32_t bulk_slot;
    uint32_t bulk_room;
    uint32_t thread; /* the number that readers see */
};

/* False if too many threads hold lanes at once. */
bool trace_lane_open(struct trace_lane *lane, struct trace_session *session);
void trace_lane_close(struct trace_lane *lane);
/*
 * In the child of a fork, which has neither the spool nor the writer: lets the call in progress run
 * to its end, into memory that nobody reads. False if there is no memory for that.
 */
bool trace_lane_orphan(struct trace_lane *lane);

void trace_lane_make_room(struct trace_lane *lane, size_t max_words);
uint64_t trace_lane_restart_meter(struct trace_lane *lane, uint64_t now);
void trace_lane_read_meter(struct trace_lane *lane);
void trace_lane_commit_waited(struct trace_lane *lane, uint32_t *cursor);

TRACE_LANE_INLINE uint32_t trace_lane_sum_halves(uint64_t value)
{
    return (uint32_t)value + (uint32_t)(value >> 32);
}

/* Never 0. */
TRACE_LANE_INLINE uint32_t trace_lane_announced_check(uint64_t announced)
{
    return (trace_lane_sum_halves(announced) + TRACE_LANE_CHECK_SEED) | 1U << 31;
}

/*
 * A bad pointer faults where it is first read, which is in the tracer, before the call is entered.
 * A call that is announced by then outlives the crash, without its values. Events may follow.
 */
TRACE_LANE_INLINE void trace_lane_announce(struct trace_lane *lane, uint16_t signature,
                                           const void *site)
{
    uint64_t announced = (uintptr_t)site | (uint64_t)signature << TRACE_LANE_FLAG_SHIFT;
    lane->progress->announced = announced;
    lane->progress->announced_check = trace_lane_announced_check(announced);
    atomic_signal_fence(memory_order_seq_cst);
}

/* Once the call is entered, or will not be. */
TRACE_LANE_INLINE void trace_lane_withdraw(struct trace_lane *lane)
{
    atomic_signal_fence(memory_order_seq_cst);
    lane->progress->announced_check = 0;
}

/* While this is set, the calls that are begun are stored as events. */
TRACE_LANE_INLINE void trace_lane_record_as_events(struct trace_lane *lane, bool as_events)
{
    lane->added_flags = as_events ? (uint64_t)TRACE_RECORD_EVENT << TRACE_LANE_FLAG_SHIFT : 0;
}

/* The writer's core has read the line, so a store would wait for it even after a plain prefetch,
 * which is all that a compiler emits for the oldest x86-64. Those take this one as no operation. */
TRACE_LANE_INLINE void trace_lane_prefetch(const char *place)
{
#ifdef __x86_64__
    __asm__ volatile("prefetchw (%0)" : : "r"(place));
#else
    __builtin_prefetch(place, 1);
#endif
}

/* max_words bounds the payload, outputs included, and is at most TRACE_MAX_WORDS. */
TRACE_LANE_INLINE uint32_t *trace_lane_begin(struct trace_lane *lane, size_t max_words,
                                             uint16_t signature, unsigned flags, const void *site)
{
    if (__builtin_expect((char *)lane->record + max_words * 4 > lane->limit, 0))
        trace_lane_make_room(lane, max_words);
    struct trace_lane_record *record = lane->record;
    record->signature = signature;
    record->word_count = 0;
    record->bulk_size = 0;
    record->site_and_flags =
        (uintptr_t)site | (uint64_t)flags << TRACE_LANE_FLAG_SHIFT | lane->added_flags;
    trace_lane_prefetch((char *)record + TRACE_LANE_PREFETCH_BYTES);
    /* The stores above may alias anything; this tells the compiler that the record has not moved,
     * so that it can sum a fixed payload from registers. */
    lane->record = record;
    return (uint32_t *)(record + 1);
}

TRACE_LANE_INLINE uint32_t trace_lane_sum(const uint32_t *words, const uint32_t *end)
{
    return trace_words_sum(words, (size_t)(end - words));
}

TRACE_LANE_INLINE uint32_t trace_lane_inputs_check(const struct trace_lane_record *record,
                                                   const uint32_t *end)
{
    return TRACE_LANE_CHECK_SEED + record->signature +
           trace_lane_sum_halves(record->site_and_flags) +
           trace_lane_sum((const uint32_t *)(record + 1), end);
}

TRACE_LANE_INLINE void trace_lane_enter(struct trace_lane *lane, const uint32_t *cursor)
{
    struct trace_lane_record *record = lane->record;
    struct trace_lane_progress *progress = lane->progress;
    uint32_t entered = (uint32_t)((const char *)cursor - lane->base);
    uint32_t check = trace_lane_inputs_check(record, cursor);
    uint64_t now = trace_ticks();
    if (__builtin_expect(now > lane->waits.due_ticks, 0))
        now = trace_lane_restart_meter(lane, now);
    record->start_ticks = now;
    progress->entered_check = check + trace_lane_sum_halves(now);
    atomic_store_explicit(&progress->entered, entered, memory_order_release);
}

TRACE_LANE_INLINE void trace_lane_leave(struct trace_lane *lane)
{
    uint64_t now = trace_ticks();
    lane->record->end_ticks = now;
    if (__builtin_expect(now > lane->waits.due_ticks, 0))
        trace_lane_read_meter(lane);
}

TRACE_LANE_INLINE void trace_lane_publish(struct trace_lane *lane, uint32_t *end)
{
    lane->record = (struct trace_lane_record *)end;
    atomic_store_explicit(&lane->progress->committed, (uint32_t)((char *)end - lane->base),
                          memory_order_release);
}

TRACE_LANE_INLINE void trace_lane_commit(struct trace_lane *lane, uint32_t *cursor)
{
    if (__builtin_expect(lane->wait_ticks != 0, 0)) {
        trace_lane_commit_waited(lane, cursor);
        return;
    }
    struct trace_lane_record *record = lane->record;
    uint32_t word_count = (uint32_t)(cursor - (uint32_t *)(record + 1));
    uint32_t entered = atomic_load_explicit(&lane->progress->entered, memory_order_relaxed);
    record->word_count = (uint16_t)word_count;
    record->check = lane->progress->entered_check + (word_count << 16) + record->bulk_size +
                    trace_lane_sum_halves(record->end_ticks) +
                    trace_lane_sum((const uint32_t *)(lane->base + entered), cursor);
    trace_lane_publish(lane, cursor);
}

void trace_lane_enter_early(struct trace_lane *lane, const uint32_t *cursor);
void trace_lane_commit_detailed(struct trace_lane *lane, uint32_t *cursor,
                                const struct trace_lane_details *details);
/* Between trace_lane_enter and the commit. */
bool trace_lane_is_entered(const struct trace_lane *lane);
/* After a longjmp: commits an entered or announced call as one that never returned, and drops any
 * other open record. */
void trace_lane_abandon(struct trace_lane *lane);
/* The record must have been begun with TRACE_RECORD_EVENT. */
void trace_lane_commit_event(struct trace_lane *lane, uint32_t *cursor, uint64_t upload_bytes);

/*
 * A value made of several pieces: start it with its whole size, then append exactly that much. If
 * the record's bulk would pass TRACE_MAX_BULK, starting returns false and nothing is stored.
 * The caller stores the value's words, with trace_put_bulk_size or else trace_put_omitted.
 */
bool trace_lane_start_bulk(struct trace_lane *lane, uint64_t size);
void trace_lane_append_bulk(struct trace_lane *lane, const void *data, size_t size);
uint32_t *trace_lane_put_bulk(struct trace_lane *lane, uint32_t *cursor, const void *data,
                              uint64_t size);

/* Stores a pointer's data, in at most TRACE_POINTER_WORDS words. */
TRACE_LANE_INLINE uint32_t *trace_lane_put_data(struct trace_lane *lane, uint32_t *cursor,
                                                const void *data, uint64_t size)
{
    if (!data)
        return trace_put_u32(cursor, TRACE_STORED_NULL);
    if (size <= TRACE_INLINE_MAX)
        return trace_put_inline(cursor, data, (size_t)size);
    return trace_lane_put_bulk(lane, cursor, data, size);
}

/*
 * Brackets work of the tracer's own, so that no report blames the program for it. Bulk copies and
 * stalls are charged already, and are not counted twice inside a bracket. A small charge waits
 * for the next detailed commit, so a swap must be one.
 */
TRACE_LANE_INLINE uint64_t trace_lane_own_begin(const struct trace_lane *lane)
{
    return trace_ticks() - lane->own_ticks;
}

TRACE_LANE_INLINE void trace_lane_own_end(struct trace_lane *lane, uint64_t begun)
{
    lane->own_ticks = trace_ticks() - begun;
    if (lane->own_ticks - lane->own_ticks_reported > TRACE_LANE_OWN_TICKS_LIMIT)
        lane->limit = lane->base;
}

/* The driver's time in the open call. Add it to begun to leave it out of a bracket round the call.
 */
TRACE_LANE_INLINE uint64_t trace_lane_call_ticks(const struct trace_lane *lane)
{
    return lane->record->end_ticks - lane->record->start_ticks;
}

void trace_lane_start_extra_trial(struct trace_lane *lane);
void trace_lane_end_extra_trial(struct trace_lane *lane);

/*
 * Round all of a wrapper that has hooks or reads memory. Much of that work is too brief for a
 * bracket, so one such call in a few dozen is timed whole, and each is charged the mean. The second
 * of the three follows trace_lane_leave.
 */
TRACE_LANE_INLINE void trace_lane_extra_begin(struct trace_lane *lane)
{
    lane->own_ticks += lane->extra.mean;
    if (__builtin_expect(lane->extra.calls_to_trial-- == 0, 0))
        trace_lane_start_extra_trial(lane);
}

TRACE_LANE_INLINE void trace_lane_extra_skip_driver(struct trace_lane *lane)
{
    lane->extra.driver_ticks = trace_lane_call_ticks(lane);
}

TRACE_LANE_INLINE void trace_lane_extra_end(struct trace_lane *lane)
{
    if (__builtin_expect(lane->extra.begun != 0, 0))
        trace_lane_end_extra_trial(lane);
}

/* A call's number is not known while it runs, so its GPU sample names it by a ticket, never 0. */
uint64_t trace_lane_ticket(struct trace_lane *lane);
/*
 * Each sample's call is the ticket of a committed call, of any lane, and its start is on
 * CLOCK_MONOTONIC. A ticket that never gets a sample counts as lost. No record may be open.
 */
void trace_lane_gpu_samples(struct trace_lane *lane, const struct trace_gpu_sample *samples,
                            size_t count);

#endif
