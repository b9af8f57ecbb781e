/* What each kind of spool record means to the encoder. */
#include "spool/drain.h"

/* The more slots wait to be read, the less time the writer has to shrink bulk data. */
#define BACKLOG_TO_HURRY (SPOOL_SLOTS * 3 / 16)
#define BACKLOG_TO_RUSH (SPOOL_SLOTS * 5 / 16)
#define COST_TRIALS_IN_MEAN 8
#define SPENT_TO_CHECKPOINT (SPOOL_SLOTS * 3 / 8)
/* Of a time, in units: far more than a run lasts, and small enough to sum. */
#define LARGEST_TIME 1e14
/* Half of the units whose fixed-point form fits 64 bits. */
#define RECENT_UNITS 2e9

void drain_damage(struct drain *drain, const void *where)
{
    if (!drain->damaged_offset)
        drain->damaged_offset = (uint32_t)((const char *)where - (const char *)drain->spool);
}

void drain_spend_slot(struct drain *drain, uint32_t slot)
{
    if (!drain->slots)
        return;
    drain->spent[drain->spent_count++] = (uint16_t)slot;
    drain->encoder->full |= drain->spent_count >= SPENT_TO_CHECKPOINT;
    uint32_t backlog = slots_in_use(drain->slots) - drain->spent_count;
    store_limit_effort(&drain->encoder->store,
                       backlog > BACKLOG_TO_RUSH    ? STORE_EFFORT_LEAST
                       : backlog > BACKLOG_TO_HURRY ? STORE_EFFORT_QUICK
                                                    : STORE_EFFORT_FULL,
                       drain->scale.latest.ns);
    if (backlog > BACKLOG_TO_HURRY)
        drain->encoder->predictor.hurried = true;
}

static int64_t to_whole_units(double units)
{
    return units > 0 ? (int64_t)(units < LARGEST_TIME ? units + 0.5 : LARGEST_TIME) : 0;
}

static uint64_t distance(uint64_t ticks, uint64_t other)
{
    return ticks > other ? ticks - other : other - ticks;
}

static double exact_moment_of(const struct drain *drain, uint64_t ticks)
{
    const struct clock_pair *pair = &drain->scale.latest, *before = &drain->scale.before_suspend;
    if (before->ns && distance(ticks, before->ticks) < distance(ticks, pair->ticks))
        pair = before;
    return (double)(pair->ns - drain->scale.origin.ns) / DRAIN_UNIT_NS +
           (double)(int64_t)(ticks - pair->ticks) * drain->units_per_tick;
}

/* How far back from the latest pair its line holds. */
static uint64_t reach_of_latest(const struct tick_scale *scale)
{
    uint64_t reach = (uint64_t)to_whole_units((double)(scale->latest.ns - scale->origin.ns) /
                                              scale->ns_per_tick);
    uint64_t halfway = distance(scale->latest.ticks, scale->before_suspend.ticks) / 2;
    return scale->before_suspend.ns && halfway < reach ? halfway : reach;
}

void drain_set_scale(struct drain *drain, const struct tick_scale *scale)
{
    drain->scale = *scale;
    drain->units_per_tick = scale->ns_per_tick / DRAIN_UNIT_NS;
    for (unsigned lane = 0; tick_scale_was_reset(scale) && lane < SPOOL_LANES; lane++)
        drain->cursors[lane].last_ticks = 0;

    drain->recent_ticks_span = (uint64_t)to_whole_units(RECENT_UNITS / drain->units_per_tick);
    uint64_t reach = reach_of_latest(scale), most = drain->recent_ticks_span / 4;
    drain->recent_ticks = scale->latest.ticks - (reach < most ? reach : most);
    drain->units_at_recent = to_whole_units(exact_moment_of(drain, drain->recent_ticks));
    drain->fixed_units_per_tick = (uint64_t)to_whole_units(
        drain->units_per_tick * (double)((uint64_t)1 << DRAIN_FIXED_POINT_BITS));
}

