/* The drain's common path, which with the predictor's is most of the writer's time. */
#include "spool/drain.h"

#define PREFETCH_BYTES 1024
#define PLAIN_FLAGS (TRACE_RECORD_DRAW | TRACE_LANE_DETAILED)

_Static_assert(SPOOL_SLOT_SIZE / sizeof(uint32_t) <= ENCODER_MAX_RUN_WEIGHT,
               "a record weighs less in a chunk than it takes in the spool");

/* Returns the end of the record, or NULL if it is not plain. */
__attribute__((noinline)) static const char *take_details(struct drain *drain,
                                                          struct encoder_run *run, size_t place,
                                                          unsigned flags, const char *at,
                                                          const char *end)
{
    const struct spool_details *details = (const struct spool_details *)at;
    struct encoder *encoder = drain->encoder;
    if (flags & ~(unsigned)PLAIN_FLAGS)
        return NULL;
    if (flags & TRACE_LANE_DETAILED) {
        at += sizeof *details;
        if (at > end || details->surface_or_upload_bytes ||
            details->own_ticks >= drain->recent_ticks_span)
            return NULL;
        const uint64_t half = (uint64_t)1 << (DRAIN_FIXED_POINT_BITS - 1);
        int64_t own = (int64_t)((details->own_ticks * drain->fixed_units_per_tick + half) >>
                                DRAIN_FIXED_POINT_BITS);
        if (own >= encoder->least_own_time)
            return NULL;
        run->own += own;
        if (details->ticket) {
            tickets_add(&drain->tickets, details->ticket, encoder->state.tally.next_call + place);
            encoder->state.totals.gpu_expected++;
        }
    }
    run->draws += (flags & TRACE_RECORD_DRAW) != 0;
    return at;
}

void drain_deliver_plain(struct drain *drain, unsigned lane, uint32_t end_offset, uint64_t ticks)
{
    struct encoder *encoder = drain->encoder;
    struct spool_cursor *cursor = &drain->cursors[lane];
    struct encoder_run run;
    size_t room = encoder_begin_run(encoder, lane, &run), count = 0;
    const uint64_t recent = drain->recent_ticks, scale = drain->fixed_units_per_tick;
    if (!room || ticks < recent || !drain->recent_ticks_span)
        return;
    uint32_t slot_end = cursor->position - cursor->position % SPOOL_SLOT_SIZE + SPOOL_SLOT_SIZE;
    if (end_offset < cursor->position || end_offset > slot_end)
        end_offset = slot_end;
    const char *base = (const char *)drain->spool, *at = base + cursor->position;
    const char *end = base + end_offset;
    const uint64_t latest =
        ticks - recent < drain->recent_ticks_span ? ticks - recent : drain->recent_ticks_span - 1;
    const int64_t inner_ns = encoder->inner_cost_ns;
    int64_t last_end = run.end - drain->units_at_recent, gl_ns = 0;
    const struct trace_lane_record *last = NULL;

    for (; count < room && at + sizeof *last <= end; count++) {
        const struct trace_lane_record *record = (const struct trace_lane_record *)at;
        uint64_t began = record->start_ticks - recent, ended = record->end_ticks - recent;
        uint64_t site = record->site_and_flags;
        uint64_t shape = record_shape(record->signature, record->word_count, 0);
        const char *next = (const char *)((const uint32_t *)(record + 1) + (shape >> 16));
        if (ended > latest || began > ended || record->bulk_size || next > end ||
            shape > record_shape(UINT16_MAX, TRACE_MAX_WORDS, 0) || (uint16_t)shape >= SPOOL_JUMP)
            break;
        unsigned flags = (unsigned)(site >> TRACE_LANE_FLAG_SHIFT);
        if (__builtin_expect(flags != 0, 0)) {
            if (!(next = take_details(drain, &run, count, flags, next, end)))
                break;
            site &= TRACE_LANE_SITE_MASK;
            shape |= record_shape(0, 0, flags & TRACE_RECORD_DRAW);
        }
        __builtin_prefetch(at + PREFETCH_BYTES);
        run.records[count] =
            (struct predictor_record){{site, shape}, (const uint32_t *)(record + 1)};

        int64_t start = (int64_t)(began * scale >> DRAIN_FIXED_POINT_BITS);
        int64_t duration = (int64_t)(ended * scale >> DRAIN_FIXED_POINT_BITS) - start;
        int64_t gap = start > last_end ? start - last_end : 0;
        duration += duration == 0;
        last_end += gap + duration;
        int64_t net_ns = duration * DRAIN_UNIT_NS - inner_ns;
        gl_ns += net_ns > 1 ? net_ns : 1;
        run.codes[count] = encoder_time_codes(encoder, gap, duration);
        last = record;
        at = next;
    }
    if (!last)
        return;
    run.end = last_end + drain->units_at_recent;
    run.gl_ns = gl_ns;
    encoder_end_run(encoder, lane, &run, count);
    drain->steps += count;
    cursor->position = (uint32_t)(at - base);
    cursor->last_ticks = last->end_ticks;
}
