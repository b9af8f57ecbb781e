/* The spool and the writer thread, in a process that lives to finish them. */
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scratch.h"
#include "trace/recover.h"
#include "workload.h"

struct runner {
    const struct workload *workload;
    struct trace_session *session;
    uint32_t thread;
    uint32_t steps;
};

static void *run(void *argument)
{
    const struct runner *runner = argument;
    struct trace_lane lane;
    uint64_t ticket = 0;
    if (!trace_lane_open(&lane, runner->session))
        return NULL;
    for (uint32_t step = 0; step < runner->steps; step++)
        workload_record(runner->workload, &lane, runner->thread, step, &ticket);
    trace_lane_close(&lane);
    return NULL;
}

static struct trace_reader *open_trace(const char *name)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(scratch_path(name), &error);
    if (!reader)
        fail_msg("%s", error.message);
    return reader;
}

/* Runs waves of threads, and checks that all they did is in the trace. */
static struct trace_summary run_and_check(const struct workload *workload, uint32_t waves,
                                          uint32_t threads, uint32_t steps)
{
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    assert_non_null(session);
    for (uint32_t wave = 0; wave < waves; wave++) {
        struct runner runners[8];
        pthread_t ids[8];
        for (uint32_t i = 0; i < threads; i++) {
            runners[i] = (struct runner){workload, session, wave * threads + i, steps};
            pthread_create(&ids[i], NULL, run, &runners[i]);
        }
        for (uint32_t i = 0; i < threads; i++)
            pthread_join(ids[i], NULL);
    }
    trace_session_finish(session);
    assert_false(scratch_exists("a.trace.spool"));

    struct trace_reader *reader = open_trace("a.trace");
    struct workload_result result = workload_check(workload, reader);
    struct trace_summary summary = *trace_reader_summary(reader);
    assert_null(trace_reader_damage(reader));
    assert_int_equal(result.calls, (uint64_t)waves * threads * steps);
    assert_int_equal(result.wrong + result.untimed + result.incomplete, 0);
    assert_int_equal(summary.ending, TRACE_ENDING_CLEAN);
    assert_int_equal(summary.threads, waves * threads);
    assert_int_equal(summary.gpu_samples, result.gpu_times);
    trace_reader_close(reader);
    return summary;
}

static void threads_record_at_once(void **state)
{
    (void)state;
    const struct workload workload = {
        .frame_length = 300, .upload_every = 700, .upload_size = 50000};
    struct trace_summary summary = run_and_check(&workload, 1, 4, 30000);
    assert_int_equal(summary.frames, 4 * 100);
    assert_int_equal(summary.gpu_lost, 0);
}

static void more_threads_come_and_go_than_there_are_lanes(void **state)
{
    (void)state;
    const struct workload workload = {.frame_length = 5, .upload_every = 5, .upload_size = 2000};
    run_and_check(&workload, 75, 8, 5);
}

static void one_call_may_carry_more_than_the_spool_holds(void **state)
{
    (void)state;
    const struct workload workload = {
        .frame_length = 4, .upload_every = 4, .upload_size = 70 << 20};
    run_and_check(&workload, 1, 1, 4);
}

static void record_state(struct trace_lane *lane, uint32_t step, unsigned flags,
                         struct trace_lane *meanwhile)
{
    uint32_t *cursor = trace_lane_begin(lane, 4, WORKLOAD_STATE, flags, NULL);
    cursor = trace_put_address(trace_put_u32(trace_put_u32(cursor, 0), step), 0);
    if (flags & TRACE_LANE_EARLY)
        trace_lane_enter_early(lane, cursor);
    else
        trace_lane_enter(lane, cursor);
    if (meanwhile) {
        usleep(100);
        uint32_t *other = trace_lane_begin(meanwhile, 4, WORKLOAD_STATE, 0, NULL);
        other = trace_put_address(trace_put_u32(trace_put_u32(other, 0), step + 1), 0);
        trace_lane_enter(meanwhile, other);
        trace_lane_leave(meanwhile);
        trace_lane_commit(meanwhile, trace_put_u32(other, 0));
        usleep(100);
    }
    trace_lane_leave(lane);
    trace_lane_commit_detailed(lane, trace_put_u32(cursor, 0), &(struct trace_lane_details){0});
}

static void a_call_that_frees_is_numbered_by_its_start_and_others_by_their_end(void **state)
{
    (void)state;
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane first, second;
    assert_true(trace_lane_open(&first, session) && trace_lane_open(&second, session));
    record_state(&first, 10, TRACE_LANE_EARLY, &second);
    record_state(&first, 20, 0, &second);
    trace_session_finish(session);
    struct trace_reader *reader = open_trace("a.trace");
    static const uint32_t expected[] = {10, 11, 21, 20};
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(trace_reader_next(reader)->words[1], expected[i]);
    trace_reader_close(reader);
}

static void times_agree_with_the_monotonic_clock(void **state)
{
    (void)state;
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lane;
    assert_true(trace_lane_open(&lane, session));
    record_state(&lane, 0, 0, NULL);
    uint64_t before = trace_monotonic_ns(), begun = trace_lane_own_begin(&lane);
    usleep(20000);
    trace_lane_own_end(&lane, begun);
    record_state(&lane, 1, 0, NULL);
    uint64_t elapsed = trace_monotonic_ns() - before;
    trace_session_finish(session);
    struct trace_reader *reader = open_trace("a.trace");
    trace_reader_next(reader);
    assert_in_range(trace_reader_next(reader)->tracer_ns, 19900000, elapsed + 100000);
    trace_reader_close(reader);
}