static inline int64_t moment_of(const struct drain *drain, uint64_t ticks)
{
    uint64_t since = ticks - drain->recent_ticks;
    if (__builtin_expect(since >= drain->recent_ticks_span, 0))
        return to_whole_units(exact_moment_of(drain, ticks));
    return drain->units_at_recent +
           (int64_t)(since * drain->fixed_units_per_tick >> DRAIN_FIXED_POINT_BITS);
}

static void charge_own_ticks(struct drain *drain, unsigned lane, uint64_t ticks)
{
    encoder_own_time(drain->encoder, lane, drain->spool->lanes[lane].thread,
                     to_whole_units((double)(int64_t)ticks * drain->units_per_tick));
}

static void move_mean(double *mean, double value)
{
    const double most = TALLY_MAX_CALL_COST_PS / 1000.0;
    value = value >= 0 && value < most ? value : most;
    /* A trial that was interrupted says little. */
    *mean +=
        *mean > 0 ? ((value < 2 * *mean ? value : 2 * *mean) - *mean) / COST_TRIALS_IN_MEAN : value;
}

void drain_add_cost(struct drain *drain, struct call_cost cost)
{
    double scale = drain->scale.ns_per_tick / CALL_COST_CALLS;
    move_mean(&drain->call_cost_ns, cost.ticks * scale);
    move_mean(&drain->inner_cost_ns, cost.inner_ticks * scale);
    encoder_set_call_cost(drain->encoder, (int64_t)(drain->call_cost_ns * 1000),
                          (uint32_t)(drain->inner_cost_ns + 0.5));
}

/* Up to size bytes that lie together; NULL if the chain of slots is broken. */
static const uint8_t *next_bulk_bytes(struct drain *drain, unsigned lane, uint32_t *size)
{
    struct spool_cursor *cursor = &drain->cursors[lane];
    uint32_t offset = cursor->bulk_read % SPOOL_SLOT_SIZE;
    if (offset == 0) {
        const uint32_t *link = cursor->bulk_slot ? &drain->spool->next_bulk_slot[cursor->bulk_slot]
                                                 : &drain->spool->lanes[lane].first_bulk_slot;
        if (!spool_is_slot(*link)) {
            drain_damage(drain, link);
            return NULL;
        }
        if (cursor->bulk_slot)
            drain_spend_slot(drain, cursor->bulk_slot);
        cursor->bulk_slot = *link;
    }
    if (*size > SPOOL_SLOT_SIZE - offset)
        *size = SPOOL_SLOT_SIZE - offset;
    cursor->bulk_read += *size;
    return (const uint8_t *)drain->spool + (size_t)cursor->bulk_slot * SPOOL_SLOT_SIZE + offset;
}

static bool read_bulk_part(struct drain *drain, unsigned lane, uint32_t size)
{
    uint32_t first_size = size;
    const uint8_t *part = next_bulk_bytes(drain, lane, &first_size);
    if (part && first_size < size) {
        uint32_t second_size = size - first_size;
        const uint8_t *second = next_bulk_bytes(drain, lane, &second_size);
        if (!second)
            return false;
        memcpy(drain->gathered, part, first_size);
        memcpy(drain->gathered + first_size, second, second_size);
        part = drain->gathered;
    }
    if (!part)
        return false;
    encoder_bulk(drain->encoder, lane, part, size);
    drain->cursors[lane].bulk_ahead += size;
    drain->steps++;
    return true;
}

static uint32_t bulk_waiting(struct drain *drain, unsigned lane)
{
    _Atomic uint32_t *written = &drain->spool->lanes[lane].bulk_written;
    uint32_t waiting =
        atomic_load_explicit(written, memory_order_acquire) - drain->cursors[lane].bulk_read;
    if (waiting <= SPOOL_SIZE)
        return waiting;
    drain_damage(drain, written);
    return 0;
}

