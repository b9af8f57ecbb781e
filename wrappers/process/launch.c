#include "process/launch.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct tracer_launch launch;
static struct stat first_stderr;

static bool is_setting(const char *entry)
{
    return strncmp(entry, "GLXTRACE_", 9) == 0 || strncmp(entry, "TRACE_FILE=", 11) == 0;
}

static void keep_launch(void)
{
    const char *program = program_invocation_short_name;
    snprintf(launch.program, sizeof launch.program, "%s", *program ? program : "program");
    if (!getcwd(launch.directory, sizeof launch.directory))
        snprintf(launch.directory, sizeof launch.directory, "/proc/self/cwd");
    fstat(STDERR_FILENO, &first_stderr);

    size_t count = 0;
    for (char **entry = environ; entry && *entry && count < TRACER_MAX_SETTINGS; entry++)
        if (is_setting(*entry))
            launch.settings[count++] = strdup(*entry);
}

/* Another library's constructor may call GL before ours has run. */
const struct tracer_launch *tracer_launch(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, keep_launch);
    return &launch;
}

bool tracer_launch_has_its_stderr(void)
{
    struct stat now;
    tracer_launch();
    return fstat(STDERR_FILENO, &now) == 0 && now.st_dev == first_stderr.st_dev &&
           now.st_ino == first_stderr.st_ino;
}
