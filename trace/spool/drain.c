#include "spool/drain.h"

#include <time.h>

#include "keep/keeper.h"

/* Ticks of one lane may step back this far, since the notes lane is written from many cores. */
#define TICKS_TOLERANCE 100000U
/* Careful encoding takes some 15 ns a word. */
#define LEAST_NS_A_WORD_FOR_CARE 150
#define MAX_STEPS_IN_DEAD_SPOOL (SPOOL_SIZE / sizeof(struct trace_lane_record))

/* A lane with records to read. */
struct source {
    unsigned lane;
    uint32_t end;
    uint64_t ticks; /* of its next record */
};

void drain_init(struct drain *drain, const struct spool_checkpoint *checkpoint)
{
    memcpy(drain->cursors, checkpoint->cursors, sizeof drain->cursors);
    drain->tickets.ring = drain->spool->tickets;
}

bool drain_load_schema(struct drain *drain)
{
    struct spool *spool = drain->spool;
    struct trace_packed_schema packed = {spool->schema_stream, spool->schema_stream_size,
                                         spool->schema_text_size};
    if (packed.stream_size <= sizeof spool->schema_stream && packed.text_size <= CHUNK_MAX_SIZE)
        drain->schema = trace_schema_unpack(&packed, &(struct trace_error){0});
    if (spool->schema_use.whole_until > drain->encoder->state.file_size[FILE_TRACE])
        spool->schema_use.whole_until = 0;
    drain->encoder->declarations =
        (struct declarations){.schema = drain->schema, .use = &spool->schema_use};
    return drain->schema;
}

void drain_release(struct drain *drain)
{
    trace_schema_destroy(drain->schema);
    bytes_release(&drain->tickets.overtaken);
}

static const struct trace_lane_record *record_at(const struct drain *drain, uint32_t position)
{
    return (const struct trace_lane_record *)((const char *)drain->spool + position);
}

static bool has_flag(const struct trace_lane_record *record, unsigned flag)
{
    return (record->site_and_flags >> TRACE_LANE_FLAG_SHIFT & flag) != 0;
}

static uint64_t ticks_of(const struct trace_lane_record *record)
{
    return has_flag(record, TRACE_LANE_EARLY) ? record->start_ticks : record->end_ticks;
}

static bool fits_slot(uint32_t position, size_t size)
{
    return spool_is_slot(position / SPOOL_SLOT_SIZE) && position % 4 == 0 &&
           position % SPOOL_SLOT_SIZE + size <= SPOOL_SLOT_SIZE;
}

/* A lane's ticks only rise, which tells a record from what an earlier use left in the slot. */
static bool is_intact(const struct drain *drain, const struct spool_cursor *cursor)
{
    const struct trace_lane_record *record = record_at(drain, cursor->position);
    const uint32_t *end = (const uint32_t *)((const char *)record + spool_record_size(record));
    return drain->steps < MAX_STEPS_IN_DEAD_SPOOL &&
           record->check == spool_record_check(record, end) &&
           ticks_of(record) + TICKS_TOLERANCE >= cursor->last_ticks;
}

/* The program can write anywhere in its own memory, so bounds are checked in a live spool too. */
static inline const struct trace_lane_record *peek(struct drain *drain,
                                                   const struct spool_cursor *cursor)
{
    if (!fits_slot(cursor->position, sizeof(struct trace_lane_record))) {
        drain_damage(drain, &drain->spool->lanes[cursor - drain->cursors]);
        return NULL;
    }
    const struct trace_lane_record *record = record_at(drain, cursor->position);
    if (record->word_count <= TRACE_MAX_WORDS &&
        cursor->position % SPOOL_SLOT_SIZE + spool_record_size(record) <= SPOOL_SLOT_SIZE &&
        (drain->slots || is_intact(drain, cursor)))
        return record;
    drain_damage(drain, record);
    return NULL;
}

static void take_record(struct drain *drain, const struct source *source,
                        const struct trace_lane_record *record)
{
    struct spool_cursor *cursor = &drain->cursors[source->lane];
    cursor->last_ticks = source->ticks;
    drain->steps++;
    if (record->signature == SPOOL_JUMP && record->word_count == 1) {
        drain_spend_slot(drain, cursor->position / SPOOL_SLOT_SIZE);
        cursor->position = *(const uint32_t *)(record + 1);
    } else {
        cursor->position += spool_record_size(record);
        drain_deliver(drain, source->lane, record);
    }
}

