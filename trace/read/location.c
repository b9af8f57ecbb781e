#include "trace/location.h"

#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"

const char *trace_locate(const char *path, char room[PATH_MAX])
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISLNK(status.st_mode))
        return path;
    int sidecar = files_open_beside(path, TIME_SUFFIX, O_RDONLY);
    if (sidecar >= 0)
        close(sidecar);
    return sidecar < 0 && realpath(path, room) ? room : path;
}

struct place {
    struct stat status;       /* the file's, or its folder's if there is no file */
    char entry[NAME_MAX + 1]; /* empty if there is a file */
};

static bool find_place(struct place *place, const char *path, const char *suffix)
{
    char name[PATH_MAX];
    *place->entry = '\0';
    if (snprintf(name, sizeof name, "%s%s", path, suffix) >= (int)sizeof name)
        return false;
    if (stat(name, &place->status) == 0)
        return S_ISREG(place->status.st_mode);
    const char *slash = strrchr(name, '/');
    snprintf(place->entry, sizeof place->entry, "%.*s", NAME_MAX, slash ? slash + 1 : name);
    return stat(dirname(name), &place->status) == 0;
}

bool trace_output_overlaps(const char *output, bool is_trace, const char *input)
{
    static const char *const suffixes[] = {"", TIME_SUFFIX, SPOOL_SUFFIX};
    const size_t count = sizeof suffixes / sizeof *suffixes;
    char target[PATH_MAX];
    struct place written, read;
    input = trace_locate(input, target);
    for (size_t i = 0; i < (is_trace ? count : 1); i++)
        for (size_t j = 0; j < count; j++)
            if (find_place(&written, output, suffixes[i]) &&
                find_place(&read, input, suffixes[j]) &&
                written.status.st_dev == read.status.st_dev &&
                written.status.st_ino == read.status.st_ino && !strcmp(written.entry, read.entry))
                return true;
    return false;
}
