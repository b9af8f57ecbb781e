#include "spool/call_cost.h"

#include "trace/lane.h"

#define RECORD_WORDS (sizeof(struct trace_lane_record) / sizeof(uint32_t) + 2)
#define WARMING_CALLS 2
#define SEPARATE __attribute__((noinline))

struct trial {
    struct trace_lane lane;
    struct trace_lane_progress progress;
    void (*volatile driver)(struct trial *trial, uint32_t key, uint32_t value);
    void (*volatile wrapper)(struct trial *trial, uint32_t key, uint32_t value);
    volatile uintptr_t gate;
    volatile uint32_t state[8];
    uint32_t records[(WARMING_CALLS + CALL_COST_CALLS + 1) * RECORD_WORDS];
};

/* As a driver sets state: a chain of loads, which a clock reading keeps from overlapping the next
 * call's. */
SEPARATE static void stand_in_driver(struct trial *trial, uint32_t key, uint32_t value)
{
    for (int step = 0; step < 3; step++)
        key += trial->state[key % 4];
    trial->state[4 + key % 4] = value;
}

SEPARATE static void stand_in_wrapper(struct trial *trial, uint32_t key, uint32_t value)
{
    uintptr_t resting = trial->gate;
    trial->gate = (uintptr_t)__builtin_dwarf_cfa();
    uint32_t *cursor =
        trace_lane_begin(&trial->lane, 2, (uint16_t)key, 0, __builtin_return_address(0));
    cursor = trace_put_u32(trace_put_u32(cursor, key), value);
    trace_lane_enter(&trial->lane, cursor);
    trial->driver(trial, key, value);
    trace_lane_leave(&trial->lane);
    trace_lane_commit(&trial->lane, cursor);
    trial->gate = resting;
}

static uint32_t excess(uint64_t ticks, uint64_t over)
{
    return ticks < over ? 0 : ticks - over > UINT32_MAX ? UINT32_MAX : (uint32_t)(ticks - over);
}

struct call_cost call_cost_measure(void)
{
    struct trial trial = {.lane = {.record = (struct trace_lane_record *)trial.records,
                                   .limit = (char *)trial.records + sizeof trial.records,
                                   .progress = &trial.progress,
                                   .base = (char *)trial.records,
                                   .waits.due_ticks = UINT64_MAX},
                          .driver = stand_in_driver,
                          .wrapper = stand_in_wrapper};
    for (uint32_t call = 0; call < WARMING_CALLS + CALL_COST_CALLS; call++)
        trial.wrapper(&trial, call, call);
    uint64_t began = trace_ticks();
    for (uint32_t call = 0; call < 2 * CALL_COST_CALLS; call++)
        trial.driver(&trial, call, call);
    uint64_t bare = (trace_ticks() - began) / 2;

    uint64_t inner = 0, first_end = 0, last_end = 0;
    for (size_t call = WARMING_CALLS - 1; call < WARMING_CALLS + CALL_COST_CALLS; call++) {
        const struct trace_lane_record *record =
            (const struct trace_lane_record *)&trial.records[call * RECORD_WORDS];
        last_end = record->end_ticks;
        if (call < WARMING_CALLS)
            first_end = last_end;
        else
            inner += record->end_ticks - record->start_ticks;
    }
    return (struct call_cost){excess(last_end - first_end, bare), excess(inner, bare)};
}
