#include "launch/destination.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void destination_hold(struct destination *destination, const char *pattern)
{
    char *folder = destination->folder;
    pattern = pattern ? pattern : "";
    *folder = '\0';
    if (*pattern != '/' && getcwd(folder, PATH_MAX - 1) && folder[1])
        strcat(folder, "/");
    const char *slash = memrchr(pattern, '/', strcspn(pattern, "%"));
    size_t used = strlen(folder);
    snprintf(folder + used, PATH_MAX - used, "%.*s", slash ? (int)(slash + 1 - pattern) : 0,
             pattern);
    destination->descriptor = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
}

void destination_release(struct destination *destination)
{
    if (destination->descriptor >= 0)
        close(destination->descriptor);
}

bool destination_find(const struct destination *destination, const char *started_at,
                      char path[PATH_MAX])
{
    char held[PATH_MAX], usual[PATH_MAX];
    size_t length = strlen(destination->folder);
    bool is_there = realpath(started_at, usual) != NULL;
    /* The held folder comes first, since another may have taken its old name. */
    if (strncmp(started_at, destination->folder, length) == 0 &&
        snprintf(held, sizeof held, "/proc/self/fd/%d/%s", destination->descriptor,
                 started_at + length) < (int)sizeof held &&
        realpath(held, path) && (!is_there || strcmp(path, usual) != 0))
        return true;
    snprintf(path, PATH_MAX, "%s", started_at);
    return is_there;
}
