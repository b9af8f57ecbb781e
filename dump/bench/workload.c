#include "bench/workload.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/status.h"
#include "launch/companion.h"
#include "launch/recording.h"
#include "stream/message.h"

/* What timeout(1) returns for a program that it ended: the usual way to bound an endless one. */
#define STATUS_TIMED_OUT 124
#define OWN_VARIABLES 4

static bool replay(const struct workload *workload, struct process_request *request,
                   const char *profile, bool thumbnails, struct process_result *result)
{
    char replayer[PATH_MAX];
    char frames[32];
    const char *argv[16] = {replayer, "--quiet", "--profile", profile, "--gpu", workload->gpu_mode};
    size_t count = 6;
    if (workload->headless)
        argv[count++] = "--headless";
    if (thumbnails)
        argv[count++] = "--thumbnails";
    if (workload->last_frame != UINT64_MAX) {
        snprintf(frames, sizeof frames, "--frames=0-%" PRIu64, workload->last_frame);
        argv[count++] = frames;
    }
    argv[count++] = "--";
    argv[count] = workload->trace;

    struct process_request replaying = *request;
    replaying.argv = (char *const *)argv;
    struct trace_error error;
    if (companion_find_replayer(replayer, &error) && process_run(&replaying, result, &error))
        return true;
    message_error("%s", error.message);
    return false;
}

/* Of a program's several processes, the one with most calls is the workload. */
static bool record(const struct process_request *request, char path[PATH_MAX],
                   struct process_result *result)
{
    struct recording recording;
    if (!recording_run(&recording, request, path))
        return false;
    snprintf(path, PATH_MAX, "%s", recording.count ? recording.paths[0] : "");
    *result = recording.result;
    recording_free(&recording);
    return true;
}

static bool launch(struct attempt *attempt, const struct workload *workload,
                   const struct driver *driver, FILE *log, bool thumbnails,
                   struct process_result *result)
{
    char gpu_mode[32];
    char mode[32];
    snprintf(gpu_mode, sizeof gpu_mode, "GLXTRACE_GPU=%s", workload->gpu_mode);
    snprintf(mode, sizeof mode, "GLXTRACE_MODE=%s", workload->mode);
    /* Waiting for vsync would give every driver the same frame time. */
    const char *own[OWN_VARIABLES] = {gpu_mode, mode, "vblank_mode=0", "__GL_SYNC_TO_VBLANK=0"};

    size_t count = driver->count;
    const char **environment = (const char **)calloc(OWN_VARIABLES + count + 1, sizeof(char *));
    if (!environment) {
        message_out_of_memory();
        return false;
    }
    for (size_t i = 0; i < OWN_VARIABLES + count; i++)
        environment[i] = i < OWN_VARIABLES ? own[i] : driver->variables[i - OWN_VARIABLES];
    struct process_request request = {workload->program, environment, fileno(log), fileno(log), 0};
    bool started = workload->program
                       ? record(&request, attempt->path, result)
                       : replay(workload, &request, attempt->path, thumbnails, result);
    free((void *)environment);
    return started;
}

static enum attempt_outcome judge(const struct workload *workload, const char *path,
                                  const struct process_result *result)
{
    if (!workload->program && result->status == STATUS_CHECK_FAILED)
        return ATTEMPT_FLAWED;
    bool bounded = workload->program && result->status == STATUS_TIMED_OUT;
    return path[0] && (result->status == STATUS_OK || bounded) ? ATTEMPT_DONE : ATTEMPT_FAILED;
}

static void describe_flaw(struct attempt *attempt, const struct process_result *result, FILE *log,
                          const char *log_path)
{
    char line[256];
    char last[sizeof line + 16] = "";
    (void)fseek(log, 0, SEEK_SET);
    while (fgets(line, sizeof line, log))
        if (line[0] != '\n' && strncmp(line, "glxtrace: ", strlen("glxtrace: ")) != 0)
            snprintf(last, sizeof last, " after \"%.*s\"", (int)strcspn(line, "\n"), line);
    if (result->signal)
        trace_fail(&attempt->flaw, "it was ended by signal %d (%s)%s; see %s", result->signal,
                   strsignal(result->signal), last, log_path);
    else
        trace_fail(&attempt->flaw, "it %sended with status %d%s; see %s",
                   attempt->path[0] ? "" : "made no GL call and ", result->status, last, log_path);
}

void workload_run(struct attempt *attempt, const struct workload *workload,
                  const struct driver *driver, const char *stem, bool thumbnails)
{
    *attempt = (struct attempt){.outcome = ATTEMPT_HOPELESS};
    char log_path[PATH_MAX];
    snprintf(attempt->path, sizeof attempt->path, "%s.trace", stem);
    snprintf(log_path, sizeof log_path, "%s.log", stem);
    FILE *log = fopen(log_path, "w+xe");
    if (!log) {
        message_error("cannot make %s: %s", log_path, strerror(errno));
        return;
    }
    struct process_result result;
    if (launch(attempt, workload, driver, log, thumbnails, &result)) {
        if (result.interrupted)
            message_error("interrupted; the finished runs are kept");
        else
            attempt->outcome = judge(workload, attempt->path, &result);
        if (attempt->outcome != ATTEMPT_DONE)
            describe_flaw(attempt, &result, log, log_path);
    }
    (void)fclose(log);
}
