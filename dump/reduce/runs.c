#include "reduce/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/status.h"
#include "launch/scratch.h"
#include "trace/clock.h"

#define POLL_MICROSECONDS 2000

static const int stop_signals[] = {SIGHUP, SIGINT, SIGTERM};
static volatile sig_atomic_t stop_signal;
static const struct replayer *volatile adopted;

static void note_signal(int number)
{
    stop_signal = number;
    for (size_t i = 0; adopted && i < 2; i++)
        if (adopted[i].process)
            kill(adopted[i].process, SIGKILL);
}

static void handle_signals(void (*handler)(int))
{
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++) {
        struct sigaction old;
        sigaction(stop_signals[i], NULL, &old);
        if (old.sa_handler != SIG_IGN || stop_signals[i] != SIGHUP)
            sigaction(stop_signals[i],
                      &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    }
}

bool runs_open(struct runs *runs)
{
    handle_signals(note_signal);
    return scratch_create(runs->folder, runs->error);
}

void runs_close(struct runs *runs)
{
    if (*runs->folder)
        scratch_remove(runs->folder);
    handle_signals(SIG_DFL);
}

int runs_stop_signal(void)
{
    return stop_signal;
}

void runs_adopt(const struct replayer *replayers)
{
    adopted = replayers;
}

struct run_path runs_path(const struct runs *runs, const char *name, size_t side)
{
    struct run_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", runs->folder, side ? "other-" : "", name);
    return path;
}

static int open_log(struct runs *runs, size_t side)
{
    int log =
        open(runs_path(runs, "log", side).text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    if (log < 0)
        trace_fail(runs->error, "cannot write in %s: %s", runs->folder, strerror(errno));
    return log;
}

bool run_start(struct runs *runs, const char *const *argv, const struct driver *driver, size_t side,
               struct run *run)
{
    int log = open_log(runs, side);
    if (log < 0)
        return false;
    struct process_request request = {.argv = (char *const *)argv,
                                      .environment =
                                          driver ? (const char *const *)driver->variables : NULL,
                                      .output = log,
                                      .errors = log,
                                      .own_session = true};
    run->began_ns = trace_monotonic_ns();
    bool started = process_start(&request, &run->process, runs->error);
    close(log);
    return started;
}

bool run_start_trim(struct runs *runs, const struct trim_request *request, struct run *run)
{
    int log = open_log(runs, 0);
    if (log < 0)
        return false;
    run->began_ns = trace_monotonic_ns();
    if (!(run->process = fork())) {
        struct trim_result result;
        bool is_ready =
            setsid() >= 0 && dup2(log, STDERR_FILENO) >= 0 && !setenv("TMPDIR", runs->folder, true);
        _exit(is_ready && trim_run(request, &result, runs->error) ? STATUS_OK : STATUS_ERROR);
    }
    close(log);
    return run->process > 0 || trace_fail(runs->error, "cannot fork: %s", strerror(errno));
}

double run_seconds(const struct run *run)
{
    return (double)(trace_monotonic_ns() - run->began_ns) / 1e9;
}

int run_await(const struct run *run, double timeout_seconds)
{
    siginfo_t ended = {0};
    while (!waitid(P_PID, (id_t)run->process, &ended, WEXITED | WNOHANG | WNOWAIT) &&
           !ended.si_pid && !stop_signal &&
           (!timeout_seconds || run_seconds(run) < timeout_seconds))
        usleep(POLL_MICROSECONDS);
    /* It may not have a group of its own yet. */
    kill(run->process, SIGKILL);
    kill(-run->process, SIGKILL);
    int status = process_wait(run->process).status;
    return ended.si_pid ? status : STATUS_HUNG;
}
