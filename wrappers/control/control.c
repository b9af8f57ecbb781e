#include "control/control.h"

#include <errno.h>
#include <semaphore.h>
#include <string.h>
#include <unistd.h>

#include "control/commands.h"
#include "control/server.h"
#include "settings.h"
#include "trace/thread.h"
#include "warn.h"

struct startup {
    sem_t done;
    struct trace_error error;
};

static atomic_bool listening;

static const char *folder(void)
{
    return tracer_setting_text(TRACE_CONTROL_VARIABLE);
}

static void *run_server(void *argument)
{
    struct startup *startup = argument;
    int listener = -1;
    if (trace_thread_isolate("glxtrace-ctl"))
        listener = trace_control_listen(folder(), &startup->error);
    else
        trace_fail(&startup->error, "no descriptor table of its own: %s", strerror(errno));
    listening = listener >= 0;
    sem_post(&startup->done);
    if (listener >= 0) {
        struct trace_error error;
        trace_control_list(folder(), NULL, NULL, &error);
        control_serve(listener);
    }
    return NULL;
}

static void start(void)
{
    /* The thread may still be inside sem_post when this function returns. */
    static struct startup startup;
    sem_init(&startup.done, 0, 0);
    control_reset_commands();
    pthread_t thread;
    int failure = trace_thread_create(&thread, run_server, &startup);
    if (failure) {
        trace_fail(&startup.error, "cannot start a thread: %s", strerror(failure));
    } else {
        pthread_detach(thread);
        TEMP_FAILURE_RETRY(sem_wait(&startup.done));
    }
    if (!listening)
        tracer_say("tracedump ctl cannot reach this process: %s", startup.error.message);
}

static void finish(void)
{
    if (atomic_exchange(&listening, false))
        trace_control_unlink(folder());
}

static void forked(void)
{
    listening = false;
}

const struct tracer_part control_part = {
    .start = start, .frame_end = control_frame_end, .finish = finish, .forked = forked};
