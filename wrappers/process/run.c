#include "process/run.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "process/environment.h"
#include "process/launch.h"
#include "settings.h"
#include "trace/clock.h"
#include "warn.h"

static uint64_t run_id;

static void choose_run_id(void)
{
    const char *inherited = tracer_setting_text("GLXTRACE_RUN");
    if (inherited)
        run_id = strtoull(inherited, NULL, 16);
    else if (getrandom(&run_id, sizeof run_id, GRND_NONBLOCK) != sizeof run_id)
        run_id = trace_monotonic_ns();
}

uint64_t tracer_run_id(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose_run_id);
    return run_id;
}

/* So that a launch script's cd does not move the trace. */
static void export_absolute(const char *pattern)
{
    char directory[2 * PATH_MAX];
    char *end = directory;
    for (const char *at = tracer_launch()->directory; *at; at++) {
        if (*at == '%')
            *end++ = '%';
        *end++ = *at;
    }
    *end = '\0';
    tracer_environment_set("TRACE_FILE=%s/%s", directory, pattern);
}

void tracer_run_export(void)
{
    /* Default names never replace a file, so they need no run. */
    const char *pattern = tracer_setting_text("TRACE_FILE");
    if (!pattern)
        return;
    if (!tracer_setting_text("GLXTRACE_RUN"))
        tracer_environment_set("GLXTRACE_RUN=%016" PRIx64, tracer_run_id());
    if (pattern[0] != '/')
        export_absolute(pattern);
}

bool tracer_run_trace_path(char path[PATH_MAX], struct trace_error *error)
{
    const struct tracer_launch *launch = tracer_launch();
    const char *pattern = tracer_setting_text("TRACE_FILE");
    if (!pattern)
        pattern = "%n.trace";

    int used = 0;
    if (pattern[0] != '/')
        used = snprintf(path, PATH_MAX, "%s/", launch->directory[1] ? launch->directory : "");
    for (const char *at = pattern; *at && used < PATH_MAX; at++) {
        size_t room = PATH_MAX - (size_t)used;
        bool escaped = at[0] == '%' && at[1] && strchr("pn%", at[1]);
        at += escaped;
        if (escaped && *at == 'p')
            used += snprintf(path + used, room, "%d", getpid());
        else if (escaped && *at == 'n')
            used += snprintf(path + used, room, "%s", launch->program);
        else
            used += snprintf(path + used, room, "%c", *at);
    }
    return used < PATH_MAX || trace_fail(error, "the trace's path is too long");
}

void tracer_run_announce(const char *path)
{
    const char *log = tracer_setting_text("GLXTRACE_RUN_LOG");
    /* It is gone if this process has outlived the launcher. */
    int file = log ? open(log, O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC | O_NONBLOCK) : -1;
    if (file < 0)
        return;
    if (write(file, path, strlen(path) + 1) < 0)
        tracer_say("cannot add to %s: %m", log);
    close(file);
}
