/* Where the spool lies, and what becomes of it. */
#include <errno.h>
#include <fcntl.h>
#include <linux/magic.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scratch.h"
#include "spool/place.h"
#include "spool/session_state.h"
#include "trace/recover.h"
#include "workload.h"

#define CALLS 300

static const struct workload workload = {
    .frame_length = 40, .upload_every = 100, .upload_size = 3000};

/* What the tracer is told of the trace's file system, unless it is 0, and of /dev/shm. */
static long trace_system;
static unsigned spools_that_fit;
/* Another process takes the room just after the recording has begun. */
static bool loses_room;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
int __real_fstatfs64(int descriptor, struct statfs *system);
int __wrap_fstatfs64(int descriptor, struct statfs *system);
int __wrap_statfs64(const char *path, struct statfs *system);
int __real_posix_fallocate64(int descriptor, off_t offset, off_t size);
int __wrap_posix_fallocate64(int descriptor, off_t offset, off_t size);

int __wrap_posix_fallocate64(int descriptor, off_t offset, off_t size)
{
    return loses_room && size == SPOOL_SIZE ? ENOSPC
                                            : __real_posix_fallocate64(descriptor, offset, size);
}

int __wrap_fstatfs64(int descriptor, struct statfs *system)
{
    struct stat file, spool;
    int result = __real_fstatfs64(descriptor, system);
    if (trace_system && fstat(descriptor, &file) == 0 &&
        stat(scratch_path("a.trace.spool"), &spool) == 0 && file.st_ino == spool.st_ino)
        system->f_type = trace_system;
    return result;
}

