#include "bench/rounds.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "compare/pictures.h"
#include "numbers/number.h"
#include "stream/message.h"

/* A driver whose first runs all fail, the warm-up among them, is given up. */
#define HOPELESS_FAILURES 2

static bool make_fresh_folder(struct rounds *rounds)
{
    const struct workload *workload = &rounds->workload;
    const char *name = workload->program ? workload->program[0] : workload->trace;
    name = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    int length = (int)strcspn(name, ".%");
    for (unsigned number = 1;; number++) {
        snprintf(rounds->folder, sizeof rounds->folder, "bench-%.*s-%u", length, name, number);
        if (mkdir(rounds->folder, 0777) == 0)
            return true;
        if (errno != EEXIST)
            return false;
    }
}

bool rounds_prepare(struct rounds *rounds, const char *folder, struct trace_error *error)
{
    if (folder && (strlen(folder) >= sizeof rounds->folder || strchr(folder, '%')))
        return trace_fail(error, "cannot keep runs in %s: the path is too long or has a %%",
                          folder);
    if (folder)
        snprintf(rounds->folder, sizeof rounds->folder, "%s", folder);
    if (folder ? mkdir(folder, 0777) != 0 && errno != EEXIST : !make_fresh_folder(rounds))
        return trace_fail(error, "cannot make %s: %s", rounds->folder, strerror(errno));

    char path[PATH_MAX];
    for (size_t i = 0; i < rounds->count; i++) {
        snprintf(path, sizeof path, "%s/%s", rounds->folder, rounds->contenders[i].driver.name);
        if (access(path, F_OK) == 0)
            return trace_fail(error, "%s is there already: remove it, or --keep the runs elsewhere",
                              path);
    }
    for (size_t i = 0; i < 2 * rounds->count; i++) {
        snprintf(path, sizeof path, "%s/%s%s", rounds->folder,
                 rounds->contenders[i / 2].driver.name, i % 2 ? "/aside" : "");
        if (mkdir(path, 0777) != 0)
            return trace_fail(error, "cannot make %s: %s", path, strerror(errno));
    }
    return true;
}

/* Says what the run measured, or fails it if compare could not use it. */
static void measure(const struct rounds *rounds, struct attempt *attempt, char *text, size_t size)
{
    struct run run;
    if (comparison_load_run(&run, attempt->path, rounds->selection) &&
        (run.frames || run_time_as_a_whole(&run, rounds->selection))) {
        snprintf(text, size, "%s%s", number_as_duration(llround(run.time_ns)).text,
                 run.frames ? " a frame" : "");
    } else {
        attempt->outcome = ATTEMPT_FAILED;
        trace_fail(&attempt->flaw, "%s has no usable times", attempt->path);
    }
    run_free(&run);
}

static bool keep_run(const struct rounds *rounds, struct contender *contender, const char *name,
                     const char *path)
{
    char *kept;
    if (asprintf(&kept, "%s/%s/%s.trace", rounds->folder, contender->driver.name, name) < 0) {
        message_out_of_memory();
        return false;
    }
    contender->paths[contender->count++] = kept;
    char times[PATH_MAX + 8];
    char kept_times[PATH_MAX];
    snprintf(times, sizeof times, "%s.time", path);
    snprintf(kept_times, sizeof kept_times, "%s.time", kept);
    if (rename(path, kept) == 0 && rename(times, kept_times) == 0)
        return true;
    message_error("cannot move %s to %s: %s", path, kept, strerror(errno));
    return false;
}

static bool note_failure(const struct rounds *rounds, struct contender *contender, size_t round,
                         const struct attempt *attempt)
{
    contender->failures += round > 0;
    if (round > 0 && !contender->failure.message[0])
        contender->failure = attempt->flaw;
    bool any_worked = contender->count || contender->warmup_path;
    if ((any_worked || round + 1 < HOPELESS_FAILURES) && (contender->count || round < rounds->runs))
        return true;
    message_error("the workload does not run under '%s'", contender->driver.name);
    return false;
}

