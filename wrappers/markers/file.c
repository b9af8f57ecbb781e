#include "markers/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <mntent.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "warn.h"

/* Above those that a program expects to get next. */
#define HIGH_DESCRIPTOR 500

/* Set once, before found. */
static struct {
    char path[PATH_MAX];
    int flags;
    dev_t device;
    ino_t inode;
} file;
static atomic_bool found;
static atomic_int program_descriptor = -1;
static atomic_int tracer_descriptor = -1;
static _Thread_local bool apart __attribute__((tls_model("initial-exec")));

/* Returns 0 or an errno value. */
static int try_path(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno;
    /* Holding a pipe's reading end too keeps SIGPIPE from the program. */
    int flags = (S_ISFIFO(status.st_mode) ? O_RDWR : O_WRONLY) | O_APPEND | O_CLOEXEC | O_NOCTTY |
                O_NONBLOCK;
    int opened = open(path, flags);
    if (opened < 0)
        return errno;
    close(opened);
    if (!realpath(path, file.path))
        return errno;
    file.flags = flags;
    file.device = status.st_dev;
    file.inode = status.st_ino;
    found = true;
    return 0;
}

/* Unless the marker is simply not there, a failure replaces the error. */
static bool try_folder(const char *folder, struct trace_error *error)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/trace_marker", folder) >= (int)sizeof path)
        return false;
    int failure = try_path(path);
    if (failure && failure != ENOENT && !*error->message)
        trace_fail(error,
                   "cannot open %s: %s; as root, run `chmod a+x %s; chmod a+w %s`, or remount "
                   "tracefs with the gid= of one of your groups",
                   path, strerror(failure), folder, path);
    return !failure;
}

static bool try_mount_table(struct trace_error *error)
{
    FILE *table = setmntent("/proc/self/mounts", "re");
    if (!table)
        return false;
    struct mntent mount;
    char line[PATH_MAX];
    while (!found && getmntent_r(table, &mount, line, sizeof line))
        if (strcmp(mount.mnt_type, "tracefs") == 0)
            try_folder(mount.mnt_dir, error);
    endmntent(table);
    return found;
}

bool marker_file_find(const char *given, struct trace_error *error)
{
    if (found)
        return true;
    if (given) {
        int failure = try_path(given);
        return !failure || trace_fail(error,
                                      "cannot open %s: %s; GLXTRACE_FTRACE_FILE must name an "
                                      "existing file that you may write",
                                      given, strerror(failure));
    }
    *error->message = '\0';
    if (try_folder("/sys/kernel/tracing", error) || try_mount_table(error) ||
        try_folder("/sys/kernel/debug/tracing", error))
        return true;
    return *error->message ? false
                           : trace_fail(error, "tracefs is not mounted; as root, run `mount -t "
                                               "tracefs nodev /sys/kernel/tracing`");
}

static bool is_the_file(int candidate)
{
    struct stat status;
    return candidate >= 0 && fstat(candidate, &status) == 0 && status.st_dev == file.device &&
           status.st_ino == file.inode;
}

static int reopen(atomic_int *descriptor, int stale)
{
    int opened = open(file.path, file.flags);
    if (opened < 0)
        return -1;
    int high = fcntl(opened, F_DUPFD_CLOEXEC, HIGH_DESCRIPTOR);
    if (high >= 0) {
        close(opened);
        opened = high;
    }
    if (is_the_file(opened) && atomic_compare_exchange_strong(descriptor, &stale, opened))
        return opened;
    close(opened);
    return is_the_file(stale) ? stale : -1;
}

void marker_file_keep_apart(void)
{
    apart = true;
}

void marker_file_write(const char *marker, size_t size)
{
    atomic_int *descriptor = apart ? &tracer_descriptor : &program_descriptor;
    /* The program may have closed the descriptor, and have a file of its own under that number. */
    int current = *descriptor;
    if (!is_the_file(current))
        current = reopen(descriptor, current);
    /* The kernel answers EBADF while tracing is off, and that is no fault. */
    if (current < 0 || (write(current, marker, size) < 0 && errno != EBADF))
        tracer_warn("some ftrace markers could not be written to %s", file.path);
}