int __wrap_statfs64(const char *path, struct statfs *system)
{
    (void)path;
    *system = (struct statfs){.f_bsize = SPOOL_SIZE, .f_bavail = spools_that_fit};
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static struct trace_session *record(const char *name)
{
    struct trace_session *session = workload_start_session(scratch_path(name));
    struct trace_lane lane;
    uint64_t ticket = 0;
    if (!session || !trace_lane_open(&lane, session))
        _exit(1);
    for (uint32_t step = 0; step < CALLS; step++)
        workload_record(&workload, &lane, 0, step, &ticket);
    return session;
}

static struct place_path shared_path_of(const char *name)
{
    struct bytes trace = scratch_read(name);
    struct place_path path = place_shared_path(((const struct file_header *)trace.data)->uuid);
    bytes_release(&trace);
    return path;
}

static struct place_path record_and_die(const char *name)
{
    pid_t child = fork();
    if (child == 0) {
        record(name);
        kill(getpid(), SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    return shared_path_of(name);
}

static bool exists(struct place_path path)
{
    return access(path.text, F_OK) == 0;
}

static void assert_whole(const char *name)
{
    struct trace_reader *reader = trace_reader_open(scratch_path(name), &(struct trace_error){0});
    struct workload_result result = workload_check(&workload, reader);
    assert_int_equal(result.calls, CALLS);
    assert_int_equal(result.wrong + result.untimed, 0);
    trace_reader_close(reader);
}

static void assert_recovers(const char *name)
{
    assert_whole(name);
    assert_int_equal(trace_recover(scratch_path(name), &(struct trace_error){0}),
                     TRACE_RECOVERY_DONE);
    assert_whole(name);
}

static void the_spool_keeps_off_file_systems_that_could_harm_the_program(void **state)
{
    (void)state;
    enum where {
        SHARED,
        BESIDE,
        NOWHERE
    };
    static const struct {
        long system;
        unsigned spools_that_fit;
        enum where where;
    } cases[] = {{EXT4_SUPER_MAGIC, 100, SHARED}, {EXT4_SUPER_MAGIC, 2, BESIDE},
                 {XFS_SUPER_MAGIC, 0, BESIDE},    {(long)BTRFS_SUPER_MAGIC, 2, SHARED},
                 {NFS_SUPER_MAGIC, 100, SHARED},  {NFS_SUPER_MAGIC, 1, NOWHERE},
                 {FUSE_SUPER_MAGIC, 0, NOWHERE}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        trace_system = cases[i].system;
        spools_that_fit = cases[i].spools_that_fit;
        struct trace_session *session = record("a.trace");
        struct place_path shared = shared_path_of("a.trace");
        struct stat beside = {0};
        stat(scratch_path("a.trace.spool"), &beside);
        assert_int_equal(exists(shared), cases[i].where == SHARED);
        assert_int_equal(beside.st_size == SPOOL_SIZE, cases[i].where == BESIDE);
        trace_session_finish(session);
        assert_false(exists(shared) || scratch_exists("a.trace.spool"));
        assert_whole("a.trace");
    }
    trace_system = 0;
    spools_that_fit = 100;
}

static void no_slot_is_used_that_could_not_be_allocated(void **state)
{
    (void)state;
    static const char upload[SPOOL_SIZE / 4];
    spools_that_fit = 100;
    loses_room = true;
    struct trace_session *session = workload_start_session(scratch_path("a.trace"));
    struct trace_lane lane;
    if (trace_lane_open(&lane, session)) {
        uint32_t *cursor = trace_lane_begin(&lane, TRACE_POINTER_WORDS, WORKLOAD_UPLOAD, 0, NULL);
        trace_lane_put_bulk(&lane, cursor, upload, sizeof upload);
    }
    trace_session_finish(session);
    loses_room = false;
    assert_in_range(session->highest_slot, 1, SPOOL_EARLY_SLOTS - 1);
    assert_false(exists(shared_path_of("a.trace")));
    struct bytes trace = scratch_read("a.trace");
    assert_int_equal(((const struct file_header *)trace.data)->write_error, ENOSPC);
    bytes_release(&trace);
}

static void copy_recording(void)
{
    static const char *const names[][2] = {{"a.trace", "b.trace"},
                                           {"a.trace.time", "b.trace.time"},
                                           {"a.trace.spool", "b.trace.spool"}};
    for (size_t i = 0; i < 3; i++) {
        struct bytes content = scratch_read(names[i][0]);
        scratch_write(names[i][1], content.data, content.size);
        bytes_release(&content);
    }
}

static void recovery_takes_the_spool_out_of_memory(void **state)
{
    (void)state;
    struct place_path shared = record_and_die("a.trace");
    assert_recovers("a.trace");
    assert_false(exists(shared) || scratch_exists("a.trace.spool"));
}

static void to_replace_a_copy_does_not_rob_the_original(void **state)
{
    (void)state;
    struct place_path shared = record_and_die("a.trace");
    copy_recording();
    workload_write_file(&workload, scratch_path("b.trace"), 1, CALLS);
    assert_false(scratch_exists("b.trace.spool"));
    assert_recovers("a.trace");
    assert_false(exists(shared));
}

static void a_spool_that_is_gone_is_named(void **state)
{
    (void)state;
    struct trace_session *session = record("a.trace");
    copy_recording();
    trace_session_finish(session);
    struct trace_reader *reader =
        trace_reader_open(scratch_path("b.trace"), &(struct trace_error){0});
    assert_non_null(
        strstr(trace_reader_summary(reader)->warnings[0], shared_path_of("b.trace").text));
    trace_reader_close(reader);
}

static void later_runs_clear_what_dead_ones_left(void **state)
{
    (void)state;
    struct place_path kept = record_and_die("a.trace"), strays[6];
    for (size_t i = 0; i < 6; i++) {
        strays[i] = record_and_die("b.trace");
        unlink(scratch_path("b.trace.spool"));
    }
    place_sweep();
    for (int tries = 0; tries < 2000 && (exists(kept) || exists(strays[0]) || exists(strays[2]));
         tries++)
        usleep(10000);
    assert_false(exists(kept) || exists(strays[0]) || exists(strays[2]));
    assert_recovers("a.trace");
    for (size_t i = 0; i < 6; i++)
        unlink(strays[i].text);
}

int main(void)
{
    workload_spools_in_memory = true;
    const struct CMUnitTest tests[] = {
        scratch_test(the_spool_keeps_off_file_systems_that_could_harm_the_program),
        scratch_test(no_slot_is_used_that_could_not_be_allocated),
        scratch_test(recovery_takes_the_spool_out_of_memory),
        scratch_test(to_replace_a_copy_does_not_rob_the_original),
        scratch_test(a_spool_that_is_gone_is_named),
        scratch_test(later_runs_clear_what_dead_ones_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