static void a_sample_finds_its_call_however_late_it_comes(void **state)
{
    (void)state;
    const struct workload workload = {.frame_length = 3000};
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane idle, busy;
    uint64_t idle_ticket = 0, busy_ticket = 0;
    assert_true(trace_lane_open(&idle, session) && trace_lane_open(&busy, session));
    for (uint32_t step = 0; step < 3; step++)
        workload_record(&workload, &idle, 0, step, &idle_ticket);
    for (uint32_t step = 0; step < 420000; step++)
        workload_record(&workload, &busy, 1, step, &busy_ticket);
    workload_record(&workload, &idle, 0, 3, &idle_ticket);
    trace_session_finish(session);
    struct trace_reader *reader = open_trace("a.trace");
    trace_reader_seek_call(reader, 2);
    assert_int_equal(trace_reader_next(reader)->gpu_ns, 1002);
    assert_int_equal(trace_reader_summary(reader)->gpu_lost, 0);
    trace_reader_close(reader);
}

static void a_sample_that_never_comes_is_lost_in_its_frame(void **state)
{
    (void)state;
    const struct workload workload = {.frame_length = 7};
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lane;
    uint64_t ticket = 0;
    assert_true(trace_lane_open(&lane, session));
    for (uint32_t step = 0; step < 6; step++)
        workload_record(&workload, &lane, 0, step, &ticket);
    workload_record(&workload, &lane, 0, 6, &(uint64_t){0});
    trace_session_finish(session);
    struct trace_reader *reader = open_trace("a.trace");
    const struct trace_frame *frame = trace_reader_next_frame(reader);
    assert_int_equal(frame->gpu_ns, 1002);
    assert_int_equal(frame->gpu_lost, 1);
    assert_int_equal(trace_reader_summary(reader)->gpu_lost, 1);
    trace_reader_close(reader);
}

static void the_data_of_a_record_that_is_given_up_goes_to_no_other(void **state)
{
    (void)state;
    static const char data[100001];
    const struct workload workload = {.frame_length = 4, .upload_every = 4, .upload_size = 2000};
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lane;
    assert_true(trace_lane_open(&lane, session));
    trace_lane_put_bulk(&lane, trace_lane_begin(&lane, 2, WORKLOAD_UPLOAD, 0, NULL), data,
                        sizeof data);
    trace_session_flush(session);
    trace_lane_abandon(&lane);
    for (uint32_t step = 0; step < 2; step++)
        workload_record(&workload, &lane, 0, step, &(uint64_t){0});
    trace_session_finish(session);
    struct trace_reader *reader = open_trace("a.trace");
    struct workload_result result = workload_check(&workload, reader);
    assert_int_equal(result.calls, 2);
    assert_int_equal(result.wrong, 0);
    trace_reader_close(reader);
}

static void a_live_trace_can_be_read_but_not_recovered_or_replaced(void **state)
{
    (void)state;
    const struct workload workload = {.frame_length = 10};
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    run(&(struct runner){&workload, session, 0, 25});
    trace_session_note(session, TRACE_NOTE_MARK, "here");
    trace_session_flush(session);
    struct trace_reader *reader = open_trace("a.trace");
    assert_int_equal(trace_reader_summary(reader)->ending, TRACE_ENDING_LIVE);
    assert_int_equal(workload_check(&workload, reader).calls, 25);
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    assert_string_equal(notes[count - 1].value, "here");
    assert_int_equal(notes[count - 1].call, 25);
    trace_reader_close(reader);

    struct trace_error error;
    assert_int_equal(trace_recover(scratch_path("a.trace"), &error), TRACE_RECOVERY_LIVE);
    struct trace_session *rival = workload_start_session(scratch_path("a.trace"));
    assert_string_equal(trace_session_path(rival), scratch_path("a.1.trace"));
    trace_session_finish(rival);
    trace_session_finish(session);
}

static void files_are_private_and_no_planted_link_is_followed(void **state)
{
    (void)state;
    static const char *const planted[] = {"a.trace", "a.1.trace.time", "a.1.trace.spool"};
    scratch_write("victim", "kept", 4);
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(symlink(scratch_path("victim"), scratch_path(planted[i])), 0);
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    assert_string_equal(trace_session_path(session), scratch_path("a.1.trace"));
    static const char *const made[] = {"a.1.trace", "a.1.trace.time", "a.1.trace.spool"};
    for (size_t i = 0; i < 3; i++) {
        struct stat status;
        assert_int_equal(lstat(scratch_path(made[i]), &status), 0);
        assert_int_equal(status.st_mode, S_IFREG | 0600);
    }
    trace_session_finish(session);
    struct bytes victim = scratch_read("victim");
    assert_int_equal(victim.size, 4);
    bytes_release(&victim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(threads_record_at_once),
        scratch_test(more_threads_come_and_go_than_there_are_lanes),
        scratch_test(one_call_may_carry_more_than_the_spool_holds),
        scratch_test(a_call_that_frees_is_numbered_by_its_start_and_others_by_their_end),
        scratch_test(times_agree_with_the_monotonic_clock),
        scratch_test(a_sample_finds_its_call_however_late_it_comes),
        scratch_test(a_sample_that_never_comes_is_lost_in_its_frame),
        scratch_test(the_data_of_a_record_that_is_given_up_goes_to_no_other),
        scratch_test(a_live_trace_can_be_read_but_not_recovered_or_replaced),
        scratch_test(files_are_private_and_no_planted_link_is_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
