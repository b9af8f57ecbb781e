#include "trim/trim.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/status.h"
#include "launch/companion.h"
#include "launch/digests.h"
#include "launch/process.h"
#include "launch/scratch.h"
#include "trace/notes.h"
#include "trim/prune.h"

#define RANGES_ROOM 4096

struct job {
    const struct trim_request *request;
    char replayer[PATH_MAX];
    char folder[PATH_MAX];
    char frames[RANGES_ROOM], calls[RANGES_ROOM];
    struct trace_error *error;
};

struct path {
    char text[PATH_MAX + 32];
};

const char *trim_verdict_name(enum trim_verdict verdict)
{
    static const char *const names[] = {[TRIM_EXACT] = "exact",
                                        [TRIM_DIFFERS] = "differs",
                                        [TRIM_UNSTEADY] = "unsteady",
                                        [TRIM_FLAWED] = "flawed",
                                        [TRIM_NO_PICTURES] = "no_pictures",
                                        [TRIM_UNCHECKED] = "unchecked"};
    return names[verdict];
}

static struct path in_folder(const struct job *job, const char *name)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", job->folder, name);
    return path;
}

static bool spell_ranges(char text[RANGES_ROOM], const struct cli_ranges *ranges)
{
    size_t length = (size_t)sprintf(text, "%s", ranges->count ? "" : "0-");
    for (size_t i = 0; i < ranges->count; i++) {
        const struct cli_range *range = &ranges->items[i];
        if (length > RANGES_ROOM - 64)
            return false;
        length += (size_t)sprintf(text + length, "%s%" PRIu64 "-", i ? "," : "", range->first);
        if (range->last != UINT64_MAX)
            length += (size_t)sprintf(text + length, "%" PRIu64, range->last);
    }
    return true;
}

/* Replays the chosen part of a trace, with an option that names a file of the folder. */
static bool replay(struct job *job, const char *trace, const char *option, const char *name,
                   bool *flawed)
{
    const struct trim_request *request = job->request;
    struct path output = in_folder(job, name);
    const char *argv[16] = {job->replayer, "--frames", job->frames, "--calls",
                            job->calls,    option,     output.text};
    size_t count = 7;
    if (request->headless)
        argv[count++] = "--headless";
    if (request->quiet)
        argv[count++] = "--quiet";
    for (const char *const *more = request->options; more && *more; more++)
        argv[count++] = *more;
    argv[count++] = "--";
    argv[count] = trace;
    FILE *log = fopen(in_folder(job, "log").text, "we");
    if (!log)
        return trace_fail(job->error, "cannot write in %s", job->folder);
    /* Its problems are worth telling once, and its summary never. */
    struct process_request running = {
        .argv = (char *const *)argv,
        .environment = request->driver ? (const char *const *)request->driver->variables : NULL,
        .output = fileno(log),
        .errors = strcmp(option, "--excerpt") ? fileno(log) : 0};
    struct process_result result;
    bool started = process_run(&running, &result, job->error);
    fclose(log);
    if (!started)
        return false;
    if (result.interrupted)
        return trace_fail(job->error, "interrupted");
    *flawed = result.status != STATUS_OK;
    return running.errors || result.status <= STATUS_CHECK_FAILED ||
           trace_fail(job->error, "the trace could not be replayed to those frames");
}

static void compare(const struct job *job, const char *other, struct trim_result *result)
{
    struct digests digests =
        digests_open(in_folder(job, "original").text, in_folder(job, other).text);
    for (result->compared = result->differing = 0; digests_next(&digests); result->compared++)
        if (digests.differs && !result->differing++)
            result->first_differing_call = digests.call;
    digests_close(&digests);
}

static bool check(struct job *job, const char *name, struct trim_result *result)
{
    bool flawed;
    if (!replay(job, in_folder(job, name).text, "--digests", "trimmed", &flawed))
        return false;
    compare(job, "trimmed", result);
    result->verdict = result->differing || (flawed && !result->flawed) ? TRIM_DIFFERS
                      : !result->compared                              ? TRIM_NO_PICTURES
                      : result->flawed                                 ? TRIM_FLAWED
                                                                       : TRIM_EXACT;
    return true;
}

static bool check_original(struct job *job, struct trim_result *result)
{
    struct trim_result again;
    if (!replay(job, job->request->trace, "--digests", "again", &again.flawed))
        return false;
    compare(job, "again", &again);
    if (again.differing)
        result->verdict = TRIM_UNSTEADY;
    return true;
}

/* Returns the name of the trace to keep, or NULL. What pruning dropped may matter after all. */
static const char *choose(struct job *job, struct trim_result *result)
{
    struct path draft = in_folder(job, "draft.trace"), pruned = in_folder(job, "pruned.trace");
    bool flawed;
    if (!prune_trace(&(struct prune_request){.from = draft.text, .to = pruned.text}, job->error))
        return NULL;
    if (job->request->unchecked)
        return "pruned.trace";
    if (!replay(job, job->request->trace, "--digests", "original", &flawed) ||
        !check(job, "pruned.trace", result))
        return NULL;
    struct trim_result whole = *result;
    if (result->verdict != TRIM_DIFFERS)
        return "pruned.trace";
    if (!check(job, "draft.trace", &whole))
        return NULL;
    if (whole.verdict == TRIM_DIFFERS)
        return check_original(job, result) ? "pruned.trace" : NULL;
    *result = whole;
    return "draft.trace";
}

static bool run_in_folder(struct job *job, struct trim_result *result)
{
    const struct trim_request *request = job->request;
    if (!replay(job, request->trace, "--excerpt", "draft.trace", &result->flawed))
        return false;
    const char *chosen = choose(job, result);
    if (!chosen)
        return false;
    char note[TRACE_NOTE_MAX];
    snprintf(note, sizeof note, "%s\t%s", trim_verdict_name(result->verdict),
             basename(request->trace));
    struct path from = in_folder(job, chosen);
    struct prune_request copying = {from.text, request->output, true, note, NULL};
    if (result->verdict == TRIM_DIFFERS || result->verdict == TRIM_UNSTEADY)
        copying.warning = TRACE_WARNING_INEXACT;
    return prune_trace(&copying, job->error);
}

bool trim_run(const struct trim_request *request, struct trim_result *result,
              struct trace_error *error)
{
    struct job job = {.request = request, .error = error};
    *result = (struct trim_result){.verdict = TRIM_UNCHECKED};
    if (!spell_ranges(job.frames, request->frames) || !spell_ranges(job.calls, request->calls))
        return trace_fail(error, "there are too many ranges");
    if (!companion_find_replayer(job.replayer, error) || !scratch_create(job.folder, error))
        return false;
    bool written = run_in_folder(&job, result);
    scratch_remove(job.folder);
    return written;
}
