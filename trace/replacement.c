#include "trace/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "trace/clock.h"

#define COPY_STEP (1 << 30)

/* As /dev/stdout is. The caller's shell holds it open, and would not see a new file. */
static int find_standard_stream(const struct stat *file)
{
    struct stat stream;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file->st_dev &&
            stream.st_ino == file->st_ino)
            return descriptor;
    return -1;
}

static void name_in_folder(char name[PATH_MAX], const char *path, const char *entry)
{
    const char *slash = strrchr(path, '/');
    snprintf(name, PATH_MAX, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, entry);
}

static void name_draft(struct trace_replacement *replacement)
{
    char entry[64];
    snprintf(entry, sizeof entry, ".glxtrace-%d-%llx", getpid(),
             (unsigned long long)trace_monotonic_ns());
    name_in_folder(replacement->draft, replacement->path, entry);
}

static int open_draft(struct trace_replacement *replacement, mode_t mode)
{
    char folder[PATH_MAX];
    name_in_folder(folder, replacement->path, ".");
    int descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
    if (descriptor >= 0)
        return descriptor;
    if (replacement->has_older && (errno == EACCES || errno == EROFS))
        return open(P_tmpdir, O_TMPFILE | O_RDWR | O_CLOEXEC, mode);
    /* NFS and most of FUSE have no nameless files. */
    name_draft(replacement);
    return open(replacement->draft, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, mode);
}

bool trace_replacement_open(struct trace_replacement *replacement, const char *path, mode_t mode)
{
    struct stat older;
    *replacement = (struct trace_replacement){.descriptor = -1};
    if (stat(path, &older) != 0) {
        if (errno != ENOENT || !*path)
            return false;
        if (lstat(path, &older) == 0) {
            errno = EEXIST;
            return false;
        }
        snprintf(replacement->path, PATH_MAX, "%s", path);
        replacement->descriptor = open_draft(replacement, mode);
    } else if (!S_ISREG(older.st_mode)) {
        replacement->descriptor = open(path, O_WRONLY | O_CLOEXEC);
    } else if (find_standard_stream(&older) >= 0) {
        replacement->descriptor = fcntl(find_standard_stream(&older), F_DUPFD_CLOEXEC, 0);
    } else if (access(path, W_OK) == 0 && realpath(path, replacement->path)) {
        replacement->has_older = true;
        replacement->descriptor = open_draft(replacement, mode);
        if (replacement->descriptor >= 0)
            fchmod(replacement->descriptor, older.st_mode & ACCESSPERMS);
    }
    return replacement->descriptor >= 0;
}

/* For a file that can be written but not renamed over: a bind mount, or one in a closed folder. */
static bool copy_over(const struct trace_replacement *replacement)
{
    int older = open(replacement->path, O_WRONLY | O_TRUNC | O_CLOEXEC);
    if (older < 0)
        return false;
    off_t offset = 0;
    ssize_t sent;
    while ((sent = sendfile(older, replacement->descriptor, &offset, COPY_STEP)) > 0)
        continue;
    return close(older) == 0 && sent == 0;
}

static bool take_name(struct trace_replacement *replacement)
{
    /* NFS reports a full disk only on closing, and any close will do. */
    if (close(dup(replacement->descriptor)) != 0)
        return false;
    if (!*replacement->draft) {
        char nameless[64];
        snprintf(nameless, sizeof nameless, "/proc/self/fd/%d", replacement->descriptor);
        name_draft(replacement);
        if (linkat(AT_FDCWD, nameless, AT_FDCWD, replacement->draft, AT_SYMLINK_FOLLOW) != 0)
            return errno != ENOSPC && errno != EDQUOT && copy_over(replacement);
    }
    return rename(replacement->draft, replacement->path) == 0 ||
           ((errno == EBUSY || errno == EPERM) && copy_over(replacement));
}

bool trace_replacement_commit(struct trace_replacement *replacement)
{
    bool named = !*replacement->path || take_name(replacement);
    trace_replacement_discard(replacement);
    return named;
}

void trace_replacement_discard(struct trace_replacement *replacement)
{
    int failure = errno;
    if (*replacement->draft)
        unlink(replacement->draft);
    close(replacement->descriptor);
    errno = failure;
}
