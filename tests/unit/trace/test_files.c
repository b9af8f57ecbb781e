/* What the writer writes, the reader reads. */
#include "scratch.h"
#include "workload.h"

static const struct workload game = {
    .frame_length = 600, .upload_every = 500, .upload_size = 40000};

static struct trace_reader *open_trace(void)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(scratch_path("a.trace"), &error);
    if (!reader)
        fail_msg("%s", error.message);
    return reader;
}

static struct trace_writer *create_trace(bool timed)
{
    struct trace_error error;
    return trace_writer_create(scratch_path("a.trace"), workload_schema, strlen(workload_schema),
                               timed, &error);
}

static struct trace_reader *reopen(struct trace_writer *writer)
{
    struct trace_error error;
    assert_true(trace_writer_close(writer, &error));
    return open_trace();
}

static uint64_t put_call(struct trace_writer *writer, uint32_t thread, uint64_t surface,
                         int64_t start_ns, int64_t cpu_ns)
{
    static const uint32_t words[] = {0, 0, TRACE_STORED_NULL, 0};
    return trace_writer_record(writer, &(struct trace_record){
                                           .signature = surface ? WORKLOAD_SWAP : WORKLOAD_DRAW,
                                           .flags = surface ? TRACE_RECORD_SWAP : TRACE_RECORD_DRAW,
                                           .thread = thread,
                                           .words = words,
                                           .word_count = 4,
                                           .start_ns = start_ns,
                                           .cpu_ns = cpu_ns,
                                           .surface = surface,
                                       });
}

static void every_call_comes_back_for_any_number_of_threads(void **state)
{
    (void)state;
    static const uint32_t thread_counts[] = {1, 3, 300};
    for (size_t i = 0; i < sizeof thread_counts / sizeof *thread_counts; i++) {
        workload_write_file(&game, scratch_path("a.trace"), thread_counts[i], 30000);
        struct trace_reader *reader = open_trace();
        struct workload_result result = workload_check(&game, reader);
        const struct trace_summary *summary = trace_reader_summary(reader);
        assert_null(trace_reader_damage(reader));
        assert_int_equal(result.calls, 30000);
        assert_int_equal(result.wrong + result.untimed, 0);
        assert_int_equal(summary->calls, 30000);
        assert_int_equal(summary->threads, thread_counts[i]);
        assert_int_equal(summary->gpu_samples, result.gpu_times);
        assert_true(result.gpu_times > 9000);
        assert_int_equal(summary->ending, TRACE_ENDING_CLEAN);
        assert_int_equal(summary->warning_count, 0);
        assert_string_equal(trace_reader_note(reader, TRACE_NOTE_PROGRAM), "workload");
        trace_reader_close(reader);
    }
}

static void seeking_finds_any_call_or_frame(void **state)
{
    (void)state;
    workload_write_file(&game, scratch_path("a.trace"), 1, 12000);
    struct trace_reader *reader = open_trace();
    static const uint64_t targets[] = {11999, 0, 1023, 1024, 1025, 5120, 599, 600};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        trace_reader_seek_call(reader, targets[i]);
        const struct trace_call *call = trace_reader_next(reader);
        assert_int_equal(call->no, targets[i]);
        assert_int_equal(call->frame, targets[i] / 600);
        assert_int_equal(call->cpu_ns, 1 + targets[i] % 300);
        trace_reader_seek_frame(reader, targets[i] / 600);
        assert_int_equal(trace_reader_next(reader)->no, targets[i] / 600 * 600);
    }
    trace_reader_seek_call(reader, 12000);
    assert_null(trace_reader_next(reader));
    trace_reader_close(reader);
}

static void a_frame_is_split_into_parts_that_add_up(void **state)
{
    (void)state;
    struct trace_writer *writer = create_trace(true);
    put_call(writer, 0, 0, 100, 50);
    put_call(writer, 1, 0, 110, 900);
    trace_writer_own_time(writer, 0, 30);
    put_call(writer, 0, 0, 250, 10);
    put_call(writer, 0, 7, 1000, 200);
    trace_writer_gpu(writer, &(struct trace_gpu_sample){2, 40, TRACE_UNMEASURED, 0, 0});
    trace_writer_gpu(writer, &(struct trace_gpu_sample){0, 5, TRACE_UNMEASURED, 0, 0});
    trace_writer_gpu(writer,
                     &(struct trace_gpu_sample){1, TRACE_UNMEASURED, TRACE_UNMEASURED, 1, 0});
    put_call(writer, 0, 7, 1300, 100);
    struct trace_reader *reader = reopen(writer);

    const struct trace_frame first = {
        0, 7, 0, 0, 3, 100, 1100, 60, 200, 810, 30, 4, 3, 0, 45, 1, 45, -1, TRACE_USAGE_UNMEASURED};
    const struct trace_frame second = {
        1, 7, 0, 4, 4, 1200, 200, 0, 100, 100, 0, 1, 0, 0, -1, 0, -1, -1, TRACE_USAGE_UNMEASURED};
    assert_memory_equal(trace_reader_next_frame(reader), &first, sizeof first);
    assert_memory_equal(trace_reader_next_frame(reader), &second, sizeof second);
    assert_null(trace_reader_next_frame(reader));
    trace_reader_seek_call(reader, 2);
    assert_int_equal(trace_reader_next(reader)->tracer_ns, 30);
    assert_int_equal(trace_reader_summary(reader)->gpu_lost, 1);
    trace_reader_close(reader);
}

