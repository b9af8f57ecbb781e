/* Whenever a process dies, every call that it made can be read. */
#include <fcntl.h>
#include <semaphore.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include "scratch.h"
#include "spool/layout.h"
#include "trace/recover.h"
#include "workload.h"

/* What the child has done, where the parent sees it. */
static struct progress {
    _Atomic uint32_t entered;
    _Atomic uint32_t returned;
} * progress;

static _Atomic int steps_to_live = -1;
static _Atomic bool writer_parked;

static void step_or_die(void)
{
    if (steps_to_live >= 0 && steps_to_live-- == 0)
        kill(getpid(), SIGKILL);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
#define WRAP(type, name, parameters) type __real_##name parameters, __wrap_##name parameters
WRAP(ssize_t, pwrite64, (int, const void *, size_t, off_t));
WRAP(int, ftruncate64, (int, off_t));
WRAP(int, unlink, (const char *));
WRAP(void, container_seal, (void *, size_t));
WRAP(void, slots_give_back, (void *, uint32_t));
WRAP(int, sem_clockwait, (sem_t *, clockid_t, const struct timespec *));

ssize_t __wrap_pwrite64(int descriptor, const void *data, size_t size, off_t offset)
{
    /* The step that dies writes half. */
    ssize_t written = __real_pwrite64(descriptor, data, steps_to_live ? size : size / 2, offset);
    step_or_die();
    return written;
}

int __wrap_ftruncate64(int descriptor, off_t size)
{
    step_or_die();
    return __real_ftruncate64(descriptor, size);
}

int __wrap_unlink(const char *path)
{
    step_or_die();
    return __real_unlink(path);
}

void __wrap_container_seal(void *block, size_t size)
{
    step_or_die();
    __real_container_seal(block, size);
}

void __wrap_slots_give_back(void *slots, uint32_t slot)
{
    __real_slots_give_back(slots, slot);
    step_or_die();
}

int __wrap_sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *deadline)
{
    while (writer_parked)
        pause();
    return __real_sem_clockwait(semaphore, clock, deadline);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void count_entry(uint32_t step)
{
    progress->entered = step + 1;
}

static const struct workload workload = {
    .frame_length = 40, .upload_every = 100, .upload_size = 3000, .in_driver = count_entry};

struct program {
    struct trace_session *session;
    struct trace_lane lane;
    uint64_t ticket;
};

static void start_program(struct program *program)
{
    *program = (struct program){.session = workload_start_session(scratch_path("a.trace"))};
    if (!program->session || !trace_lane_open(&program->lane, program->session))
        _exit(1);
}

static void make_calls(struct program *program, uint32_t count)
{
    for (; count; count--) {
        workload_record(&workload, &program->lane, 0, progress->returned, &program->ticket);
        progress->returned++;
    }
}

static pid_t fork_afresh(void)
{
    progress->entered = progress->returned = 0;
    return fork();
}

/* Whether the child was killed before it could finish. */
static bool was_killed(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    return WIFSIGNALED(status);
}

static struct workload_result assert_nothing_lost(const char *name)
{
    struct trace_error error;
    struct trace_reader *reader = trace_reader_open(scratch_path(name), &error);
    if (!reader)
        fail_msg("%s", error.message);
    struct workload_result result = workload_check(&workload, reader);
    uint64_t frames = 0;
    while (trace_reader_next_frame(reader))
        frames++;
    if (trace_reader_damage(reader))
        fail_msg("%s", trace_reader_damage(reader));
    assert_int_equal(result.wrong + result.untimed, 0);
    assert_in_range(result.calls, progress->entered, progress->returned + 1);
    assert_in_range(result.calls - result.incomplete, progress->returned, progress->entered);
    assert_int_equal(frames, (result.calls - result.incomplete) / workload.frame_length);
    /* Only the sample of the last draw can have been in flight. */
    assert_in_range(trace_reader_summary(reader)->gpu_lost, 0, 1);
    trace_reader_close(reader);
    return result;
}

static void a_kill_at_any_step_of_the_writer_loses_nothing(void **state)
{
    (void)state;
    int lifetime = 0;
    for (bool killed = true; killed; lifetime++) {
        pid_t child = fork_afresh();
        if (child == 0) {
            struct program program;
            start_program(&program);
            steps_to_live = lifetime;
            make_calls(&program, 500);
            trace_session_flush(program.session);
            make_calls(&program, 500);
            trace_session_finish(program.session);
            _exit(0);
        }
        killed = was_killed(child);
        assert_nothing_lost("a.trace");
    }
    assert_true(lifetime > 40);
}

static void recovery_can_be_killed_at_any_step_and_run_again(void **state)
{
    (void)state;
    pid_t child = fork_afresh();
    if (child == 0) {
        struct program program;
        start_program(&program);
        make_calls(&program, 300);
        trace_session_flush(program.session);
        make_calls(&program, 300);
        kill(getpid(), SIGKILL);
    }
    assert_true(was_killed(child));
    struct trace_error error;
    for (int lifetime = 0; scratch_exists("a.trace.spool"); lifetime++) {
        if ((child = fork()) == 0) {
            steps_to_live = lifetime;
            _exit(trace_recover(scratch_path("a.trace"), &error) != TRACE_RECOVERY_DONE);
        }
        was_killed(child);
        assert_int_equal(assert_nothing_lost("a.trace").calls, 600);
    }
    assert_int_equal(trace_recover(scratch_path("a.trace"), &error), TRACE_RECOVERY_NOT_NEEDED);
}

static void copy_file(const char *from, const char *to)
{
    struct bytes content = scratch_read(from);
    scratch_write(to, content.data, content.size);
    bytes_release(&content);
}

/* Goes on to just before a slot's end, and has the parent step through the calls that cross it. */
static void run_under_single_steps(void)
{
    struct program program;
    writer_parked = true;
    start_program(&program);
    do
        make_calls(&program, 1);
    while (program.lane.progress->committed % SPOOL_SLOT_SIZE < SPOOL_SLOT_SIZE - 780);
    ptrace(PTRACE_TRACEME, 0, NULL, NULL);
    kill(getpid(), SIGSTOP);
    make_calls(&program, 3);
    kill(getpid(), SIGKILL);
}

/* The files as they stand between two instructions are what a kill there would leave. */
static void a_kill_at_any_instruction_of_a_commit_loses_nothing(void **state)
{
    (void)state;
    enum {
        USED = (SPOOL_FIRST_SLOT + 4) * SPOOL_SLOT_SIZE
    };
    pid_t child = fork_afresh();
    if (child == 0)
        run_under_single_steps();
    int status;
    assert_true(waitpid(child, &status, 0) == child && WIFSTOPPED(status));
    copy_file("a.trace", "b.trace");
    copy_file("a.trace.time", "b.trace.time");
    int descriptor = open(scratch_path("a.trace.spool"), O_RDONLY);
    const struct spool *spool = mmap(NULL, USED, PROT_READ, MAP_SHARED, descriptor, 0);
    close(descriptor);

    static char seen[sizeof(struct spool_lane) + 256], now[sizeof seen];
    const struct spool_lane *lane = &spool->lanes[1];
    uint32_t first_slot = lane->progress.committed / SPOOL_SLOT_SIZE, states = 0, incomplete = 0;
    while (WIFSTOPPED(status)) {
        memcpy(now, (const void *)lane, sizeof *lane);
        memcpy(now + sizeof *lane, (const char *)spool + lane->progress.committed, 256);
        if (memcmp(now, seen, sizeof now) != 0) {
            memcpy(seen, now, sizeof now);
            scratch_write("b.trace.spool", spool, USED);
            incomplete += (uint32_t)assert_nothing_lost("b.trace").incomplete;
            states++;
        }
        assert_int_equal(ptrace(PTRACE_SINGLESTEP, child, NULL, NULL), 0);
        assert_int_equal(waitpid(child, &status, 0), child);
    }
    assert_int_not_equal(lane->progress.committed / SPOOL_SLOT_SIZE, first_slot);
    assert_true(incomplete >= 3 && states > incomplete);
    munmap((void *)spool, USED);
}

int main(void)
{
    progress =
        mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const struct CMUnitTest tests[] = {
        scratch_test(a_kill_at_any_step_of_the_writer_loses_nothing),
        scratch_test(recovery_can_be_killed_at_any_step_and_run_again),
        scratch_test(a_kill_at_any_instruction_of_a_commit_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
