#include "trace/thread.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static _Thread_local bool blocks_all_signals __attribute__((tls_model("initial-exec")));

int trace_thread_create(pthread_t *thread, void *(*run)(void *), void *argument)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(thread, NULL, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

void trace_thread_declare_own(void)
{
    blocks_all_signals = true;
}

void trace_thread_hold_signals(sigset_t *before)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
    if (blocks_all_signals)
        return;
    sigset_t held;
    sigfillset(&held);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        sigdelset(&held, faults[i]);
    pthread_sigmask(SIG_BLOCK, &held, before);
}

void trace_thread_release_signals(const sigset_t *before)
{
    if (!blocks_all_signals)
        pthread_sigmask(SIG_SETMASK, before, NULL);
}

bool trace_thread_isolate(const char *name)
{
    trace_thread_declare_own();
    pthread_setname_np(pthread_self(), name);
    if (close_range(0, ~0U, CLOSE_RANGE_UNSHARE) != 0)
        return false;
    /* The standard numbers are plugged, lest a message meant for stderr land in a trace. */
    for (int standard = 0; standard <= STDERR_FILENO; standard++)
        open("/", O_PATH | O_CLOEXEC);
    return true;
}
