#include "process/last_thread.h"

#include <dirent.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "recording.h"
#include "trace/facts.h"

/* Each of the tracer's threads has a name that starts so. */
#define OWN_THREAD "glxtrace"
#define POLL_US 50000

static _Atomic bool main_has_ended;
static _Atomic pid_t watching_process;

static bool is_the_programs(const char *task)
{
    char path[sizeof "/proc/self/task//stat" + NAME_MAX];
    char status[64];
    snprintf(path, sizeof path, "/proc/self/task/%s/stat", task);
    trace_facts_read_file(path, status, sizeof status);
    return !strstr(status, " (" OWN_THREAD) && !strstr(status, ") Z ");
}

static bool program_has_threads(void)
{
    DIR *tasks = opendir("/proc/self/task");
    bool found = !tasks;
    for (const struct dirent *task; !found && (task = readdir(tasks));)
        found = task->d_name[0] != '.' && is_the_programs(task->d_name);
    if (tasks)
        closedir(tasks);
    return found;
}

static void *exit_after_the_last(void *unused)
{
    (void)unused;
    prctl(PR_SET_NAME, OWN_THREAD "-end");
    /* One look may miss a thread that starts as another ends. */
    for (int empty_looks = 0; empty_looks < 2; usleep(POLL_US))
        empty_looks = program_has_threads() ? 0 : empty_looks + 1;
    exit(0);
}

void tracer_last_thread_watch(void)
{
    if (!main_has_ended || !tracer_session() ||
        atomic_exchange(&watching_process, getpid()) == getpid())
        return;
    sigset_t all;
    sigset_t before;
    pthread_t watcher;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_create(&watcher, NULL, exit_after_the_last, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void main_ends(void *unused)
{
    (void)unused;
    main_has_ended = true;
    tracer_last_thread_watch();
}

void tracer_last_thread_prepare(void)
{
    pthread_key_t key;
    if (pthread_key_create(&key, main_ends) == 0)
        pthread_setspecific(key, &main_has_ended);
}
