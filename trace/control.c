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
    char folder[sizeof(((struct sockaddr_un *)0)->sun_path) - sizeof "/-2147483648"];
    bool usual;
    struct sockaddr_un address;
};

static bool check_folder(const struct place *place, struct trace_error *error)
{
    /* Another user could have made a folder or a link of that name. One that is absent passes. */
    struct stat status;
    if (lstat(place->folder, &status) != 0 ||
        (S_ISDIR(status.st_mode) && status.st_uid == geteuid() && !(status.st_mode & 077)))
        return true;
    return trace_fail(error, "%s is not a folder of yours alone, with mode 700", place->folder);
}

/* The usual folder follows no variable: the program and tracedump may differ in their TMPDIR. */
static bool find_place(struct place *place, const char *folder, pid_t pid,
                       struct trace_error *error)
{
    bool usual = !folder || !*folder;
    *place = (struct place){.usual = usual, .address.sun_family = AF_UNIX};
    if (usual)
        snprintf(place->folder, sizeof place->folder, "/tmp/glxtrace-%u", geteuid());
    else if (*folder == '/' && strlen(folder) < sizeof place->folder)
        memcpy(place->folder, folder, strlen(folder));
    else
        return trace_fail(error,
                          TRACE_CONTROL_VARIABLE " must be an absolute path of under %zu bytes",
                          sizeof place->folder);
    snprintf(place->address.sun_path, sizeof place->address.sun_path, "%s/%d", place->folder, pid);
    return check_folder(place, error);
}

static void remove_socket(const struct place *place)
{
    if (unlink(place->address.sun_path) == 0 && place->usual)
        rmdir(place->folder);
}

int trace_control_listen(const char *folder, struct trace_error *error)
{
    struct place place;
    if (!find_place(&place, folder, getpid(), error))
        return -1;
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    /* A process that ends may remove the folder between any two of these steps. */
    for (int tries = 0; listener >= 0 && tries < BIND_TRIES; tries++) {
        if (mkdir(place.folder, 0700) != 0 && errno != EEXIST)
            break;
        if (!check_folder(&place, error)) {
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

void trace_control_unlink(const char *folder)
{
    struct place place;
    struct trace_error error;
    if (find_place(&place, folder, getpid(), &error))
        remove_socket(&place);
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

/* A pid that seems gone may live in another pid namespace, so the socket is tried as well. */
static bool remove_if_stale(const struct place *place, pid_t pid)
{
    if (kill(pid, 0) == 0 || errno != ESRCH)
        return false;
    int connection = connect_to(place);
    if (connection >= 0)
        close(connection);
    else if (errno == ECONNREFUSED)
        remove_socket(place);
    return connection < 0;
}

int trace_control_connect(const char *folder, pid_t pid, struct trace_error *error)
{
    struct place place;
    if (!find_place(&place, folder, pid, error))
        return -1;
    int connection = connect_to(&place);
    if (connection >= 0 && trace_control_peer_is_same_user(connection))
        return connection;
    if (connection >= 0) {
        close(connection);
        trace_fail(error, "%s is another user's socket", place.address.sun_path);
    } else if (errno != ENOENT && errno != ECONNREFUSED) {
        trace_fail(error, "cannot reach process %d: %s", pid, strerror(errno));
    } else if (remove_if_stale(&place, pid)) {
        trace_fail(error, "there is no process %d", pid);
    } else {
        trace_fail(error,
                   "process %d is not being traced: it lacks glxtrace.so, has made no GL call "
                   "yet, or is another user's",
                   pid);
    }
    return -1;
}

bool trace_control_list(const char *folder, void (*visit)(void *data, pid_t pid), void *data,
                        struct trace_error *error)
{
    struct place place;
    if (!find_place(&place, folder, 0, error))
        return false;
    DIR *entries = opendir(place.folder);
    if (!entries)
        return errno == ENOENT ||
               trace_fail(error, "cannot read %s: %s", place.folder, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(entries));) {
        char *end;
        long pid = strtol(entry->d_name, &end, 10);
        bool is_a_socket = entry->d_type == DT_SOCK || entry->d_type == DT_UNKNOWN;
        if (is_a_socket && !*end && pid > 0 && pid <= INT_MAX &&
            find_place(&place, folder, (pid_t)pid, error) && !remove_if_stale(&place, (pid_t)pid) &&
            visit)
            visit(data, (pid_t)pid);
    }
    closedir(entries);
    return true;
}
