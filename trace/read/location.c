#include "trace/location.h"

#include <fcntl.h>
#include <stdlib.h>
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
