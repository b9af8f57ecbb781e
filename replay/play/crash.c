#include "play/crash.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static const struct replay *watched;
static int exit_status;

static void report_crash(int signal)
{
    char line[256];
    const struct replay_call *call = watched->call;
    int length;
    if (call && !call->flaw)
        length = snprintf(line, sizeof line,
                          "tracereplay: call %" PRIu64 " %s: the replay crashed with signal %d\n",
                          call->no, watched->signatures[call->signature].name, signal);
    else
        length = snprintf(line, sizeof line, "tracereplay: crashed with signal %d\n", signal);
    (void)!write(STDERR_FILENO, line, (size_t)length);
    _exit(exit_status);
}

void replay_crash_watch(const struct replay *replay, int status)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    watched = replay;
    exit_status = status;
    struct sigaction action = {.sa_handler = replay ? report_crash : SIG_DFL,
                               .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
}
