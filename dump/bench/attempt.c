#include "bench/attempt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/status.h"
#include "launch/recording.h"
#include "stream/message.h"

/* What timeout(1) returns for a program that it ended: the usual way to bound an endless one. */
#define STATUS_TIMED_OUT 124
#define OWN_VARIABLES 5

bool attempt_begin(struct attempt *attempt, const char *stem)
{
    *attempt = (struct attempt){0};
    snprintf(attempt->path, sizeof attempt->path, "%s.trace", stem);
    snprintf(attempt->log_path, sizeof attempt->log_path, "%s.log", stem);
    if (!(attempt->log = fopen(attempt->log_path, "w+xe")))
        message_error("cannot make %s: %s", attempt->log_path, strerror(errno));
    return attempt->log != NULL;
}

void attempt_judge(struct attempt *attempt, enum attempt_outcome outcome,
                   const struct process_result *result)
{
    attempt->outcome = outcome;
    if (outcome == ATTEMPT_DONE)
        return;
    char line[256];
    char last[sizeof line + 16] = "";
    (void)fseek(attempt->log, 0, SEEK_SET);
    while (fgets(line, sizeof line, attempt->log))
        if (line[0] != '\n' && strncmp(line, "glxtrace: ", strlen("glxtrace: ")) != 0)
            snprintf(last, sizeof last, " after \"%.*s\"", (int)strcspn(line, "\n"), line);
    if (result->signal)
        trace_fail(&attempt->flaw, "it was ended by signal %d (%s)%s; see %s", result->signal,
                   strsignal(result->signal), last, attempt->log_path);
    else
        trace_fail(&attempt->flaw, "it %sended with status %d%s; see %s",
                   attempt->path[0] ? "" : "made no GL call and ", result->status, last,
                   attempt->log_path);
}

void attempt_end(struct attempt *attempt)
{
    if (attempt->log)
        (void)fclose(attempt->log);
    attempt->log = NULL;
}

/* Of a program's several processes, the one with most calls is the workload. */
static bool record(struct attempt *attempt, const struct process_request *request)
{
    struct recording recording;
    if (!recording_run(&recording, request, attempt->path))
        return false;
    snprintf(attempt->path, sizeof attempt->path, "%s", recording.count ? recording.paths[0] : "");
    struct process_result result = recording.result;
    recording_free(&recording);
    if (result.interrupted) {
        message_error("interrupted; the finished runs are kept");
        return false;
    }
    bool ended_well = result.status == STATUS_OK || result.status == STATUS_TIMED_OUT;
    attempt_judge(attempt, attempt->path[0] && ended_well ? ATTEMPT_DONE : ATTEMPT_FAILED, &result);
    return true;
}

bool attempt_record(struct attempt *attempt, const struct workload *workload,
                    const struct driver *driver, const char *round_id)
{
    char gpu_mode[32], mode[32], round[128];
    snprintf(gpu_mode, sizeof gpu_mode, "GLXTRACE_GPU=%s", workload->gpu_mode);
    snprintf(mode, sizeof mode, "GLXTRACE_MODE=%s", workload->mode);
    snprintf(round, sizeof round, "GLXTRACE_ROUND=%s", round_id);
    /* Waiting for vsync would give every driver the same frame time. */
    const char *own[OWN_VARIABLES] = {gpu_mode, mode, round, "vblank_mode=0",
                                      "__GL_SYNC_TO_VBLANK=0"};

    size_t count = OWN_VARIABLES + driver->count;
    const char **environment = (const char **)calloc(count + 1, sizeof(char *));
    if (!environment) {
        message_out_of_memory();
        return false;
    }
    for (size_t i = 0; i < count; i++)
        environment[i] = i < OWN_VARIABLES ? own[i] : driver->variables[i - OWN_VARIABLES];
    bool ran = record(attempt, &(struct process_request){.argv = workload->program,
                                                         .environment = environment,
                                                         .output = fileno(attempt->log),
                                                         .errors = fileno(attempt->log)});
    free((void *)environment);
    return ran;
}