/* Takes the source's records up to those ticks. False once it has no more. */
static bool take_run(struct drain *drain, struct source *source, uint64_t ticks)
{
    struct spool_cursor *cursor = &drain->cursors[source->lane];
    while (cursor->position != source->end && !drain->damaged_offset) {
        const struct trace_lane_record *record = peek(drain, cursor);
        if (!record)
            break;
        source->ticks = ticks_of(record);
        if (source->ticks > ticks)
            return true;
        uint32_t position = cursor->position;
        /* A dead process's records are checked one by one. */
        if (drain->slots)
            drain_deliver_plain(drain, source->lane, source->end, ticks);
        if (cursor->position == position)
            take_record(drain, source, record);
        if (drain->encoder->full)
            drain_checkpoint(drain);
    }
    return false;
}

/* Whether a thread has or had the lane; if so, the cursor is that thread's. */
static bool follow_lane(struct drain *drain, unsigned lane)
{
    struct spool_lane *shared = &drain->spool->lanes[lane];
    uint32_t state = atomic_load_explicit(&shared->state, memory_order_acquire);
    if (state > LANE_ENDED)
        drain_damage(drain, shared);
    if (state != LANE_ACTIVE && state != LANE_ENDED)
        return false;
    if (drain->cursors[lane].owner != shared->owner)
        drain->cursors[lane] = (struct spool_cursor){
            .owner = shared->owner, .position = shared->first_slot * SPOOL_SLOT_SIZE};
    return true;
}

/* The earliest is last. Of many threads few run at once, so a source seldom moves far. */
static void sort_last_source(struct source *sources, size_t count)
{
    struct source moving = sources[count - 1];
    size_t place = count - 1;
    for (; place && sources[place - 1].ticks < moving.ticks; place--)
        sources[place] = sources[place - 1];
    sources[place] = moving;
}

static size_t find_sources(struct drain *drain, struct source *sources)
{
    size_t count = 0;
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++) {
        if (!follow_lane(drain, lane))
            continue;
        sources[count] = (struct source){
            .lane = lane, .end = atomic_load(&drain->spool->lanes[lane].progress.committed)};
        if (take_run(drain, &sources[count], 0))
            sort_last_source(sources, ++count);
    }
    return count;
}

static void take_committed(struct drain *drain, uint64_t ticks)
{
    struct source sources[SPOOL_LANES];
    size_t count = find_sources(drain, sources);
    while (count && sources[count - 1].ticks <= ticks && !drain->damaged_offset) {
        bool contested = count > 1 && sources[count - 2].ticks < ticks;
        if (take_run(drain, &sources[count - 1], contested ? sources[count - 2].ticks : ticks))
            sort_last_source(sources, count);
        else
            count--;
    }
}

void drain_until(struct drain *drain, uint64_t ticks)
{
    take_committed(drain, ticks);
    for (unsigned lane = 0; lane < SPOOL_LANES && !drain->damaged_offset; lane++)
        if (follow_lane(drain, lane))
            drain_bulk_ahead(drain, lane);
}

static void take_open_call(struct drain *drain, unsigned lane)
{
    struct trace_lane_progress *progress = &drain->spool->lanes[lane].progress;
    uint32_t position = drain->cursors[lane].position;
    uint32_t entered = atomic_load(&progress->entered);
    if (atomic_load(&progress->committed) != position)
        return;
    if (entered <= position) {
        /* A thread that still runs may have made other calls since the last that was taken. */
        if (!drain->slots &&
            progress->announced_check == trace_lane_announced_check(progress->announced))
            drain_deliver_announced(drain, lane, progress->announced);
        return;
    }
    uint32_t size = entered - position;
    uint32_t word_count = (uint32_t)((size - sizeof(struct trace_lane_record)) / sizeof(uint32_t));
    if (size < sizeof(struct trace_lane_record) || word_count > TRACE_MAX_WORDS ||
        !fits_slot(position, size)) {
        drain_damage(drain, progress);
        return;
    }
    const struct trace_lane_record *record = record_at(drain, position);
    if (!drain->slots) {
        /* A detailed commit that was cut short has changed these flags since the check was made. */
        uint32_t late_flags = (uint32_t)(record->site_and_flags >> 32) &
                              (TRACE_LANE_DETAILED | TRACE_LANE_WAITED | TRACE_RECORD_INCOMPLETE)
                                  << (TRACE_LANE_FLAG_SHIFT - 32);
        uint32_t check =
            trace_lane_inputs_check(record, (const uint32_t *)(record + 1) + word_count) +
            trace_lane_sum_halves(record->start_ticks) - late_flags;
        if (check != progress->entered_check || record->signature >= SPOOL_JUMP) {
            drain_damage(drain, record);
            return;
        }
    }
    drain_deliver_open(drain, lane, record, word_count);
}

static int64_t cpu_ns(clockid_t clock)
{
    struct timespec used = {0};
    clock_gettime(clock, &used);
    return (int64_t)used.tv_sec * 1000000000 + used.tv_nsec;
}

