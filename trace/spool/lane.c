#include <errno.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "spool/call_cost.h"
#include "spool/session_state.h"

#define SLOTS_BETWEEN_WAKES 32U
#define SLOTS_BETWEEN_COST_TRIALS 6U
#define SLOTS_TO_FAULT_AHEAD 96U
#define USUAL_SLOTS (SPOOL_SLOTS * 9 / 16)
#define SLOTS_A_FAULT 16U
#define SLOTS_OF_A_QUIET_PROGRAM 8U
#define BULK_PREFETCH_BYTES 1024U
#define TICKET_BLOCK 256U
#define SAMPLES_A_RECORD 128U
#define YIELD_NS 100000
/* Beyond a payload: its head, details and wait, then a record of own time and a jump. */
#define SLOT_MARGIN (3 * sizeof(struct trace_lane_record) + sizeof(struct spool_details) + 24)

static struct spool_lane *shared_of(const struct trace_lane *lane)
{
    return (struct spool_lane *)lane->progress;
}

static void wake_writer(struct trace_session *session)
{
    int saved_errno = errno;
    atomic_store_explicit(&session->waking_cpu, sched_getcpu(), memory_order_relaxed);
    sem_post(&session->work);
    errno = saved_errno;
}

void lane_yield_to_writer(struct trace_session *session)
{
    int saved_errno = errno;
    sem_post(&session->work);
    const long pause[2] = {0, YIELD_NS};
    syscall(SYS_nanosleep, pause, NULL);
    errno = saved_errno;
}

static uint32_t wait_for_slot(struct trace_session *session, struct trace_lane *lane)
{
    uint64_t began = trace_ticks();
    uint32_t slot = 0;
    while (!slot && !atomic_load(&session->finished)) {
        atomic_store(&session->starved, true);
        wake_writer(session);
        slot = slots_await(&session->slots);
    }
    uint64_t waited = trace_ticks() - began;
    lane->own_ticks += waited;
    atomic_fetch_add(&session->spool->stalls, 1);
    atomic_fetch_add(&session->spool->stall_ticks, waited);
    return slot;
}

static void fault_slots(struct trace_session *session, uint32_t end)
{
    uint32_t from = atomic_load_explicit(&session->slots_faulted, memory_order_relaxed);
    if (from >= end || !atomic_compare_exchange_strong(&session->slots_faulted, &from, end))
        return;
    int saved_errno = errno;
    from = from > SPOOL_FIRST_SLOT ? from : SPOOL_FIRST_SLOT;
    madvise((char *)session->spool + (size_t)from * SPOOL_SLOT_SIZE,
            (size_t)(end - from) * SPOOL_SLOT_SIZE, MADV_POPULATE_WRITE);
    errno = saved_errno;
}

void lane_fault_ahead(struct trace_session *session)
{
    uint32_t end = atomic_load(&session->highest_slot) + SLOTS_TO_FAULT_AHEAD;
    if (atomic_load(&session->slots_taken) >= SLOTS_OF_A_QUIET_PROGRAM)
        fault_slots(session, end < SPOOL_SLOTS ? end : SPOOL_SLOTS);
}

/* In small steps, since each holds up the program's mmap. */
void lane_fault_usual_slots(struct trace_session *session)
{
    for (uint32_t end = SPOOL_FIRST_SLOT + SLOTS_A_FAULT;
         end <= USUAL_SLOTS && !atomic_load(&session->finishing); end += SLOTS_A_FAULT)
        fault_slots(session, end);
}

/* 0 only once the session has finished. */
static uint32_t take_slot(struct trace_session *session, struct trace_lane *lane)
{
    uint32_t slot = slots_take(&session->slots);
    if (!slot)
        return wait_for_slot(session, lane);
    if (slot > atomic_load_explicit(&session->highest_slot, memory_order_relaxed)) {
        atomic_store_explicit(&session->highest_slot, slot, memory_order_relaxed);
        /* All at once they are cheaper, and are charged to the tracer. */
        fault_slots(session, slot + 1);
    }
    if (atomic_fetch_add(&session->slots_taken, 1) % SLOTS_BETWEEN_WAKES == SLOTS_BETWEEN_WAKES - 1)
        wake_writer(session);
    return slot;
}

static uint32_t current_slot(const struct trace_lane *lane)
{
    return (uint32_t)(((char *)lane->record - lane->base) / SPOOL_SLOT_SIZE);
}

static char *slot_start(const struct trace_lane *lane, uint32_t slot)
{
    return lane->base + (size_t)slot * SPOOL_SLOT_SIZE;
}