/* Round 0 is the warm-up: it fills the file and shader caches, and shows what each driver draws. */
static bool run_once(const struct rounds *rounds, struct contender *contender, size_t round,
                     const char *progress)
{
    char name[32] = "warm-up";
    struct workload workload = rounds->workload;
    if (round > rounds->runs)
        snprintf(name, sizeof name, "gpu-%02zu", round - rounds->runs);
    else if (round)
        snprintf(name, sizeof name, "run-%02zu", round);
    if (round <= rounds->runs)
        workload.gpu_mode = "off";
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%s/%s/aside/%s", rounds->folder, contender->driver.name, name);
    struct attempt attempt;
    workload_run(&attempt, &workload, &contender->driver, stem, round == 0);
    if (attempt.outcome == ATTEMPT_HOPELESS)
        return false;

    char result[64] = "";
    if (attempt.outcome != ATTEMPT_FAILED)
        measure(rounds, &attempt, result, sizeof result);
    if (attempt.outcome == ATTEMPT_FAILED) {
        message_warning("%s %s %s failed: %s", progress, contender->driver.name, name,
                        attempt.flaw.message);
        return note_failure(rounds, contender, round, &attempt);
    }
    message_note("%s %s %s: %s", progress, contender->driver.name, name, result);
    if (attempt.outcome == ATTEMPT_FLAWED && !contender->flaw.message[0])
        contender->flaw = attempt.flaw;
    contender->gpu_count += round > rounds->runs;
    if (round)
        return keep_run(rounds, contender, name, attempt.path);
    contender->warmup_path = strdup(attempt.path);
    return true;
}

static size_t rounds_for_gpu(const struct rounds *rounds)
{
    const struct workload *workload = &rounds->workload;
    /* A recording of swaps alone has nothing for GPU times to name. */
    if (strcmp(workload->gpu_mode, "off") == 0 ||
        (workload->program && strcmp(workload->mode, "frames") == 0))
        return 0;
    return rounds->runs < ROUNDS_FOR_GPU ? rounds->runs : ROUNDS_FOR_GPU;
}

bool rounds_run(struct rounds *rounds)
{
    time_t start = time(NULL);
    size_t total = (1 + rounds->runs + rounds_for_gpu(rounds)) * rounds->count;
    for (size_t step = 0; step < total; step++) {
        char progress[96];
        int length = snprintf(progress, sizeof progress, "[%zu/%zu]", step + 1, total);
        long long left =
            step ? (time(NULL) - start) * (long long)(total - step - 1) / (long long)step : 0;
        if (step >= rounds->count && left > 0)
            snprintf(progress + length - 1, sizeof progress - (size_t)length, ", %lld:%02lld left]",
                     left / 60, left % 60);

        /* Every other round goes backwards, so that a steady drift favours no driver. */
        size_t round = step / rounds->count;
        size_t place = step % rounds->count;
        size_t index = round % 2 ? rounds->count - 1 - place : place;
        if (!run_once(rounds, &rounds->contenders[index], round, progress))
            return false;
    }
    return true;
}

static void warn_of_runs(struct names *warnings, const struct contender *contender)
{
    if (contender->failures)
        names_format(warnings, "%zu of %zu runs under '%s' failed and do not count; the first: %s",
                     contender->failures, contender->failures + contender->count,
                     contender->driver.name, contender->failure.message);
    if (contender->flaw.message[0])
        names_format(warnings, "the workloads may differ, as '%s' did not replay all of it: %s",
                     contender->driver.name, contender->flaw.message);
}

bool rounds_compare(const struct rounds *rounds, size_t index, struct comparison *comparison)
{
    const struct contender *base = &rounds->contenders[0];
    const struct contender *new = &rounds->contenders[index];
    /* Were one side's runs with queries to stand alone, they would count towards its time. */
    bool both = base->gpu_count && new->gpu_count;
    const struct side_request sides[SIDE_COUNT] = {
        {base->driver.name, base->paths, base->count - (both ? 0 : base->gpu_count)},
        {new->driver.name, new->paths, new->count - (both ? 0 : new->gpu_count)},
    };
    if (!comparison_make(comparison, sides, rounds->selection))
        return false;

    warn_of_runs(&comparison->warnings, base);
    warn_of_runs(&comparison->warnings, new);
    const struct run *run = comparison->sides[SIDE_BASE].runs;
    if (runs_share_driver(run, comparison->sides[SIDE_NEW].runs))
        names_format(&comparison->warnings,
                     "'%s' and '%s' got the same driver, %s; if they were to get different ones, "
                     "check their variables",
                     base->driver.name, new->driver.name, run->facts[RUN_RENDERER]);
    if (!rounds->workload.program)
        pictures_check(&comparison->warnings, base->warmup_path, new->warmup_path);
    return true;
}

void rounds_free(struct rounds *rounds)
{
    for (size_t i = 0; i < rounds->count; i++) {
        struct contender *contender = &rounds->contenders[i];
        driver_free(&contender->driver);
        free(contender->warmup_path);
        for (size_t run = 0; run < contender->count; run++)
            free(contender->paths[run]);
    }
}
