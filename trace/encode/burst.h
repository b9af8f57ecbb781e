/*
 * The encoder's way for the common case: a run of plain calls of one thread that are just as in the
 * frame before. It does what encoder_record would, with its state in registers.
 */
#ifndef TRACE_ENCODE_BURST_H
#define TRACE_ENCODE_BURST_H

#include "encode/encoder.h"

#define BURST_MAX_CALLS 4096U

struct burst {
    struct encoder *encoder;
    unsigned lane;
    uint32_t count;
    uint32_t limit;
    uint32_t history_length;
    const uint8_t *arena;
    const uint32_t *models;
    uint32_t *history;
    uint8_t *codes;
    int64_t last_end;
    int64_t busy;
};

/* False if the thread's next call needs the general way. Else end the burst before anything else.
 */
static inline bool burst_begin(struct burst *burst, struct encoder *encoder, unsigned lane)
{
    struct predictor *predictor = &encoder->predictor;
    struct predictor_thread *thread = &predictor->threads[lane];
    const struct tally_thread *sums = &encoder->state.tally.lanes[lane];
    size_t room = encoder->record_limit - predictor_records(predictor);
    if (!thread->distance[0] || !encoder->last_end[lane] || sums->fresh_own || sums->carried_own ||
        !bytes_reserve(&thread->history, BURST_MAX_CALLS * sizeof(uint32_t)) ||
        !bytes_reserve(&encoder->cpu[CPU_CODES], BURST_MAX_CALLS))
        return false;
    uint32_t *history = (uint32_t *)(thread->history.data + thread->history.size);
    *burst = (struct burst){.encoder = encoder,
                            .lane = lane,
                            .limit = room < BURST_MAX_CALLS ? (uint32_t)room : BURST_MAX_CALLS,
                            .history_length = predictor_history_length(thread),
                            .arena = predictor->arena.data,
                            .models = history - thread->distance[0],
                            .history = history,
                            .codes = encoder->cpu[CPU_CODES].data + encoder->cpu[CPU_CODES].size,
                            .last_end = sums->now.time};
    return true;
}

/* Takes a call that has no flags, unless it is not the one that was predicted. */
static inline bool burst_add(struct burst *burst, const struct trace_record *record)
{
    if (burst->count == burst->limit)
        return false;
    uint32_t offset = burst->models[burst->count];
    struct model *model = (struct model *)(burst->arena + offset);
    if (!model_equals(model, predictor_shape(burst->lane, record), record))
        return false;
    model->last_use = burst->history_length + burst->count;
    burst->history[burst->count] = offset;
    int64_t gap = record->start_ns > burst->last_end ? record->start_ns - burst->last_end : 0;
    burst->codes[burst->count++] = encoder_time_codes(burst->encoder, gap, record->cpu_ns);
    burst->last_end += gap + record->cpu_ns;
    burst->busy += record->cpu_ns;
    return true;
}

static inline void burst_end(const struct burst *burst)
{
    struct encoder *encoder = burst->encoder;
    if (!burst->count)
        return;
    struct tally_mark *now = &encoder->state.tally.lanes[burst->lane].now;
    encoder->last_end[burst->lane] = now->time = burst->last_end;
    now->gl += burst->busy;
    now->calls += burst->count;
    encoder->state.tally.next_call += burst->count;
    encoder->cpu[CPU_CODES].size += burst->count;
    predictor_add_repeats(&encoder->predictor, burst->lane, burst->count);
    encoder->full |= predictor_records(&encoder->predictor) >= encoder->record_limit;
}

#endif