static void note_costs(struct drain *drain)
{
    struct run_totals *totals = &drain->encoder->state.totals;
    double stall_ns = (double)atomic_load(&drain->spool->stall_ticks) * drain->scale.ns_per_tick;
    totals->stalls = atomic_load(&drain->spool->stalls);
    totals->stall_ns = stall_ns >= 0 && stall_ns < 1e16 ? (int64_t)stall_ns : TRACE_UNMEASURED;
    if (drain->slots)
        totals->writer_ns = cpu_ns(CLOCK_THREAD_CPUTIME_ID);
}

/* A frame that lacks some of its samples must not pass for whole. */
static void give_up_samples(struct drain *drain)
{
    struct trace_gpu_sample lost = {.duration_ns = TRACE_UNMEASURED, .start_ns = TRACE_UNMEASURED};
    for (size_t place = 0; tickets_next_waiting(&drain->tickets, &place, &lost.call);)
        if (lost.call < drain->encoder->state.tally.next_call)
            encoder_gpu(drain->encoder, &lost);
}

void drain_finish(struct drain *drain)
{
    take_committed(drain, UINT64_MAX);
    for (unsigned lane = 0; lane < SPOOL_LANES && !drain->damaged_offset; lane++) {
        if (drain->encoder->full)
            encoder_flush(drain->encoder);
        if (lane != SPOOL_NOTES_LANE && follow_lane(drain, lane))
            take_open_call(drain, lane);
    }
    give_up_samples(drain);
    note_costs(drain);
    if (drain->damaged_offset)
        encoder_flush(drain->encoder);
    else
        encoder_finish(drain->encoder, !drain->slots);
}

static void save_checkpoint(struct drain *drain)
{
    uint32_t other = !atomic_load(&drain->spool->current_checkpoint);
    struct spool_checkpoint *checkpoint = &drain->spool->checkpoints[other];
    checkpoint->encoder = drain->encoder->state;
    memcpy(checkpoint->cursors, drain->cursors, sizeof drain->cursors);
    checkpoint->inner_cost_ns = drain->encoder->next_inner_cost_ns;
    container_seal(checkpoint, sizeof *checkpoint);
    atomic_store(&drain->spool->current_checkpoint, other);
}

static bool is_read_to_its_end(const struct drain *drain, unsigned lane)
{
    const struct spool_lane *shared = &drain->spool->lanes[lane];
    return atomic_load(&shared->state) == LANE_ENDED &&
           drain->cursors[lane].owner == shared->owner &&
           drain->cursors[lane].position == atomic_load(&shared->progress.committed);
}

bool drain_holds_room(const struct drain *drain)
{
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++)
        if (is_read_to_its_end(drain, lane))
            return true;
    return drain->spent_count && slots_in_use(drain->slots) == SPOOL_SLOTS;
}

static void free_ended_lanes(struct drain *drain)
{
    for (unsigned lane = 0; lane < SPOOL_LANES; lane++) {
        const struct spool_cursor *cursor = &drain->cursors[lane];
        if (!is_read_to_its_end(drain, lane))
            continue;
        atomic_store(&drain->spool->lanes[lane].state, LANE_FREE);
        slots_give_back(drain->slots, cursor->position / SPOOL_SLOT_SIZE);
        if (cursor->bulk_slot)
            slots_give_back(drain->slots, cursor->bulk_slot);
    }
}

/*
 * For the open chunk's columns and the next chunk's calls. Care may take a small part of the CPU
 * time that the program took to make the calls, or a far smaller part of a core that it left idle.
 */
static void choose_pace(struct drain *drain)
{
    struct encoder *encoder = drain->encoder;
    int64_t wall_ns = (int64_t)trace_monotonic_ns();
    int64_t program_ns = cpu_ns(CLOCK_PROCESS_CPUTIME_ID) - encoder->state.totals.writer_ns;
    int64_t passed_ns = wall_ns - drain->paced_at.wall_ns;
    int64_t busy_ns = program_ns - drain->paced_at.program_ns + passed_ns / 16;
    encoder->output.hurried = encoder->predictor.hurried =
        (busy_ns < passed_ns ? busy_ns : passed_ns) <
        (int64_t)predictor_weight(&encoder->predictor) * LEAST_NS_A_WORD_FOR_CARE;
    drain->paced_at.wall_ns = wall_ns;
    drain->paced_at.program_ns = program_ns;
}

void drain_checkpoint(struct drain *drain)
{
    note_costs(drain);
    if (drain->slots)
        choose_pace(drain);
    encoder_flush(drain->encoder);
    if (!drain->slots)
        return;
    if (drain->keeper)
        keeper_after_flush(drain->keeper);
    save_checkpoint(drain);
    while (drain->spent_count)
        slots_give_back(drain->slots, drain->spent[--drain->spent_count]);
    free_ended_lanes(drain);
    slots_announce(drain->slots);
}
