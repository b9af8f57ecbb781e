#include "watch/blocked.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "watch/stack_words.h"
#include "watch/task.h"

#define ARGUMENTS 6
/* What the kernel shows for a thread that is in none, as in a page fault. */
#define NO_SYSTEM_CALL (-1)

/* What a call's arguments say about the thing that it waits on. */
enum subject {
    NOTHING,
    FUTEX,
    DESCRIPTOR,
    POLLED,   /* an array and its length */
    SELECTED, /* one more than the highest descriptor */
    PATH_AT,
    CHILD
};

/* Any other call counts as I/O. */
static const struct system_call {
    long number;
    enum trace_thread_state state;
    enum subject subject;
} system_calls[] = {
    {NO_SYSTEM_CALL, TRACE_THREAD_PAGING, NOTHING},
    {SYS_munmap, TRACE_THREAD_PAGING, NOTHING},
    {SYS_madvise, TRACE_THREAD_PAGING, NOTHING},
    {SYS_mprotect, TRACE_THREAD_PAGING, NOTHING},
    {SYS_futex, TRACE_THREAD_LOCK, FUTEX},
    {SYS_flock, TRACE_THREAD_LOCK, DESCRIPTOR},
    {SYS_fcntl, TRACE_THREAD_LOCK, DESCRIPTOR},
    {SYS_nanosleep, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_clock_nanosleep, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_restart_syscall, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_rt_sigsuspend, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_rt_sigtimedwait, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_ppoll, TRACE_THREAD_IO, POLLED},
    {SYS_pselect6, TRACE_THREAD_IO, SELECTED},
    {SYS_openat, TRACE_THREAD_IO, PATH_AT},
    {SYS_wait4, TRACE_THREAD_IO, CHILD},
    {SYS_waitid, TRACE_THREAD_IO, CHILD},
    {SYS_read, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_readv, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_pread64, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_preadv, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_write, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_writev, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_pwrite64, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_pwritev, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_fsync, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_fdatasync, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_getdents64, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_ioctl, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_connect, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_accept4, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_recvfrom, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_recvmsg, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_sendto, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_sendmsg, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_epoll_pwait, TRACE_THREAD_IO, DESCRIPTOR},
#ifdef SYS_poll
    {SYS_poll, TRACE_THREAD_IO, POLLED},
    {SYS_select, TRACE_THREAD_IO, SELECTED},
    {SYS_epoll_wait, TRACE_THREAD_IO, DESCRIPTOR},
    {SYS_pause, TRACE_THREAD_SLEEP, NOTHING},
#endif
#ifdef SYS_futex_waitv
    {SYS_futex_waitv, TRACE_THREAD_LOCK, NOTHING},
#endif
#ifdef __i386__
    {SYS_futex_time64, TRACE_THREAD_LOCK, FUTEX},
    {SYS_fcntl64, TRACE_THREAD_LOCK, DESCRIPTOR},
    {SYS_clock_nanosleep_time64, TRACE_THREAD_SLEEP, NOTHING},
    {SYS_ppoll_time64, TRACE_THREAD_IO, POLLED},
    {SYS_pselect6_time64, TRACE_THREAD_IO, SELECTED},
    {SYS_mmap2, TRACE_THREAD_PAGING, NOTHING},
#else
    {SYS_semop, TRACE_THREAD_LOCK, NOTHING},
    {SYS_semtimedop, TRACE_THREAD_LOCK, NOTHING},
    {SYS_mmap, TRACE_THREAD_PAGING, NOTHING},
#endif
};

bool blocked_open(struct blocked_files *files, pid_t task)
{
    files->task = task;
    files->wait_channel = task_open(task, "wchan");
    files->system_call = task_open(task, "syscall");
    return files->system_call >= 0;
}

void blocked_close(const struct blocked_files *files)
{
    close(files->system_call);
    close(files->wait_channel);
}

static struct system_call find_system_call(long number)
{
    for (size_t i = 0; i < sizeof system_calls / sizeof *system_calls; i++)
        if (system_calls[i].number == number)
            return system_calls[i];
    return (struct system_call){number, TRACE_THREAD_IO, NOTHING};
}

static void name_descriptor(pid_t task, int descriptor, struct trace_stack *stack)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%d/fd/%d", task, descriptor);
    if (readlink(path, stack->object, sizeof stack->object - 1) < 0)
        stack->object[0] = '\0';
}

/* A futex may be any kind of lock, so it counts as a mutex only if it names one of our threads. */
static void name_holder(struct trace_stack *stack)
{
    pthread_mutex_t mutex;
    if (task_read_memory(stack->lock, &mutex, sizeof mutex) != sizeof mutex ||
        !mutex.__data.__lock || mutex.__data.__owner <= 0)
        return;
    char name[32];
    int file = task_open(mutex.__data.__owner, "comm");
    if (task_read(file, name, sizeof name))
        snprintf(stack->object, sizeof stack->object, "thread %d (%.*s)", mutex.__data.__owner,
                 (int)strcspn(name, "\n"), name);
    close(file);
}

static void name_subject(pid_t task, enum subject subject, const uint64_t *arguments,
                         struct trace_stack *stack)
{
    struct pollfd first;
    if (subject == FUTEX)
        name_holder(stack);
    else if (subject == DESCRIPTOR || subject == SELECTED)
        name_descriptor(task, (int)arguments[0] - (subject == SELECTED), stack);
    else if (subject == POLLED && task_read_memory(arguments[0], &first, sizeof first))
        name_descriptor(task, first.fd, stack);
    else if (subject == CHILD)
        snprintf(stack->object, sizeof stack->object, "a child process");
    if (subject != PATH_AT)
        return;
    char path[sizeof stack->object] = "";
    task_read_memory(arguments[1], path, sizeof path - 1);
    memcpy(stack->object, path, strlen(path));
}

static void describe(const struct blocked_files *files, bool may_open, char *line,
                     struct trace_stack *stack)
{
    struct system_call call = find_system_call(strtol(line, &line, 10));
    uint64_t arguments[ARGUMENTS] = {0};
    for (size_t i = 0; i < ARGUMENTS && call.number != NO_SYSTEM_CALL; i++)
        arguments[i] = strtoull(line, &line, 16);
    stack->sp = strtoull(line, &line, 16);
    stack->pc = strtoull(line, &line, 16);

    bool waits_on_none = (call.subject == POLLED && !(uint32_t)arguments[1]) ||
                         (call.subject == SELECTED && !(uint32_t)arguments[0]);
    stack->state = waits_on_none ? TRACE_THREAD_SLEEP : call.state;
    stack->lock = call.subject == FUTEX ? arguments[0] : 0;
    if (may_open && !waits_on_none)
        name_subject(files->task, call.subject, arguments, stack);
    task_read(files->wait_channel, stack->wait_channel, sizeof stack->wait_channel);
    if (strcmp(stack->wait_channel, "0") == 0)
        stack->wait_channel[0] = '\0';
}

bool blocked_sample(const struct blocked_files *files, bool may_open, struct trace_stack *stack)
{
    char line[256], again[sizeof line];
    if (!task_read(files->system_call, line, sizeof line) || strncmp(line, "running", 7) == 0)
        return false;
    describe(files, may_open, line, stack);
    stack_words_pick(stack, NULL, 0);
    /* If it woke meanwhile, the words may be those of another stack. */
    if (!task_read(files->system_call, again, sizeof again) || strcmp(line, again) != 0)
        stack->word_count = stack->stack_size = 0;
    return true;
}
