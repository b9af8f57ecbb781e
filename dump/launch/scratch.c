#include "launch/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPEN_FOLDERS 8

bool scratch_create(char path[PATH_MAX], struct trace_error *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = "/tmp";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/glxtrace-XXXXXX", parent);
    return (mkdtemp(pattern) && realpath(pattern, path)) ||
           trace_fail(error, "cannot make a folder in %s: %s; set TMPDIR to another", parent,
                      strerror(errno));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void scratch_remove(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
