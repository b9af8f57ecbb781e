/* Keeps the spools of dead processes from piling up in memory. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include "encode/files.h"
#include "spool/place.h"
#include "trace/thread.h"

#define STRAYS_TO_KEEP 3

/* A spool whose trace has been moved or removed. */
struct stray {
    struct timespec used;
    char name[NAME_MAX + 1];
};

/* Pages that were never touched count as holes, and are left out. */
static bool copy_data(int from, int to, off_t offset)
{
    while ((offset = lseek(from, offset, SEEK_DATA)) >= 0) {
        off_t end = lseek(from, offset, SEEK_HOLE);
        if (end <= offset || lseek(to, offset, SEEK_SET) < 0 ||
            sendfile(to, from, &offset, (size_t)(end - offset)) <= 0)
            return false;
    }
    return true;
}

static bool is_same_file(int descriptor, int other)
{
    struct stat a, b;
    return fstat(descriptor, &a) == 0 && fstat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool place_bring_home(int shared, int except)
{
    struct spool_identity identity, there;
    char path[PATH_MAX];
    if (!container_read(shared, &identity, sizeof identity, 0) ||
        !container_is_sealed(&identity, sizeof identity) ||
        !container_read(shared, path, sizeof path, offsetof(struct spool, trace_path)))
        return false;
    path[sizeof path - 1] = 0;
    int stub = files_open_beside(path, SPOOL_SUFFIX, O_RDWR | O_NOFOLLOW);
    if (stub < 0)
        return false;
    /* The identity goes last, so a copy that is cut short leaves a stub. */
    bool home = !is_same_file(stub, except) && flock(stub, LOCK_SH | LOCK_NB) == 0 &&
                container_read(stub, &there, sizeof there, 0) &&
                memcmp(there.uuid, identity.uuid, sizeof there.uuid) == 0 &&
                (!place_is_stub(&there) ||
                 (copy_data(shared, stub, sizeof identity) &&
                  pwrite(stub, &identity, sizeof identity, 0) == sizeof identity));
    return close(stub) == 0 && home;
}

/* Returns the next spool of this user that no process holds, locked; or -1. */
static int open_next_dead(DIR *folder, struct stray *found)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        const char *suffix = strrchr(entry->d_name, '.');
        if (strncmp(entry->d_name, PLACE_PREFIX, strlen(PLACE_PREFIX)) != 0 || !suffix ||
            strcmp(suffix, SPOOL_SUFFIX) != 0)
            continue;
        int descriptor =
            openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        struct stat status;
        if (descriptor < 0)
            continue;
        if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
            status.st_uid == geteuid() && flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            found->used = status.st_mtim;
            memcpy(found->name, entry->d_name, strlen(entry->d_name) + 1);
            return descriptor;
        }
        close(descriptor);
    }
    return -1;
}

static int compare_latest_first(const void *left, const void *right)
{
    const struct timespec *a = left, *b = right;
    if (a->tv_sec != b->tv_sec)
        return a->tv_sec < b->tv_sec ? 1 : -1;
    return (a->tv_nsec < b->tv_nsec) - (a->tv_nsec > b->tv_nsec);
}

static void *sweep(void *unused)
{
    trace_thread_isolate("glxtrace-sweep");
    DIR *folder = opendir(PLACE_SHARED_FOLDER);
    if (!folder)
        return unused;
    struct stray strays[STRAYS_TO_KEEP + 1];
    size_t count = 0;
    for (int spool; (spool = open_next_dead(folder, &strays[count])) >= 0; close(spool)) {
        if (place_bring_home(spool, -1)) {
            unlinkat(dirfd(folder), strays[count].name, 0);
        } else if (++count > STRAYS_TO_KEEP) {
            qsort(strays, count--, sizeof *strays, compare_latest_first);
            unlinkat(dirfd(folder), strays[count].name, 0);
        }
    }
    closedir(folder);
    return unused;
}

/* An old trace may lie on a server that does not answer, which must not hold up the writer. */
void place_sweep(void)
{
    DIR *folder = opendir(PLACE_SHARED_FOLDER);
    if (!folder)
        return;
    int dead = open_next_dead(folder, &(struct stray){0});
    closedir(folder);
    pthread_t thread;
    if (dead >= 0 && close(dead) == 0 && trace_thread_create(&thread, sweep, NULL) == 0)
        pthread_detach(thread);
}
