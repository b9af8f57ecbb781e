#include "bench/contest.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_folders(struct contest *contest, const char *folder)
{
    struct trace_error *error = &contest->error;
    if (strlen(folder) >= sizeof contest->folder || strchr(folder, '%'))
        return trace_fail(error, "cannot keep runs in %s: the path is too long or has a %%",
                          folder);
    snprintf(contest->folder, sizeof contest->folder, "%s", folder);
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return trace_fail(error, "cannot make %s: %s", folder, strerror(errno));

    char path[PATH_MAX];
    for (size_t i = 0; i < contest->count; i++) {
        snprintf(path, sizeof path, "%s/%s", contest->folder, contest->contenders[i].driver->name);
        if (access(path, F_OK) == 0)
            return trace_fail(error, "%s is there already: remove it, or --keep the runs elsewhere",
                              path);
    }
    for (size_t i = 0; i < 2 * contest->count; i++) {
        snprintf(path, sizeof path, "%s/%s%s", contest->folder,
                 contest->contenders[i / 2].driver->name, i % 2 ? "/aside" : "");
        if (mkdir(path, 0777) != 0)
            return trace_fail(error, "cannot make %s: %s", path, strerror(errno));
    }
    return true;
}

bool contest_prepare(struct contest *contest, const char *folder, const struct driver *drivers,
                     size_t count)
{
    uint64_t id;
    if (getrandom(&id, sizeof id, 0) < 0)
        return trace_fail(&contest->error, "cannot make an id for the runs: %s", strerror(errno));
    snprintf(contest->id, sizeof contest->id, "%016" PRIx64, id);
    contest->date = time(NULL);
    if (!(contest->contenders = calloc(count, sizeof *contest->contenders)))
        return trace_fail(&contest->error, "out of memory");
    contest->count = count;
    for (size_t i = 0; i < count; i++)
        contest->contenders[i].driver = &drivers[i];
    return make_folders(contest, folder);
}

static const char *told(const struct trace_error *error)
{
    return error->message[0] ? error->message : NULL;
}

static struct side_request request_for(const struct contender *contender, bool with_gpu_runs)
{
    return (struct side_request){
        .name = contender->driver->name,
        .paths = contender->paths,
        .count = contender->count - (with_gpu_runs ? 0 : contender->gpu_count),
        .setting = contender->driver->text,
        .wrong_driver = told(&contender->wrong_driver),
        .flaw = told(&contender->flaw),
    };
}

static void warn_of_failures(struct names *warnings, const struct contender *contender)
{
    if (contender->failures)
        names_format(warnings, "%zu of %zu runs under '%s' failed and do not count; the first: %s",
                     contender->failures, contender->failures + contender->count,
                     contender->driver->name, contender->failure.message);
}

bool contest_compare(const struct contest *contest, size_t index, struct comparison *comparison)
{
    const struct contender *base = &contest->contenders[0];
    const struct contender *new = &contest->contenders[index];
    /* Were one side's runs with queries to stand alone, they would count towards its time. */
    bool both = base->gpu_count && new->gpu_count;
    const struct side_request sides[SIDE_COUNT] = {request_for(base, both), request_for(new, both)};
    if (!comparison_make(comparison, sides, contest->selection))
        return false;
    comparison->workload = contest->name;
    comparison->series = contest->count > 2 ? new->driver->name : NULL;
    comparison->trace = contest->workload.trace;
    comparison->headless = contest->workload.headless;
    comparison->date = contest->date;

    struct names *warnings = &comparison->warnings;
    warn_of_failures(warnings, base);
    warn_of_failures(warnings, new);
    const struct run *run = comparison->sides[SIDE_BASE].runs;
    if (runs_share_driver(run, comparison->sides[SIDE_NEW].runs))
        names_format(warnings,
                     "'%s' and '%s' got the same driver, %s; if they were to get different ones, "
                     "check their variables",
                     base->driver->name, new->driver->name, run->facts[RUN_RENDERER]);
    if (contest->workload.trace && comparison->by_frame && !comparison->pictures.compared)
        names_format(warnings, "the drivers' pictures could not be checked against each other");
    else if (contest->unseen_frame)
        names_format(warnings,
                     "--max-time left no time to compare the pictures from frame %" PRIu64 " on",
                     contest->unseen_frame);
    if (contest->cut_short)
        names_format(warnings, "not even one round fits in --max-time: allow more, or choose fewer "
                               "frames with --frames or tracedump trim");
    return true;
}

void contest_free(struct contest *contest)
{
    for (size_t i = 0; i < contest->count; i++)
        for (size_t run = 0; run < contest->contenders[i].count; run++)
            free(contest->contenders[i].paths[run]);
    free(contest->contenders);
}