void drain_bulk_ahead(struct drain *drain, unsigned lane)
{
    uint32_t waiting = bulk_waiting(drain, lane);
    /* Only with no record left to read is all of that known to be the open record's. */
    if (atomic_load(&drain->spool->lanes[lane].progress.committed) != drain->cursors[lane].position)
        return;
    for (; waiting >= STORE_PART_SIZE && read_bulk_part(drain, lane, STORE_PART_SIZE);
         waiting -= STORE_PART_SIZE)
        if (drain->encoder->full)
            drain_checkpoint(drain);
}

/* Reads the rest of a record's bulk data. */
static bool read_bulk(struct drain *drain, unsigned lane, uint64_t size)
{
    struct spool_cursor *cursor = &drain->cursors[lane];
    if (size < cursor->bulk_ahead || size - cursor->bulk_ahead > bulk_waiting(drain, lane))
        return false;
    while (cursor->bulk_ahead < size) {
        uint64_t left = size - cursor->bulk_ahead;
        if (!read_bulk_part(drain, lane, left < STORE_PART_SIZE ? (uint32_t)left : STORE_PART_SIZE))
            return false;
    }
    cursor->bulk_ahead = 0;
    return true;
}

static bool drop_bulk(struct drain *drain, unsigned lane, uint32_t written)
{
    const struct spool_cursor *cursor = &drain->cursors[lane];
    bool read = read_bulk(drain, lane, cursor->bulk_ahead + (written - cursor->bulk_read));
    encoder_drop_bulk(drain->encoder, lane);
    return read;
}

static void deliver_samples(struct drain *drain, const uint32_t *words, size_t size)
{
    for (size_t at = 0; at + sizeof(struct trace_gpu_sample) <= size;
         at += sizeof(struct trace_gpu_sample)) {
        struct trace_gpu_sample sample;
        memcpy(&sample, (const char *)words + at, sizeof sample);
        if (!tickets_redeem(&drain->tickets, sample.call, &sample.call))
            continue;
        if (sample.start_ns != TRACE_UNMEASURED)
            sample.start_ns = (int64_t)((uint64_t)sample.start_ns - drain->scale.origin.ns);
        encoder_gpu(drain->encoder, &sample);
    }
}

static void deliver_note(struct drain *drain, const char *text, size_t size, int64_t moment)
{
    size_t key_size = strnlen(text, size) + 1;
    if (key_size < size && text[size - 1] == 0)
        encoder_note(drain->encoder, text, text + key_size, moment * DRAIN_UNIT_NS);
}

static void deliver_internal(struct drain *drain, unsigned lane,
                             const struct trace_lane_record *record)
{
    const uint32_t *words = (const uint32_t *)(record + 1);
    size_t size = record->word_count * sizeof *words;
    uint64_t number = 0;
    memcpy(&number, words, size < sizeof number ? size : sizeof number);
    switch (record->signature) {
    case SPOOL_OWN_TIME:
        charge_own_ticks(drain, lane, number);
        break;
    case SPOOL_GPU_SAMPLES:
        deliver_samples(drain, words, size);
        break;
    case SPOOL_NOTE:
        deliver_note(drain, (const char *)words, size, moment_of(drain, record->end_ticks));
        break;
    case SPOOL_USAGE:
        drain->encoder->full |= thread_log_add_usage(&drain->encoder->threads, words, size);
        break;
    case SPOOL_STACK:
        drain->encoder->full |=
            thread_log_add_stack(&drain->encoder->threads, words, size, drain->scale.origin.ns);
        break;
    case SPOOL_CALL_COST:
        drain_add_cost(drain, (struct call_cost){(uint32_t)number, (uint32_t)(number >> 32)});
        break;
    case SPOOL_RESUME:
        encoder_flush(drain->encoder);
        encoder_skip_to(drain->encoder, 0, number % (FORMAT_MAX_VALUE / 2),
                        moment_of(drain, record->end_ticks));
        break;
    case SPOOL_DROP_BULK:
        if (!drop_bulk(drain, lane, (uint32_t)number))
            drain_damage(drain, record);
        break;
    default:
        drain_damage(drain, record);
    }
}

