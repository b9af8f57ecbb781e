#include "control/control.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "control/commands.h"
#include "control/server.h"
#include "warn.h"

/*
 * A process lives until its last thread ends, and that thread runs exit. So that this one is never
 * the last, it runs only while one of the program's GL threads does.
 */
static struct control {
    pthread_mutex_t lock;
    unsigned gl_threads;
    bool running;
    bool refused;
    pthread_t thread;
    atomic_bool stop;
    sem_t started;
    struct trace_error error;
} control = {.lock = PTHREAD_MUTEX_INITIALIZER};

static pthread_key_t gl_thread_key;

static void *run_server(void *unused)
{
    pthread_setname_np(pthread_self(), "glxtrace-ctl");
    /* In a descriptor table of its own, the socket is safe from a program that closes them all. */
    int listener = -1;
    if (close_range(0, ~0U, CLOSE_RANGE_UNSHARE) == 0)
        listener = trace_control_listen(&control.error);
    else
        trace_fail(&control.error, "close_range: %s", strerror(errno));
    control.running = listener >= 0;
    sem_post(&control.started);
    if (listener >= 0) {
        trace_control_list(NULL, NULL);
        control_serve(listener, &control.stop);
    }
    return unused;
}

static void start_server(void)
{
    control_reset_commands();
    control.stop = false;
    sem_init(&control.started, 0, 0);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&control.thread, NULL, run_server, NULL);
    if (failure)
        trace_fail(&control.error, "cannot start a thread: %s", strerror(failure));
    while (!failure && sem_wait(&control.started) != 0)
        continue;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (control.running)
        return;
    if (!failure)
        pthread_join(control.thread, NULL);
    control.refused = true;
    tracer_say("tracedump ctl cannot reach this process: %s", control.error.message);
}

static void stop_server(void)
{
    control.stop = true;
    struct trace_error error;
    int waking = trace_control_connect(getpid(), &error);
    pthread_join(control.thread, NULL);
    if (waking >= 0)
        close(waking);
    trace_control_unlink();
    control.running = false;
}

static void count_gl_thread(int change)
{
    int cancellation;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
    pthread_mutex_lock(&control.lock);
    control.gl_threads += change;
    if (control.gl_threads && !control.running && !control.refused)
        start_server();
    else if (!control.gl_threads && control.running)
        stop_server();
    pthread_mutex_unlock(&control.lock);
    pthread_setcancelstate(cancellation, NULL);
}

static void dismiss_thread(void *unused)
{
    (void)unused;
    count_gl_thread(-1);
}

static void create_key(void)
{
    control.refused = pthread_key_create(&gl_thread_key, dismiss_thread) != 0;
}

static void enlist_thread(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    if (!control.refused && !pthread_getspecific(gl_thread_key) &&
        pthread_setspecific(gl_thread_key, &control) == 0)
        count_gl_thread(1);
}

static void context_bound(struct tracer_thread *thread)
{
    (void)thread;
    enlist_thread();
}

static void finish(void)
{
    if (control.running)
        trace_control_unlink();
}

static void forked(void)
{
    if (control.gl_threads)
        pthread_setspecific(gl_thread_key, NULL);
    control = (struct control){.lock = PTHREAD_MUTEX_INITIALIZER};
    control_reset_commands();
}

const struct tracer_part control_part = {.start = enlist_thread,
                                         .context_bound = context_bound,
                                         .frame_end = control_frame_end,
                                         .finish = finish,
                                         .forked = forked};
