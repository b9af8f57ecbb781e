/* The encoder's common path, for the drain to inline: it is most of the writer's time. */
#ifndef TRACE_ENCODE_PLAIN_CALL_H
#define TRACE_ENCODE_PLAIN_CALL_H

#include "encode/encoder.h"

void encoder_charge_gap(struct encoder *encoder, struct tally_thread *thread, int64_t gap);

PREDICTOR_INLINE unsigned encoder_time_code(struct bytes *long_values, int64_t value)
{
    if (value < CPU_CODE_LONG)
        return (unsigned)value;
    bytes_put_varint(long_values, (uint64_t)value - CPU_CODE_LONG);
    return CPU_CODE_LONG;
}

PREDICTOR_INLINE void encoder_add_times(struct encoder *encoder, unsigned lane,
                                        const struct trace_record *record)
{
    struct tally_thread *thread = &encoder->state.tally.lanes[lane];
    int64_t start = record->start_ns > thread->now.time ? record->start_ns : thread->now.time;
    int64_t gap = start - encoder->last_end[lane], duration = record->cpu_ns;
    if (thread->fresh_own | thread->carried_own)
        encoder_charge_gap(encoder, thread, start - thread->now.time);

    encoder->last_end[lane] = thread->now.time = start + duration;
    thread->now.calls++;
    int64_t ns = duration * encoder->state.tally.unit_ns;
    *(record->flags & TRACE_RECORD_SWAP ? &thread->now.swap_ns : &thread->now.gl_ns) +=
        ns - cpu_inner_cost(ns, encoder->inner_cost_ns);
    unsigned gap_code = encoder_time_code(&encoder->cpu[CPU_LONG_GAPS], gap);
    unsigned duration_code = encoder_time_code(&encoder->cpu[CPU_LONG_DURATIONS], duration);
    bytes_put(&encoder->cpu[CPU_CODES], (uint8_t)(gap_code << 4 | duration_code));
}

static inline bool encoder_has_enough_records(const struct encoder *encoder)
{
    return predictor_records(&encoder->predictor) >= encoder->record_limit ||
           predictor_weight(&encoder->predictor) > CALLS_MAX_WORDS - 2 * TRACE_MAX_WORDS;
}

/* Whether the lane's thread has a timed call in the open chunk. */
static inline bool encoder_takes_plain_calls(const struct encoder *encoder, unsigned lane)
{
    return encoder->last_end[lane] != 0;
}

/* As encoder_record, for a call of such a lane that has no flag but TRACE_RECORD_DRAW, no wait and
 * no upload. The caller sees to it that the chunk does not overflow. */
PREDICTOR_INLINE void encoder_plain_call(struct encoder *encoder, unsigned lane,
                                         const struct trace_record *record)
{
    encoder_add_times(encoder, lane, record);
    encoder->state.tally.next_call++;
    encoder->state.tally.frame_draws += (record->flags & TRACE_RECORD_DRAW) != 0;
    predictor_add(&encoder->predictor, lane, record);
}

#endif