static bool attach(struct trace_lane *lane, struct trace_session *session,
                   struct spool_lane *shared, uint32_t thread)
{
    *lane = (struct trace_lane){.progress = &shared->progress,
                                .base = (char *)session->spool,
                                .session = session,
                                .thread = thread};
    uint32_t slot = take_slot(session, lane);
    if (!slot)
        return false;
    lane->record = (struct trace_lane_record *)slot_start(lane, slot);
    lane->limit = lane->base;
    shared->owner = atomic_fetch_add(&session->lanes_opened, 1) + 1;
    shared->thread = thread;
    shared->first_slot = slot;
    shared->first_bulk_slot = 0;
    atomic_store(&shared->bulk_written, 0);
    shared->progress.announced_check = 0;
    atomic_store(&shared->progress.entered, 0);
    atomic_store(&shared->progress.committed, slot * SPOOL_SLOT_SIZE);
    atomic_store(&shared->state, LANE_ACTIVE);
    return true;
}

void lane_open_notes(struct trace_session *session)
{
    attach(&session->notes, session, &session->spool->lanes[SPOOL_NOTES_LANE], 0);
}

bool trace_lane_open(struct trace_lane *lane, struct trace_session *session)
{
    /* The writer may free a lane just behind this search, so one search alone proves nothing. */
    for (int searches_left = 2; searches_left && !atomic_load(&session->finished);) {
        bool any_ended = false;
        for (unsigned index = SPOOL_NOTES_LANE + 1; index < SPOOL_LANES; index++) {
            struct spool_lane *shared = &session->spool->lanes[index];
            uint32_t state = atomic_load(&shared->state);
            if (state == LANE_FREE &&
                atomic_compare_exchange_strong(&shared->state, &state, LANE_OPENING))
                return attach(lane, session, shared, atomic_fetch_add(&session->threads, 1));
            any_ended |= state == LANE_ENDED;
        }
        if (any_ended) {
            atomic_store(&session->starved, true);
            lane_yield_to_writer(session);
        } else {
            searches_left--;
        }
    }
    return false;
}

static uint64_t report_own_ticks(struct trace_lane *lane)
{
    uint64_t unreported = lane->own_ticks - lane->own_ticks_reported;
    lane->own_ticks_reported = lane->own_ticks;
    return (int64_t)unreported > 0 ? unreported : 0;
}

/* The slot has room. Returns the record's end. */
static uint32_t *fill_internal(struct trace_lane *lane, enum spool_signature signature,
                               const void *data, size_t size)
{
    struct trace_lane_record *record = lane->record;
    uint16_t word_count = (uint16_t)((size + 3) / 4);
    uint32_t *end = (uint32_t *)(record + 1) + word_count;
    end[-1] = 0;
    memcpy(record + 1, data, size);
    *record = (struct trace_lane_record){
        .signature = signature, .word_count = word_count, .end_ticks = trace_ticks()};
    record->check = spool_record_check(record, end);
    return end;
}

static void write_own_time(struct trace_lane *lane)
{
    uint64_t ticks = report_own_ticks(lane);
    trace_lane_publish(lane, fill_internal(lane, SPOOL_OWN_TIME, &ticks, sizeof ticks));
}

static void move_to_next_slot(struct trace_lane *lane)
{
    uint64_t begun = trace_lane_own_begin(lane);
    uint32_t slot = take_slot(lane->session, lane);
    uint32_t target = (slot ? slot : current_slot(lane)) * SPOOL_SLOT_SIZE;
    for (size_t ahead = 0; ahead < TRACE_LANE_PREFETCH_BYTES; ahead += 64)
        trace_lane_prefetch(lane->base + target + ahead);
    fill_internal(lane, SPOOL_JUMP, &target, sizeof target);
    atomic_store_explicit(&lane->progress->entered, 0, memory_order_relaxed);
    trace_lane_publish(lane, (uint32_t *)(lane->base + target));
    if (lane != &lane->session->notes && lane->slots_filled++ % SLOTS_BETWEEN_COST_TRIALS == 0) {
        struct call_cost cost = call_cost_measure();
        lane->extra.plain = cost.ticks / CALL_COST_CALLS;
        trace_lane_publish(lane, fill_internal(lane, SPOOL_CALL_COST, &cost, sizeof cost));
    }
    trace_lane_own_end(lane, begun);
}

static char *limit_of_slot(const struct trace_lane *lane)
{
    return slot_start(lane, current_slot(lane) + 1) - SLOT_MARGIN;
}

