#include "launch/companion.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool find(const char *name, char path[PATH_MAX], struct trace_error *error)
{
    char folder[PATH_MAX];
    if (!realpath("/proc/self/exe", folder))
        return trace_fail(error, "cannot find %s: /proc/self/exe: %s", name, strerror(errno));
    *strrchr(folder, '/') = '\0';

    static const char *const places[] = {".", GLXTRACE_LIBRARY_FROM_BIN};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        char candidate[2 * PATH_MAX];
        snprintf(candidate, sizeof candidate, "%s/%s/%s", folder, places[i], name);
        if (realpath(candidate, path))
            return true;
    }
    return trace_fail(error, "cannot find %s in %s or in %s/%s", name, folder, folder,
                      GLXTRACE_LIBRARY_FROM_BIN);
}

bool companion_find_replayer(char path[PATH_MAX], struct trace_error *error)
{
    return find("tracereplay", path, error);
}

bool companion_find_tracer(char path[PATH_MAX], struct trace_error *error)
{
    return find("glxtrace.so", path, error);
}

bool companion_find_tracer32(char path[PATH_MAX])
{
    struct trace_error absence;
    return find("lib32/glxtrace.so", path, &absence);
}
