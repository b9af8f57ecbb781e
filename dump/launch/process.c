#include "launch/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define STATUS_NOT_RUNNABLE 126
#define STATUS_NOT_FOUND 127
#define STATUS_SIGNALLED 128

struct inherited {
    sigset_t mask;
    struct sigaction on_child;
};

static const int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static bool defers_stop;
static volatile sig_atomic_t deferred_signal;

static void defer(int number)
{
    if (defers_stop && number != SIGUSR1 && number != SIGUSR2 && number != SIGCHLD)
        deferred_signal = number;
}

static void replace_stop_handlers(sighandler_t old, sighandler_t new)
{
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++) {
        struct sigaction action;
        if (sigaction(stop_signals[i], NULL, &action) == 0 && action.sa_handler == old)
            (void)signal(stop_signals[i], new);
    }
}

void process_defer_stop(void)
{
    defers_stop = true;
    replace_stop_handlers(SIG_DFL, defer);
}

void process_allow_stop(void)
{
    replace_stop_handlers(defer, SIG_DFL);
    defers_stop = false;
    if (deferred_signal)
        (void)raise(deferred_signal);
}

/* Returns only on failure. */
static void become(const struct process_request *request, const struct inherited *inherited)
{
    for (const char *const *change = request->environment; change && *change; change++)
        if ((strchr(*change, '=') ? putenv((char *)*change) : unsetenv(*change)) != 0)
            return;
    if ((request->output && dup2(request->output, STDOUT_FILENO) < 0) ||
        (request->errors && dup2(request->errors, STDERR_FILENO) < 0) ||
        (request->inherited && fcntl(request->inherited, F_SETFD, 0) < 0) ||
        (request->own_session && setsid() < 0))
        return;
    sigaction(SIGCHLD, &inherited->on_child, NULL);
    sigprocmask(SIG_SETMASK, &inherited->mask, NULL);
    execvp(request->argv[0], request->argv);
}

/* Returns 0 or an errno value, which a failed child sends through a pipe that exec closes. */
static int start(const struct process_request *request, const struct inherited *inherited,
                 pid_t *child)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    *child = fork();
    if (*child == 0) {
        become(request, inherited);
        int cause = errno;
        _exit(write(ends[1], &cause, sizeof cause) < 0 ? STATUS_NOT_RUNNABLE : STATUS_NOT_FOUND);
    }
    int failure = *child < 0 ? errno : 0;
    close(ends[1]);
    if (*child > 0 && TEMP_FAILURE_RETRY(read(ends[0], &failure, sizeof failure)) > 0)
        waitpid(*child, NULL, 0);
    close(ends[0]);
    return failure;
}

static void describe_end(struct process_result *result, int status)
{
    result->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    result->status = result->signal ? STATUS_SIGNALLED + result->signal : WEXITSTATUS(status);
}

static void wait_for(pid_t child, const sigset_t *watched, struct process_result *result)
{
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t received;
        int number = sigwaitinfo(watched, &received);
        if (number <= 0 || number == SIGCHLD)
            continue;
        result->interrupted |= number != SIGUSR1 && number != SIGUSR2;
        defer(number);
        bool typed = received.si_code == SI_KERNEL && number != SIGHUP;
        if (!typed && received.si_pid != child)
            kill(child, number);
    }
    describe_end(result, status);

    /* A signal to the whole group may have ended the child before we took our own copy. */
    const struct timespec now = {0};
    for (int number; (number = sigtimedwait(watched, NULL, &now)) > 0;) {
        result->interrupted |= number != SIGCHLD;
        defer(number);
    }
}

bool process_run(const struct process_request *request, struct process_result *result,
                 struct trace_error *error)
{
    static const int signals[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    if (deferred_signal)
        return trace_fail(error, "interrupted");
    sigset_t watched;
    sigemptyset(&watched);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaddset(&watched, signals[i]);
    struct inherited inherited;
    sigprocmask(SIG_BLOCK, &watched, &inherited.mask);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited.on_child);

    *result = (struct process_result){0};
    pid_t child = 0;
    int failure = start(request, &inherited, &child);
    if (failure)
        result->status = failure == ENOENT ? STATUS_NOT_FOUND : STATUS_NOT_RUNNABLE;
    else
        wait_for(child, &watched, result);

    sigaction(SIGCHLD, &inherited.on_child, NULL);
    sigprocmask(SIG_SETMASK, &inherited.mask, NULL);
    return !failure || trace_fail(error, "cannot run %s: %s", request->argv[0], strerror(failure));
}

bool process_start(const struct process_request *request, pid_t *child, struct trace_error *error)
{
    struct inherited inherited;
    sigprocmask(SIG_BLOCK, NULL, &inherited.mask);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &inherited.on_child);
    int failure = start(request, &inherited, child);
    return !failure || trace_fail(error, "cannot run %s: %s", request->argv[0], strerror(failure));
}

struct process_result process_wait(pid_t child)
{
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    struct process_result result = {0};
    describe_end(&result, status);
    return result;
}