void trace_lane_make_room(struct trace_lane *lane, size_t max_words)
{
    if ((char *)lane->record + max_words * 4 > limit_of_slot(lane))
        move_to_next_slot(lane);
    if (lane->own_ticks - lane->own_ticks_reported > TRACE_LANE_OWN_TICKS_LIMIT)
        write_own_time(lane);
    lane->limit = limit_of_slot(lane);
}

void lane_write_internal(struct trace_lane *lane, enum spool_signature signature, const void *data,
                         size_t size)
{
    trace_lane_make_room(lane, (size + 3) / 4);
    trace_lane_publish(lane, fill_internal(lane, signature, data, size));
}

void trace_lane_close(struct trace_lane *lane)
{
    trace_lane_abandon(lane);
    atomic_store(&shared_of(lane)->state, LANE_ENDED);
}

bool trace_lane_orphan(struct trace_lane *lane)
{
    int saved_errno = errno;
    atomic_store(&lane->session->finished, true);
    /* At the spool's address, since the wrapper holds pointers into it. */
    bool mapped = mmap(lane->base, SPOOL_SIZE, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0) == lane->base;
    if (mapped)
        atomic_store(&lane->progress->entered, (uint32_t)((char *)(lane->record + 1) - lane->base));
    errno = saved_errno;
    return mapped;
}

uint64_t trace_lane_restart_meter(struct trace_lane *lane, uint64_t now)
{
    uint64_t later = trace_wait_meter_enter(&lane->waits, now);
    lane->own_ticks += later - now;
    return later;
}

void trace_lane_read_meter(struct trace_lane *lane)
{
    uint64_t end = lane->record->end_ticks;
    lane->wait_ticks = trace_wait_meter_leave(&lane->waits, lane->record->start_ticks, end);
    lane->own_ticks += trace_ticks() - end;
}

void trace_lane_commit_waited(struct trace_lane *lane, uint32_t *cursor)
{
    trace_lane_commit_detailed(lane, cursor, &(struct trace_lane_details){0});
}

void trace_lane_enter_early(struct trace_lane *lane, const uint32_t *cursor)
{
    trace_lane_enter(lane, cursor);
    atomic_store(&shared_of(lane)->early_since, lane->record->start_ticks);
}

void trace_lane_commit_detailed(struct trace_lane *lane, uint32_t *cursor,
                                const struct trace_lane_details *details)
{
    struct trace_lane_record *record = lane->record;
    unsigned flags = (unsigned)(record->site_and_flags >> TRACE_LANE_FLAG_SHIFT);
    struct spool_details *stored = (struct spool_details *)cursor;
    *stored = (struct spool_details){
        details->ticket, flags & TRACE_RECORD_SWAP ? details->surface : details->upload_bytes,
        report_own_ticks(lane)};
    record->word_count = (uint16_t)(cursor - (uint32_t *)(record + 1));
    uint32_t *end = (uint32_t *)(stored + 1);
    uint64_t late_flags = TRACE_LANE_DETAILED;
    if (lane->wait_ticks) {
        end = trace_put_u64(end, lane->wait_ticks);
        late_flags |= TRACE_LANE_WAITED;
        lane->wait_ticks = 0;
    }
    record->site_and_flags |= late_flags << TRACE_LANE_FLAG_SHIFT;
    /* Word by word: a wider load of what was just stored waits for all stores, a bulk copy's too.
     */
    uint32_t check = spool_record_check(record, (uint32_t *)(record + 1));
    for (const volatile uint32_t *word = (uint32_t *)(record + 1); word < end; word++)
        check += *word;
    record->check = check;
    trace_lane_publish(lane, end);
    if (flags & TRACE_LANE_EARLY)
        atomic_store_explicit(&shared_of(lane)->early_since, 0, memory_order_release);
}

/* The end of the open call's inputs, or NULL if no call is entered. */
static uint32_t *entered_end(const struct trace_lane *lane)
{
    char *end = lane->base + atomic_load_explicit(&lane->progress->entered, memory_order_relaxed);
    return end > (char *)lane->record ? (uint32_t *)end : NULL;
}

bool trace_lane_is_entered(const struct trace_lane *lane)
{
    return entered_end(lane);
}

static void give_up_inputs(struct trace_lane *lane)
{
    uint32_t written = atomic_load_explicit(&shared_of(lane)->bulk_written, memory_order_relaxed);
    if (lane->bulk_slot)
        lane_write_internal(lane, SPOOL_DROP_BULK, &written, sizeof written);
    uint64_t announced = lane->progress->announced;
    if (!lane->progress->announced_check)
        return;
    const void *site = (const void *)(uintptr_t)(announced & TRACE_LANE_SITE_MASK);
    uint16_t signature = (uint16_t)(announced >> TRACE_LANE_FLAG_SHIFT);
    trace_lane_enter(lane, trace_lane_begin(lane, 0, signature, 0, site));
}

