#include "encode/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "trace/clock.h"

#define CLAIM_TRIES 16

static bool name_beside(char name[PATH_MAX], const char *path, const char *suffix)
{
    if (snprintf(name, PATH_MAX, "%s%s", path, suffix) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static int create_new(const char *name)
{
    return open(name, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

void files_remove_beside(const char *path, const char *suffix)
{
    char name[PATH_MAX];
    if (name_beside(name, path, suffix))
        unlink(name);
}

static int create_beside(const char *path, const char *suffix)
{
    char name[PATH_MAX];
    files_remove_beside(path, suffix);
    return name_beside(name, path, suffix) ? create_new(name) : -1;
}

int files_open_beside(const char *path, const char *suffix, int flags)
{
    char name[PATH_MAX];
    /* Without O_NONBLOCK, opening a FIFO would hang. */
    int descriptor =
        name_beside(name, path, suffix) ? open(name, flags | O_NONBLOCK | O_CLOEXEC) : -1;
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0 || S_ISREG(status.st_mode))
        return descriptor;
    close(descriptor);
    errno = S_ISDIR(status.st_mode) ? EISDIR : ESPIPE;
    return -1;
}

void files_close(const int descriptors[FILE_COUNT])
{
    for (int file = 0; file < FILE_COUNT; file++)
        if (descriptors[file] >= 0)
            close(descriptors[file]);
}

static bool is_at(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_ino == named.st_ino && opened.st_dev == named.st_dev;
}

void files_remove_opened(int descriptor, const char *path, const char *suffix)
{
    char name[PATH_MAX];
    if (name_beside(name, path, suffix) && is_at(descriptor, name))
        unlink(name);
}

/* Returns why the file at path must stay, or NULL. */
static const char *check_earlier(const char *path, uint64_t run_id, bool remove)
{
    int descriptor = files_open_beside(path, "", O_RDWR | O_NOFOLLOW);
    if (descriptor < 0 && errno == ELOOP)
        return "it is a symbolic link, which is never followed";
    if (descriptor < 0 && (errno == ESPIPE || errno == EISDIR))
        return "it is not a regular file";
    if (descriptor < 0)
        return errno == ENOENT ? NULL : strerror(errno);
    const char *reason = NULL;
    struct file_header header;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        reason = "a running process is writing it";
    else if (run_id && container_read(descriptor, &header, sizeof header, 0) &&
             header.run_id == run_id)
        reason = "it is part of this run";
    else if (remove && is_at(descriptor, path) && unlink(path) != 0)
        reason = strerror(errno);
    close(descriptor);
    return reason;
}

const char *files_why_kept(const char *path)
{
    return check_earlier(path, 0, false);
}

static enum files_claim refuse(struct trace_error *error, enum files_claim result, const char *path,
                               const char *suffix, const char *reason)
{
    trace_fail(error, "cannot create %s%s: %s", path, suffix, reason);
    return result;
}

static enum files_claim claim_trace(const char *path, bool replace, uint64_t run_id,
                                    int *descriptor, struct trace_error *error)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISLNK(status.st_mode))
        return refuse(error, replace ? FILES_FAILED : FILES_TAKEN, path, "",
                      "it is not a regular file");
    for (int try = 0; try < CLAIM_TRIES; try++) {
        *descriptor = create_new(path);
        if (*descriptor >= 0) {
            /* A rival may have taken the empty file for an old one before we could lock it. */
            flock(*descriptor, LOCK_EX);
            if (is_at(*descriptor, path))
                return FILES_CLAIMED;
            close(*descriptor);
            continue;
        }
        if (errno != EEXIST)
            return refuse(error, FILES_FAILED, path, "", strerror(errno));
        const char *reason = replace ? check_earlier(path, run_id, true) : "it exists";
        if (reason)
            return refuse(error, FILES_TAKEN, path, "", reason);
    }
    return refuse(error, FILES_TAKEN, path, "", "other processes keep replacing it");
}

enum files_claim files_claim(const char *path, bool replace, uint64_t run_id,
                             int descriptors[FILE_COUNT], struct trace_error *error)
{
    enum files_claim result = claim_trace(path, replace, run_id, &descriptors[FILE_TRACE], error);
    if (result != FILES_CLAIMED)
        return result;
    descriptors[FILE_TIME] = create_beside(path, TIME_SUFFIX);
    if (descriptors[FILE_TIME] >= 0)
        return FILES_CLAIMED;
    result = refuse(error, errno == EEXIST ? FILES_TAKEN : FILES_FAILED, path, TIME_SUFFIX,
                    strerror(errno));
    unlink(path);
    close(descriptors[FILE_TRACE]);
    return result;
}

void files_new_uuid(uint8_t uuid[16])
{
    /* It only has to differ between runs, which this start does if the kernel gives nothing. */
    uint64_t start[2] = {trace_monotonic_ns(), (uint64_t)getpid()};
    memcpy(uuid, start, sizeof start);
    (void)!getrandom(uuid, 16, GRND_NONBLOCK);
}
