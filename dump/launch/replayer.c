#include "launch/replayer.h"

#include <errno.h>
#include <math.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "collections/array.h"
#include "launch/companion.h"
#include "launch/rasterizers.h"
#include "summary/driver_library.h"

/* Whoever goes second is a little quicker, and so is one that plays twice running. */
#define TURNS_IN_ONE_ORDER 4
#define MOST_ARGUMENTS 64
/* The shorter a turn, the likelier that it fits between two preemptions. */
#define SHORTEST_TURN_NS 3e5
#define LONGEST_TURN_NS 250e6
/* A turn's end keeps the CPU and the GPU from overlapping, which may cost this share of it. */
#define LOST_OVERLAP_SHARE 0.02

static bool receive_report(struct replayer *replayer)
{
    free(replayer->picture.pixels);
    replayer->picture = (struct picture){0};
    struct turn_report *report = &replayer->report;
    if (!cli_turns_receive(replayer->socket, report, sizeof *report))
        return false;
    report->renderer[sizeof report->renderer - 1] = '\0';
    if (!report->width || !report->height)
        return true;
    struct picture *picture = &replayer->picture;
    *picture = (struct picture){NULL, report->width, report->height};
    picture->pixels = malloc(picture_bytes(picture));
    return picture->pixels &&
           cli_turns_receive(replayer->socket, picture->pixels, picture_bytes(picture));
}

static bool await_report(struct replayer *replayer)
{
    errno = 0;
    replayer->lost = !receive_report(replayer);
    if (replayer->lost && errno == EAGAIN)
        kill(replayer->process, SIGKILL);
    return !replayer->lost;
}

static bool spawn(struct replayer *replayer, const struct replayer_request *request, int socket,
                  struct trace_error *error)
{
    char path[PATH_MAX], turns[32];
    if (!companion_find_replayer(path, error))
        return false;
    snprintf(turns, sizeof turns, "--turns=%d", socket);
    const char *argv[MOST_ARGUMENTS] = {path, "--quiet", turns};
    size_t count = 3;
    if (request->headless)
        argv[count++] = "--headless";
    for (const char *const *option = request->options; option && *option; option++) {
        if (count == MOST_ARGUMENTS - 3)
            return trace_fail(error, "too many options for %s", path);
        argv[count++] = *option;
    }
    argv[count++] = "--";
    argv[count] = request->trace;
    struct process_request process = {
        .argv = (char *const *)argv,
        .environment = request->driver ? (const char *const *)request->driver->variables : NULL,
        .output = request->log,
        .errors = request->log,
        .inherited = socket,
    };
    return process_start(&process, &replayer->process, error);
}

bool replayer_start(struct replayer *replayer, const struct replayer_request *request,
                    struct trace_error *error)
{
    *replayer = (struct replayer){0};
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return trace_fail(error, "cannot make a socket for a replayer: %s", strerror(errno));
    bool started = spawn(replayer, request, ends[1], error);
    close(ends[1]);
    if (!started) {
        close(ends[0]);
        *replayer = (struct replayer){0};
        return false;
    }
    replayer->socket = ends[0];
    const struct timeval patience = {.tv_sec = REPLAYER_PATIENCE_SECONDS};
    setsockopt(replayer->socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    await_report(replayer);
    return true;
}

void replayer_ask(struct replayer *replayer, uint64_t frames, bool wants_picture)
{
    if (replayer->lost || replayer->report.ended)
        return;
    struct turn_request request;
    memset(&request, 0, sizeof request);
    request.frames = frames;
    request.core = replayer->core;
    request.wants_picture = wants_picture;
    replayer->lost = !cli_turns_send(replayer->socket, &request, sizeof request);
}

bool replayer_await(struct replayer *replayer)
{
    if (replayer->lost || replayer->report.ended || !await_report(replayer) ||
        replayer->report.ended)
        return false;
    if (array_reserve((void *)&replayer->turn_ns, &replayer->turn_capacity,
                      replayer->turn_count + 1, sizeof *replayer->turn_ns))
        replayer->turn_ns[replayer->turn_count++] = (float)replayer->report.wall_ns;
    return true;
}

bool replayer_play(struct replayer *replayer, uint64_t frames, bool wants_picture)
{
    replayer_ask(replayer, frames, wants_picture);
    return replayer_await(replayer);
}

bool replayer_try(struct replayer *replayer, const struct experiment_request *experiment,
                  struct experiment_report *report)
{
    if (replayer->lost || replayer->report.ended)
        return false;
    struct turn_request request;
    memset(&request, 0, sizeof request);
    request.frames = 1;
    request.wants_picture = experiment->wants_picture;
    request.is_experiment = true;
    replayer->lost = !cli_turns_send(replayer->socket, &request, sizeof request) ||
                     !cli_turns_send(replayer->socket, experiment, sizeof *experiment) ||
                     !await_report(replayer) ||
                     !cli_turns_receive(replayer->socket, report, sizeof *report);
    return !replayer->lost && !replayer->report.ended;
}

bool replayer_check_driver(const struct replayer *replayer, const struct driver *driver,
                           struct trace_error *error)
{
    char line[PATH_MAX + 128], library[PATH_MAX] = "";
    snprintf(line, sizeof line, "/proc/%d/maps", replayer->process);
    FILE *maps = fopen(line, "re");
    while (maps && fgets(line, sizeof line, maps)) {
        line[strcspn(line, "\n")] = '\0';
        const char *path = strchr(line, '/');
        if (path && driver_library_rank(path) > driver_library_rank(library))
            snprintf(library, sizeof library, "%s", path);
    }
    if (maps)
        (void)fclose(maps);
    return driver_check(driver, replayer->report.renderer, library, error);
}

void replayer_dismiss(struct replayer *replayer)
{
    if (replayer->process)
        shutdown(replayer->socket, SHUT_RDWR);
}

struct process_result replayer_finish(struct replayer *replayer)
{
    struct process_result result = {0};
    if (replayer->process) {
        replayer_dismiss(replayer);
        close(replayer->socket);
        result = process_wait(replayer->process);
    }
    free(replayer->picture.pixels);
    free(replayer->turn_ns);
    *replayer = (struct replayer){0};
    return result;
}

bool replayers_take_turns(struct replayer *replayers, size_t count, size_t first, uint64_t frames)
{
    bool more = false;
    rasterizers_spread(replayers, count);
    first += replayers->turn_count / TURNS_IN_ONE_ORDER;
    /* A process tends to stay on its core, and one core may be far slower than another for seconds
     * on end. So all start this turn on the one where the scheduler has just put us. */
    uint32_t core = (uint32_t)(sched_getcpu() + 1);
    for (size_t i = 0; i < count; i++) {
        struct replayer *replayer = &replayers[(first + i) % count];
        replayer->core = core;
        more |= replayer_play(replayer, frames, false);
        replayer->core = 0;
    }
    return more;
}

uint64_t replayer_frames_a_turn(double frame_ns, double drain_ns)
{
    double overlap_ns = fmin(drain_ns, frame_ns - drain_ns);
    double turn_ns = fmin(fmax(SHORTEST_TURN_NS, overlap_ns / LOST_OVERLAP_SHARE), LONGEST_TURN_NS);
    return frame_ns > 0 && turn_ns > frame_ns ? (uint64_t)ceil(turn_ns / frame_ns) : 1;
}