void trace_lane_abandon(struct trace_lane *lane)
{
    if (!entered_end(lane))
        give_up_inputs(lane);
    trace_lane_withdraw(lane);
    uint32_t *end = entered_end(lane);
    if (!end)
        return;
    trace_lane_leave(lane);
    lane->record->site_and_flags |= (uint64_t)TRACE_RECORD_INCOMPLETE << TRACE_LANE_FLAG_SHIFT;
    trace_lane_commit_detailed(lane, end, &(struct trace_lane_details){0});
}

void trace_lane_commit_event(struct trace_lane *lane, uint32_t *cursor, uint64_t upload_bytes)
{
    lane->record->start_ticks = lane->record->end_ticks = trace_ticks();
    trace_lane_commit_detailed(lane, cursor,
                               &(struct trace_lane_details){.upload_bytes = upload_bytes});
}

static bool link_bulk_slot(struct trace_lane *lane)
{
    uint32_t slot = take_slot(lane->session, lane);
    if (!slot)
        return false;
    if (lane->bulk_slot)
        lane->session->spool->next_bulk_slot[lane->bulk_slot] = slot;
    else
        shared_of(lane)->first_bulk_slot = slot;
    lane->bulk_slot = slot;
    lane->bulk_room = SPOOL_SLOT_SIZE;
    return true;
}

static void copy_bulk(struct trace_lane *lane, const char *data, size_t size)
{
    _Atomic uint32_t *written = &shared_of(lane)->bulk_written;
    while (size) {
        uint32_t count = atomic_load_explicit(written, memory_order_relaxed);
        if (!lane->bulk_room && !link_bulk_slot(lane))
            return;
        uint32_t part = size < lane->bulk_room ? (uint32_t)size : lane->bulk_room;
        memcpy(slot_start(lane, lane->bulk_slot + 1) - lane->bulk_room, data, part);
        lane->bulk_room -= part;
        /* Small pieces come in streams, of like sizes. */
        for (uint32_t ahead = 0;
             ahead < part && ahead < lane->bulk_room && ahead < BULK_PREFETCH_BYTES; ahead += 64)
            trace_lane_prefetch(slot_start(lane, lane->bulk_slot + 1) - lane->bulk_room + ahead);
        atomic_store_explicit(written, count + part, memory_order_release);
        lane->record->bulk_size += part;
        data += part;
        size -= part;
    }
}

bool trace_lane_start_bulk(struct trace_lane *lane, uint64_t size)
{
    static const char padding[TRACE_BULK_ALIGN];
    uint32_t padding_size = (0 - lane->record->bulk_size) % TRACE_BULK_ALIGN;
    if (size > TRACE_MAX_BULK - lane->record->bulk_size - padding_size)
        return false;
    copy_bulk(lane, padding, padding_size);
    return true;
}

void trace_lane_append_bulk(struct trace_lane *lane, const void *data, size_t size)
{
    uint64_t begun = trace_lane_own_begin(lane);
    copy_bulk(lane, data, size);
    trace_lane_own_end(lane, begun);
}

uint32_t *trace_lane_put_bulk(struct trace_lane *lane, uint32_t *cursor, const void *data,
                              uint64_t size)
{
    if (!trace_lane_start_bulk(lane, size))
        return trace_put_omitted(cursor, size);
    trace_lane_append_bulk(lane, data, (size_t)size);
    return trace_put_bulk_size(cursor, (uint32_t)size);
}

uint64_t trace_lane_ticket(struct trace_lane *lane)
{
    if (lane->next_ticket % TICKET_BLOCK == 0)
        lane->next_ticket = atomic_fetch_add(&lane->session->tickets, TICKET_BLOCK) + TICKET_BLOCK;
    return lane->next_ticket++;
}

void trace_lane_gpu_samples(struct trace_lane *lane, const struct trace_gpu_sample *samples,
                            size_t count)
{
    for (size_t done = 0; done < count; done += SAMPLES_A_RECORD) {
        size_t part = count - done < SAMPLES_A_RECORD ? count - done : SAMPLES_A_RECORD;
        lane_write_internal(lane, SPOOL_GPU_SAMPLES, samples + done, part * sizeof *samples);
    }
}