static void apply_details(struct drain *drain, unsigned lane, struct trace_record *call)
{
    const struct spool_details *details =
        (const struct spool_details *)(call->words + call->word_count);
    struct encoder_state *state = &drain->encoder->state;
    if (details->own_ticks)
        charge_own_ticks(drain, lane, details->own_ticks);
    if (details->ticket && !(call->flags & TRACE_RECORD_EVENT)) {
        tickets_add(&drain->tickets, details->ticket, state->tally.next_call);
        state->totals.gpu_expected++;
    }
    if (call->flags & TRACE_RECORD_SWAP)
        call->surface = details->surface_or_upload_bytes;
    else
        call->upload_bytes = details->surface_or_upload_bytes & UINT32_MAX;
}

static inline struct trace_record inputs_of(const struct drain *drain, unsigned lane,
                                            const struct trace_lane_record *record,
                                            uint32_t word_count)
{
    return (struct trace_record){
        .signature = record->signature,
        .thread = drain->spool->lanes[lane].thread,
        .site = record->site_and_flags & TRACE_LANE_SITE_MASK,
        .words = (const uint32_t *)(record + 1),
        .word_count = word_count,
        .start_ns = moment_of(drain, record->start_ticks),
    };
}

/* A call that came and went within one unit still took time. */
static inline int64_t duration_of(const struct drain *drain, const struct trace_lane_record *record,
                                  int64_t start)
{
    int64_t duration = moment_of(drain, record->end_ticks) - start;
    return duration > 0 ? duration : 1;
}

void drain_deliver(struct drain *drain, unsigned lane, const struct trace_lane_record *record)
{
    if (record->signature >= SPOOL_JUMP) {
        deliver_internal(drain, lane, record);
        return;
    }
    if (record->bulk_size && !read_bulk(drain, lane, record->bulk_size)) {
        drain_damage(drain, record);
        return;
    }
    unsigned flags = (unsigned)(record->site_and_flags >> TRACE_LANE_FLAG_SHIFT);
    struct trace_record call = inputs_of(drain, lane, record, record->word_count);
    call.flags = encoder_settle_flags(flags, record->bulk_size != 0);
    call.cpu_ns = duration_of(drain, record, call.start_ns);
    if (flags & TRACE_LANE_WAITED) {
        int64_t ticks;
        memcpy(&ticks, (const char *)record + spool_record_size(record) - sizeof ticks,
               sizeof ticks);
        call.wait_ns = to_whole_units((double)ticks * drain->units_per_tick);
    }
    if (flags & TRACE_LANE_DETAILED)
        apply_details(drain, lane, &call);
    encoder_record(drain->encoder, lane, &call);
}

void drain_deliver_open(struct drain *drain, unsigned lane, const struct trace_lane_record *record,
                        uint32_t word_count)
{
    unsigned flags = (unsigned)(record->site_and_flags >> TRACE_LANE_FLAG_SHIFT);
    /* The record's own size may be growing by outputs: what the lane holds covers the inputs. */
    uint64_t bulk_size = drain->cursors[lane].bulk_ahead + bulk_waiting(drain, lane);
    if (flags & TRACE_RECORD_EVENT || !read_bulk(drain, lane, bulk_size))
        return;
    struct trace_record call = inputs_of(drain, lane, record, word_count);
    call.flags = encoder_settle_flags(flags | TRACE_RECORD_INCOMPLETE, bulk_size != 0);
    encoder_record(drain->encoder, lane, &call);
}

void drain_deliver_announced(struct drain *drain, unsigned lane, uint64_t announced)
{
    encoder_record(drain->encoder, lane,
                   &(struct trace_record){
                       .signature = (uint16_t)(announced >> TRACE_LANE_FLAG_SHIFT),
                       .flags = TRACE_RECORD_INCOMPLETE,
                       .thread = drain->spool->lanes[lane].thread,
                       .site = announced & TRACE_LANE_SITE_MASK,
                       .words = &(uint32_t){0},
                       .start_ns = moment_of(drain, drain->cursors[lane].last_ticks),
                   });
}
