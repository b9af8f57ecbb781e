#include "folder.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool replay_make_folder(const char *path, struct trace_error *error)
{
    char partial[PATH_MAX];
    size_t end = 0;
    do {
        end += strspn(path + end, "/");
        end += strcspn(path + end, "/");
        snprintf(partial, sizeof partial, "%.*s", (int)end, path);
        if (mkdir(partial, 0777) && errno != EEXIST)
            return trace_fail(error, "cannot create %s: %s", partial, strerror(errno));
    } while (path[end]);
    return true;
}
