#include "play/crash.h"

#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/turns.h"

#define TICK_MICROSECONDS 50000

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const struct replay *watched;
static int exit_status;

static _Noreturn void report(const char *ending)
{
    char line[256];
    const struct replay_call *call = watched->call;
    int length;
    if (call && !call->flaw)
        length = snprintf(line, sizeof line, "tracereplay: call %" PRIu64 " %.100s: %s\n", call->no,
                          watched->signatures[call->signature].name, ending);
    else
        length = snprintf(line, sizeof line, "tracereplay: %s\n", ending);
    (void)!write(STDERR_FILENO, line, (size_t)length);
    _exit(exit_status);
}

static void report_crash(int signal)
{
    char ending[64];
    snprintf(ending, sizeof ending, REPLAYER_CRASHED " with signal %d", signal);
    report(ending);
}

/* It reads the replay's place with no lock, since only a place that stands still matters. */
static void *watch_for_hang(void *unused)
{
    const struct replay_call *call = NULL;
    uint64_t calls_run = 0, ticks = 0;
    while (!pthread_mutex_lock(&lock) && watched) {
        bool awaits_turn = watched->settings->turns && !watched->turn.began_ns;
        bool stands = !awaits_turn && watched->call == call && watched->calls_run == calls_run;
        ticks = stands ? ticks + 1 : 0;
        if ((double)(ticks * TICK_MICROSECONDS) > watched->settings->patience_seconds * 1e6)
            report(REPLAYER_HUNG);
        call = watched->call;
        calls_run = watched->calls_run;
        pthread_mutex_unlock(&lock);
        usleep(TICK_MICROSECONDS);
    }
    pthread_mutex_unlock(&lock);
    return unused;
}

void replay_crash_watch(const struct replay *replay, int status)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};
    pthread_mutex_lock(&lock);
    watched = replay;
    exit_status = status;
    pthread_mutex_unlock(&lock);
    struct sigaction action = {.sa_handler = replay ? report_crash : SIG_DFL,
                               .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    pthread_t thread;
    if (replay && replay->settings->patience_seconds > 0 &&
        !pthread_create(&thread, NULL, watch_for_hang, NULL))
        pthread_detach(thread);
}
