#include "launch/saves.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "stream/message.h"
#include "trace/keep.h"

static bool is_save_of(const char *candidate, const char *path)
{
    const char *dash = strrchr(candidate, '-');
    char name[PATH_MAX];
    return dash && trace_save_name(name, path, (unsigned)strtoul(dash + 1, NULL, 10)) &&
           strcmp(name, candidate) == 0;
}

static bool is_since(const char *path, struct timespec since)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           (status.st_mtim.tv_sec != since.tv_sec ? status.st_mtim.tv_sec > since.tv_sec
                                                  : status.st_mtim.tv_nsec >= since.tv_nsec);
}

void saves_list(const char *path, struct timespec since)
{
    int folder_length = (int)(basename(path) - path);
    char name[PATH_MAX + NAME_MAX + 1];
    snprintf(name, sizeof name, "%.*s.", folder_length, path);
    struct dirent **entries = NULL;
    int count = scandir(name, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        snprintf(name, sizeof name, "%.*s%s", folder_length, path, entries[i]->d_name);
        if (is_save_of(name, path) && is_since(name, since))
            message_note("  saved: %s", name);
        free(entries[i]);
    }
    free((void *)entries);
}
