#include "trace/control.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#define BACKLOG 64
#define BIND_TRIES 4
#define CONNECT_SECONDS 5

struct place {
    char folder[32];
    struct sockaddr_un address;
};

/* It follows no variable, since the program and tracedump need not have the same environment. */
static struct place place_of(pid_t pid)
{
    struct place place = {.address.sun_family = AF_UNIX};
    snprintf(place.folder, sizeof place.folder, "/tmp/glxtrace-%u", geteuid());
    snprintf(place.address.sun_path, sizeof place.address.sun_path, "%s/%d", place.folder, pid);
    return place;
}

/* Another user could have made a folder or a link of that name. One that is absent passes. */
static bool check_folder(const char *folder, struct trace_error *error)
{
    struct stat status;
    if (lstat(folder, &status) != 0 ||
        (S_ISDIR(status.st_mode) && status.st_uid == geteuid() && !(status.st_mode & 077)))
        return true;
    return trace_fail(error, "%s is not a folder of yours alone; remove it", folder);
}

int trace_control_listen(struct trace_error *error)
{
    struct place place = place_of(getpid());
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    /* A process that ends may remove the folder between any two of these steps. */
    for (int tries = 0; listener >= 0 && tries < BIND_TRIES; tries++) {
        if (mkdir(place.folder, 0700) != 0 && errno != EEXIST)
            break;
        if (!check_folder(place.folder, error)) {
            close(listener);
            return -1;
        }
        /* Before an exec, this pid may have had one. */
        unlink(place.address.sun_path);
        if (bind(listener, (struct sockaddr *)&place.address, sizeof place.address) == 0 &&
            chmod(place.address.sun_path, 0600) == 0 && listen(listener, BACKLOG) == 0)
            return listener;
    }
    trace_fail(error, "cannot listen on %s: %s", place.address.sun_path, strerror(errno));
    if (listener >= 0)
        close(listener);
    return -1;
}

void trace_control_unlink(void)
{
    struct place place = place_of(getpid());
    struct trace_error error;
    if (check_folder(place.folder, &error) && unlink(place.address.sun_path) == 0)
        rmdir(place.folder);
}

bool trace_control_peer_is_same_user(int connection)
{
    struct ucred peer;
    socklen_t size = sizeof peer;
    return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           peer.uid == geteuid();
}

/* Returns the socket, or -1 with errno set. */
static int connect_to(const struct place *place)
{
    int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connection < 0)
        return -1;
    struct timeval patience = {.tv_sec = CONNECT_SECONDS};
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (connect(connection, (const struct sockaddr *)&place->address, sizeof place->address) == 0)
        return connection;
    int failure = errno;
    close(connection);
    errno = failure;
    return -1;
}

static bool is_gone(pid_t pid)
{
    return kill(pid, 0) != 0 && errno == ESRCH;
}

/* A pid that seems gone may live in another pid namespace, so the socket is tried as well. */
static bool remove_if_stale(pid_t pid)
{
    struct place place = place_of(pid);
    if (!is_gone(pid))
        return false;
    int connection = connect_to(&place);
    if (connection >= 0)
        close(connection);
    else if (errno == ECONNREFUSED && unlink(place.address.sun_path) == 0)
        rmdir(place.folder);
    return connection < 0;
}

int trace_control_connect(pid_t pid, struct trace_error *error)
{
    struct place place = place_of(pid);
    if (!check_folder(place.folder, error))
        return -1;
    int connection = connect_to(&place);
    if (connection >= 0 && trace_control_peer_is_same_user(connection))
        return connection;
    if (connection >= 0) {
        close(connection);
        trace_fail(error, "%s is another user's socket", place.address.sun_path);
    } else if (errno != ENOENT && errno != ECONNREFUSED)
        trace_fail(error, "cannot reach process %d: %s", pid, strerror(errno));
    else if (remove_if_stale(pid))
        trace_fail(error, "there is no process %d", pid);
    else
        trace_fail(error,
                   "process %d is not being traced: it lacks glxtrace.so, has made no GL call "
                   "yet, or is another user's",
                   pid);
    return -1;
}

void trace_control_list(void (*visit)(void *data, pid_t pid), void *data)
{
    struct place place = place_of(0);
    struct trace_error error;
    DIR *folder = check_folder(place.folder, &error) ? opendir(place.folder) : NULL;
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char *end;
        long pid = strtol(entry->d_name, &end, 10);
        if (!*end && pid > 0 && pid <= INT_MAX && !remove_if_stale((pid_t)pid) && visit)
            visit(data, (pid_t)pid);
    }
    closedir(folder);
}
