#include "spool/call_cost.h"

#include "trace/lane.h"

#define RECORD_WORDS (sizeof(struct trace_lane_record) / sizeof(uint32_t) + 2)
#define STATE_WORDS 8
#define WARMING_CALLS 2
/* A prime, so that a loop of calls is seldom timed at the same place each time. */
#define CALLS_AN_EXTRA_TRIAL 61
#define EXTRA_TRIALS_IN_MEAN 32
/* Longer work has a bracket of its own, so a longer trial was interrupted. */
#define MOST_EXTRA_IN_PLAIN_CALLS 16
#define SEPARATE __attribute__((noinline))

struct trial {
    struct trace_lane lane;
    struct trace_lane_progress progress;
    void (*volatile wrapper)(struct trial *trial, uint32_t key, uint32_t value);
    void (*volatile driver)(struct trial *trial, uint32_t key, uint32_t value);
    void (*volatile checker)(struct trial *trial, uint32_t key, uint32_t value);
    void (*volatile setter)(struct trial *trial, uint32_t key, uint32_t value);
    volatile uintptr_t gate;
    volatile uint32_t state[STATE_WORDS];
    uint32_t records[(WARMING_CALLS + CALL_COST_CALLS + 1) * RECORD_WORDS];
};

/*
 * Part of a call's work runs while the processor reads its clock, and so the readings add less than
 * they take alone. To show how much, this is as a cheap call of a real driver: a few functions,
 * each reached through a pointer, that check a value and update some state.
 */
#define STAND_IN(name, next)                                                                       \
    SEPARATE static void name(struct trial *trial, uint32_t key, uint32_t value)                   \
    {                                                                                              \
        for (int i = 0; i < STATE_WORDS; i += 2)                                                   \
            if (trial->state[i] != key)                                                            \
                trial->state[i + 1] = value;                                                       \
        next;                                                                                      \
        trial->state[1] = key;                                                                     \
    }

STAND_IN(stand_in_setter, (void)0)
STAND_IN(stand_in_checker, trial->setter(trial, key, value))
STAND_IN(stand_in_driver, trial->checker(trial, key, value))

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
                          .checker = stand_in_checker,
                          .setter = stand_in_setter,
                          .wrapper = stand_in_wrapper};
    for (uint32_t call = 0; call < WARMING_CALLS + CALL_COST_CALLS; call++)
        trial.wrapper(&trial, 1, call);
    uint64_t began = trace_ticks();
    for (uint32_t call = 0; call < 2 * CALL_COST_CALLS; call++)
        trial.driver(&trial, 1, call);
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

void trace_lane_start_extra_trial(struct trace_lane *lane)
{
    lane->extra.calls_to_trial = CALLS_AN_EXTRA_TRIAL - 1;
    lane->extra.begun = trace_lane_own_begin(lane);
}

/* Outside the driver's time lie half of the trial's readings of the clock and half of the call's,
 * which together are what a plain wrapper adds. */
void trace_lane_end_extra_trial(struct trace_lane *lane)
{
    struct trace_lane_extra *extra = &lane->extra;
    uint32_t ticks =
        excess(trace_lane_own_begin(lane) - extra->begun, extra->driver_ticks + extra->plain);
    uint64_t most = (uint64_t)extra->plain * MOST_EXTRA_IN_PLAIN_CALLS;
    extra->begun = 0;
    extra->sum += (ticks < most ? ticks : most) - extra->mean;
    extra->mean = (uint32_t)(extra->sum / EXTRA_TRIALS_IN_MEAN);
}
