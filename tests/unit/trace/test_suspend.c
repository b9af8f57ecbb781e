/* A machine that sleeps in the middle of a call: the counter jumps, and CLOCK_MONOTONIC does not.
 */
#include <unistd.h>

#include "scratch.h"
#include "spool/tick_scale.h"
#include "workload.h"

/* The counter cannot be set, so the writer's earlier readings are moved the other way. */
static _Atomic int64_t jump;
static _Atomic bool waiting, woken;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void __real_tick_scale_update(struct tick_scale *scale);
void __wrap_tick_scale_update(struct tick_scale *scale);

void __wrap_tick_scale_update(struct tick_scale *scale)
{
    if (jump) {
        for (waiting = true; !woken;)
            usleep(1000);
        scale->origin.ticks -= (uint64_t)jump;
        scale->rate_from.ticks -= (uint64_t)jump;
        scale->latest.ticks -= (uint64_t)jump;
        jump = 0;
    }
    __real_tick_scale_update(scale);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void record_swap(struct trace_lane *lane, int64_t start_shift, int64_t end_shift)
{
    uint32_t *cursor = trace_lane_begin(lane, 4, WORKLOAD_SWAP, TRACE_RECORD_SWAP, NULL);
    cursor = trace_put_address(trace_put_u64(cursor, 0), 0);
    trace_lane_enter(lane, cursor);
    usleep(1000);
    trace_lane_leave(lane);
    lane->record->start_ticks -= (uint64_t)start_shift;
    lane->record->end_ticks -= (uint64_t)end_shift;
    trace_lane_commit_detailed(lane, trace_put_u32(cursor, 0), &(struct trace_lane_details){0});
}

static void check_frames_round_a_suspend(int64_t ticks)
{
    uint64_t began = trace_monotonic_ns();
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lane;
    assert_true(trace_lane_open(&lane, session));
    waiting = woken = false;
    for (jump = ticks; !waiting;)
        usleep(1000);
    record_swap(&lane, ticks, ticks);
    record_swap(&lane, ticks, 0);
    record_swap(&lane, 0, 0);
    woken = true;
    trace_session_flush(session);
    uint64_t elapsed = trace_monotonic_ns() - began;

    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(scratch_path("a.trace"), &error);
    assert_int_equal(trace_reader_summary(reader)->frames, 3);
    for (const struct trace_frame *frame; (frame = trace_reader_next_frame(reader));) {
        assert_in_range(frame->swap_ns, 900000, elapsed);
        assert_in_range(frame->start_ns + frame->frame_ns, 0, elapsed);
    }
    trace_reader_close(reader);
    trace_session_finish(session);
}

static void the_counter_runs_on(void **state)
{
    (void)state;
    check_frames_round_a_suspend((int64_t)(trace_ticks() / 2));
}

static void the_counter_starts_again(void **state)
{
    (void)state;
    check_frames_round_a_suspend(-((int64_t)1 << 45));
}

int main(void)
{
    trace_clock_start();
    const struct CMUnitTest tests[] = {
        scratch_test(the_counter_runs_on),
        scratch_test(the_counter_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
