/* What a lane takes to be the tracer's time, and the thread's. */
#include "scratch.h"
#include "trace/lane.h"

#define PLAIN_TICKS 1000000U
#define DRIVER_TICKS 50000000U

/* The clock is not waited for: a trial is told that it began earlier. A plain call is made so long
 * that the real time between the readings does not count. */
static uint64_t charge_for_a_call(struct trace_lane *lane, uint64_t hook_ticks,
                                  uint64_t bracketed_ticks)
{
    uint64_t before = lane->own_ticks;
    trace_lane_extra_begin(lane);
    uint64_t charged = lane->own_ticks - before;
    if (lane->extra.begun)
        lane->extra.begun -= PLAIN_TICKS + DRIVER_TICKS + hook_ticks + bracketed_ticks;
    lane->own_ticks += bracketed_ticks;
    trace_lane_extra_skip_driver(lane);
    trace_lane_extra_end(lane);
    return charged;
}

static uint64_t settled_charge(uint64_t hook_ticks, uint64_t bracketed_ticks)
{
    struct trace_lane_record record = {.end_ticks = DRIVER_TICKS};
    struct trace_lane lane = {.record = &record, .extra.plain = PLAIN_TICKS};
    for (int call = 0; call < 20000; call++)
        charge_for_a_call(&lane, hook_ticks, bracketed_ticks);
    return charge_for_a_call(&lane, hook_ticks, bracketed_ticks);
}

static void a_hook_is_charged_but_not_the_driver_or_a_bracket(void **state)
{
    (void)state;
    const uint64_t hook = 5ULL * PLAIN_TICKS;
    assert_in_range(settled_charge(hook, 0), hook * 99 / 100, hook * 12 / 10);
    assert_in_range(settled_charge(hook, 2 * hook), hook * 99 / 100, hook * 12 / 10);
    assert_in_range(settled_charge(0, hook), 0, hook / 5);
}

static void an_interrupted_trial_counts_for_little(void **state)
{
    (void)state;
    assert_in_range(settled_charge(1000ULL * PLAIN_TICKS, 0), 0, 16ULL * PLAIN_TICKS);
}

static void only_a_fresh_reading_stands_for_the_cpu_clock(void **state)
{
    (void)state;
    const uint64_t year_ns = 31536000ULL * 1000000000;
    struct trace_wait_meter meter = {.wall_ns = 1000, .running_ns = year_ns};
    assert_int_equal(trace_wait_meter_running_ns(&meter, 4000), year_ns + 3000);
    assert_in_range(trace_wait_meter_running_ns(&meter, 1001000), 1, year_ns - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hook_is_charged_but_not_the_driver_or_a_bracket),
        cmocka_unit_test(an_interrupted_trial_counts_for_little),
        cmocka_unit_test(only_a_fresh_reading_stands_for_the_cpu_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