static void frames_are_timed_per_surface(void **state)
{
    (void)state;
    struct trace_writer *writer = create_trace(true);
    for (int64_t swap = 0; swap < 6; swap++)
        put_call(writer, 0, 1 + (uint64_t)swap % 2, swap * 100, 10);
    struct trace_reader *reader = reopen(writer);
    static const int64_t expected[] = {10, 100, 200, 200, 200, 200};
    for (size_t i = 0; i < 6; i++)
        assert_int_equal(trace_reader_next_frame(reader)->frame_ns, expected[i]);
    trace_reader_close(reader);
}

static void a_break_in_the_recording_is_in_no_frame(void **state)
{
    (void)state;
    struct trace_writer *writer = create_trace(true);
    put_call(writer, 0, 1, 0, 10);
    trace_writer_skip_to(writer, 500, 100, 9000);
    assert_int_equal(put_call(writer, 0, 1, 9050, 10), 500);
    struct trace_reader *reader = reopen(writer);
    trace_reader_next_frame(reader);
    const struct trace_frame *frame = trace_reader_next_frame(reader);
    assert_int_equal(frame->number, 100);
    assert_int_equal(frame->frame_ns, 60);
    trace_reader_seek_frame(reader, 1);
    assert_int_equal(trace_reader_next(reader)->frame, 100);
    assert_int_equal(trace_reader_summary(reader)->calls, 2);
    trace_reader_close(reader);
}

static void an_untimed_trace_has_no_zeros_for_times(void **state)
{
    (void)state;
    struct trace_writer *writer = create_trace(false);
    put_call(writer, 0, 1, 0, 0);
    struct trace_reader *reader = reopen(writer);
    assert_false(trace_reader_summary(reader)->has_times);
    assert_int_equal(trace_reader_summary(reader)->duration_ns, TRACE_UNMEASURED);
    assert_int_equal(trace_reader_next(reader)->cpu_ns, TRACE_UNMEASURED);
    assert_int_equal(trace_reader_next_frame(reader)->frame_ns, TRACE_UNMEASURED);
    trace_reader_close(reader);
}

enum {
    UPLOAD_WORDS = 1 << 17,
    UPLOAD_SIZE = UPLOAD_WORDS * sizeof(uint64_t),
    UPLOADS = 6
};

/* Stores what make gives for each upload, checks that it comes back, and returns the bytes taken.
 */
static uint64_t stored_size_of(uint64_t (*make)(uint64_t upload, uint64_t word))
{
    static uint64_t data[UPLOAD_WORDS];
    struct trace_writer *writer = create_trace(true);
    for (uint64_t upload = 0; upload < UPLOADS; upload++) {
        uint32_t words[5] = {0};
        for (uint64_t i = 0; i < UPLOAD_WORDS; i++)
            data[i] = make(upload, i);
        trace_writer_put_data(writer, words + 2, data, sizeof data);
        trace_writer_record(
            writer,
            &(struct trace_record){.signature = WORKLOAD_UPLOAD, .words = words, .word_count = 5});
    }
    struct trace_reader *reader = reopen(writer);
    for (uint64_t upload = 0; upload < UPLOADS; upload++) {
        struct trace_value values[TRACE_MAX_PARAMS + 1];
        for (uint64_t i = 0; i < UPLOAD_WORDS; i++)
            data[i] = make(upload, i);
        trace_reader_next(reader);
        assert_int_equal(trace_reader_bytes_moved(reader), sizeof data);
        assert_true(trace_reader_values(reader, TRACE_LOAD_READABLE, values));
        assert_null(values[2].data);
        assert_true(trace_reader_values(reader, TRACE_LOAD_ALL, values));
        assert_true(memcmp(values[2].data, data, sizeof data) == 0);
    }
    uint64_t size = trace_reader_summary(reader)->bulk_bytes;
    trace_reader_close(reader);
    return size;
}

static uint64_t noise_with_one_change(uint64_t upload, uint64_t word)
{
    return word == upload * 1000 ? upload : workload_random(word);
}

static uint64_t shifted_data(uint64_t upload, uint64_t word)
{
    return workload_random(word + upload * 37) & UINT32_MAX;
}

/* Rows of three words, of which each byte rises slowly. */
static uint64_t smooth_vertices(uint64_t upload, uint64_t word)
{
    return workload_random(word % 3 + upload * 3) * (word / 3);
}

static void repeated_data_is_stored_once(void **state)
{
    (void)state;
    assert_in_range(stored_size_of(noise_with_one_change), UPLOAD_SIZE, UPLOAD_SIZE * 5 / 4);
    assert_in_range(stored_size_of(shifted_data), UPLOAD_SIZE / 2, UPLOAD_SIZE);
}

static void vertices_are_deflated_by_column(void **state)
{
    (void)state;
    assert_true(stored_size_of(smooth_vertices) < UPLOADS * UPLOAD_SIZE / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_call_comes_back_for_any_number_of_threads),
        scratch_test(seeking_finds_any_call_or_frame),
        scratch_test(a_frame_is_split_into_parts_that_add_up),
        scratch_test(frames_are_timed_per_surface),
        scratch_test(a_break_in_the_recording_is_in_no_frame),
        scratch_test(an_untimed_trace_has_no_zeros_for_times),
        scratch_test(repeated_data_is_stored_once),
        scratch_test(vertices_are_deflated_by_column),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
