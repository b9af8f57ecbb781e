#include "launch/rasterizers.h"

#include <glob.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "trace/facts.h"

#define NAME_START "llvmpipe-"
/* The threads exist after the first turn, and a trace may make new ones later. */
#define TURNS_BETWEEN_LOOKS 32

/* -1 for another kind of thread. */
static long number_of(const char *comm_path)
{
    char name[32];
    trace_facts_read_file(comm_path, name, sizeof name);
    return strncmp(name, NAME_START, strlen(NAME_START)) == 0
               ? strtol(name + strlen(NAME_START), NULL, 10)
               : -1;
}

static void bind_thread(const char *comm_path, long number, const cpu_set_t *allowed)
{
    pid_t thread = (pid_t)strtol(strstr(comm_path, "task/") + strlen("task/"), NULL, 10);
    cpu_set_t one;
    CPU_ZERO(&one);
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, allowed) && number-- == 0)
            CPU_SET(core, &one);
    sched_setaffinity(thread, sizeof one, &one);
}

static void spread(pid_t process)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/comm", process);
    cpu_set_t allowed;
    glob_t threads = {0};
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    glob(pattern, GLOB_NOSORT, NULL, &threads);
    long last = -1;
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        long number = number_of(threads.gl_pathv[i]);
        last = number > last ? number : last;
    }
    for (size_t i = 0; i < threads.gl_pathc && last + 1 == CPU_COUNT(&allowed); i++) {
        long number = number_of(threads.gl_pathv[i]);
        if (number >= 0)
            bind_thread(threads.gl_pathv[i], number, &allowed);
    }
    globfree(&threads);
}

void rasterizers_spread(const struct replayer *replayers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (replayers[i].turn_count % TURNS_BETWEEN_LOOKS == 1 && !replayers[i].lost)
            spread(replayers[i].process);
}
