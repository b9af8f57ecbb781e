/* Whatever happens to the files, the reader shows only calls that were made, and says the rest. */
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scratch.h"
#include "spool/layout.h"
#include "workload.h"

#define CALLS 2500
#define TRIALS 60

static const struct workload workload = {
    .frame_length = 50, .upload_every = 400, .upload_size = 2000};
static const struct workload without_bulk = {.frame_length = 50};

struct reading {
    bool opened;
    bool damaged;
    struct workload_result result;
    struct trace_error message; /* the error, the damage or the first warning */
};

static struct reading read_trace(const struct workload *made)
{
    struct reading reading = {0};
    struct trace_reader *reader = trace_reader_open(scratch_path("a.trace"), &reading.message);
    if (!reader)
        return reading;
    reading.opened = true;
    reading.result = workload_check(made, reader);
    assert_int_equal(reading.result.wrong, 0);
    trace_reader_verify(reader, NULL);
    const struct trace_summary *summary = trace_reader_summary(reader);
    reading.damaged = trace_reader_damage(reader) != NULL;
    trace_fail(&reading.message, "%s",
               reading.damaged          ? trace_reader_damage(reader)
               : summary->warning_count ? summary->warnings[0]
                                        : "");
    trace_reader_close(reader);
    return reading;
}

static void assert_says(const struct reading *reading, const char *words)
{
    if (!strstr(reading->message.message, words))
        fail_msg("\"%s\" lacks \"%s\"", reading->message.message, words);
}

static void each_unreadable_file_gets_its_own_message(void **state)
{
    (void)state;
    static const struct {
        const char *content;
        size_t size;
        const char *words;
    } cases[] = {{"", 0, "is empty"},
                 {"hello", 5, "not a glxtrace trace"},
                 {"at\x10\0\0\0", 6, "looks like an apitrace file"},
                 {"GLXTIMES", 8, "its sidecar"},
                 {"GLXTRACE\x09\0\0\0", 12, "version 9, newer"},
                 {"GLXTRACE\x01\0\0\0", 12, "cut short"}};
    struct reading reading = read_trace(&workload);
    assert_says(&reading, "No such file");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        scratch_write("a.trace", cases[i].content, cases[i].size);
        reading = read_trace(&workload);
        assert_false(reading.opened);
        assert_says(&reading, cases[i].words);
    }
}

static void calls_are_read_without_their_sidecar(void **state)
{
    (void)state;
    workload_write_file(&workload, scratch_path("a.trace"), 1, 100);
    workload_write_file(&workload, scratch_path("b.trace"), 1, 100);
    static const char *const causes[] = {"another run", "is missing"};
    for (size_t i = 0; i < 2; i++) {
        unlink(scratch_path("a.trace.time"));
        rename(scratch_path("b.trace.time"), scratch_path("a.trace.time"));
        struct reading reading = read_trace(&workload);
        assert_says(&reading, causes[i]);
        assert_false(reading.damaged);
        assert_int_equal(reading.result.untimed, 100);
    }
}

static void a_cut_is_a_warning_and_a_changed_byte_is_damage(void **state)
{
    (void)state;
    static const char *const names[] = {"a.trace", "a.trace.time"};
    workload_write_file(&workload, scratch_path("a.trace"), 2, CALLS);
    for (size_t file = 0; file < 2; file++) {
        struct bytes whole = scratch_read(names[file]);
        uint64_t most_calls = 0;
        for (uint64_t trial = 0; trial < TRIALS; trial++) {
            size_t place = sizeof(struct file_header) +
                           workload_random(trial) % (whole.size - sizeof(struct file_header));
            scratch_write(names[file], whole.data, place);
            struct reading reading = read_trace(&workload);
            assert_true(reading.opened && !reading.damaged);
            assert_says(&reading, "cut short");
            most_calls = reading.result.calls > most_calls ? reading.result.calls : most_calls;

            whole.data[place] ^= (uint8_t)(1 << trial % 8);
            scratch_write(names[file], whole.data, whole.size);
            whole.data[place] ^= (uint8_t)(1 << trial % 8);
            reading = read_trace(&workload);
            assert_says(&reading, "damaged at offset");
            if (file == 1)
                assert_int_equal(reading.result.calls, CALLS);
        }
        assert_true(most_calls >= 1024);
        scratch_write(names[file], whole.data, whole.size);
        bytes_release(&whole);
    }
}

static void record_in_child(const struct workload *made, uint32_t calls, rlim_t size_limit)
{
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size_limit, size_limit});
        struct trace_session *session = workload_start_session(scratch_path("a.trace"));
        struct trace_lane lane;
        uint64_t ticket = 0;
        if (!session || !trace_lane_open(&lane, session))
            _exit(1);
        for (uint32_t step = 0; step < calls; step++)
            workload_record(made, &lane, 0, step, &ticket);
        if (size_limit == RLIM_INFINITY)
            kill(getpid(), SIGKILL);
        trace_session_finish(session);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, size_limit == RLIM_INFINITY ? SIGKILL : 0);
}

static void a_damaged_spool_gives_no_call_that_was_not_made(void **state)
{
    (void)state;
    enum {
        LANES = offsetof(struct spool, lanes),
        RECORDS = (SPOOL_FIRST_SLOT + 1) * SPOOL_SLOT_SIZE
    };
    record_in_child(&without_bulk, 600, RLIM_INFINITY);
    assert_int_equal(truncate(scratch_path("a.trace.spool"), RECORDS + 3 * SPOOL_SLOT_SIZE), 0);
    assert_int_equal(read_trace(&without_bulk).result.calls, 600);
    struct bytes whole = scratch_read("a.trace.spool");
    unsigned noticed = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        uint64_t random = workload_random(trial);
        size_t place = trial % 4 == 0   ? random % 200
                       : trial % 4 == 1 ? LANES + sizeof(struct spool_lane) + random % 16
                                        : RECORDS + random % SPOOL_SLOT_SIZE;
        whole.data[place] ^= (uint8_t)(1 << (random >> 32) % 8);
        scratch_write("a.trace.spool", whole.data, trial % 5 ? whole.size : place);
        whole.data[place] ^= (uint8_t)(1 << (random >> 32) % 8);
        struct reading reading = read_trace(&without_bulk);
        assert_true(reading.opened);
        noticed += reading.damaged;
    }
    assert_true(noticed > TRIALS / 2);
    bytes_release(&whole);
}

static void a_failed_write_leaves_the_program_running_and_the_start_readable(void **state)
{
    (void)state;
    const struct workload heavy = {.frame_length = 50, .upload_every = 2, .upload_size = 2000};
    record_in_child(&heavy, 60000, 1 << 20);
    struct reading reading = read_trace(&heavy);
    assert_false(reading.damaged);
    assert_says(&reading, "File too large");
    assert_in_range(reading.result.calls, 1024, 50000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_unreadable_file_gets_its_own_message),
        scratch_test(calls_are_read_without_their_sidecar),
        scratch_test(a_cut_is_a_warning_and_a_changed_byte_is_damage),
        scratch_test(a_damaged_spool_gives_no_call_that_was_not_made),
        scratch_test(a_failed_write_leaves_the_program_running_and_the_start_readable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
