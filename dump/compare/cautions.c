#include "compare/cautions.h"

#include <inttypes.h>
#include <math.h>

/* Live runs of one program differ a little, since what they draw follows the clock. */
#define WORK_TOLERANCE 0.1

static const struct {
    enum run_fact fact;
    const char *words;
} must_agree[] = {
    {RUN_ORIGIN, "the workloads differ in origin"},
    {RUN_PROGRAM, "the workloads differ, as the programs do"},
    {RUN_MODE, "the recording modes differ, and so does their cost"},
    {RUN_GPU_MODE, "the GPU modes differ, and so does their cost; GPU times are not compared"},
};

static const struct run *find_dissenter(const struct comparison *comparison, enum run_fact fact)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct comparison_side *runs = &comparison->sides[side];
        for (size_t i = 0; i < (fact == RUN_GPU_MODE ? runs->count : runs->total); i++)
            if (!runs_agree(comparison->sides->runs, &runs->runs[i], fact))
                return &runs->runs[i];
    }
    return NULL;
}

static void warn_if_differing(struct comparison *comparison, enum run_fact fact, const char *words)
{
    const struct run *first = comparison->sides->runs;
    const struct run *other = find_dissenter(comparison, fact);
    if (other)
        names_format(&comparison->warnings, "%s: '%.200s' in %s, '%.200s' in %s", words,
                     first->facts[fact], first->path, other->facts[fact], other->path);
}

static void check_work(struct comparison *comparison, size_t offset, const char *what)
{
    double base = comparison_side_mean(&comparison->sides[SIDE_BASE], offset);
    double new = comparison_side_mean(&comparison->sides[SIDE_NEW], offset);
    if (fabs(new - base) > WORK_TOLERANCE * fmin(base, new))
        names_format(&comparison->warnings, "the workloads differ: %.1f %s a %s against %.1f", base,
                     what, comparison->by_frame ? "frame" : "run", new);
}

static void check_workloads(struct comparison *comparison)
{
    const struct run *first = comparison->sides->runs;
    const struct run *other = find_dissenter(comparison, RUN_SOURCE);
    if (other && runs_agree(first, other, RUN_ORIGIN))
        names_format(&comparison->warnings,
                     "the workloads differ: %s and %s are profiles of different traces",
                     first->path, other->path);
    if (!first->facts[RUN_SOURCE][0] && !other && !find_dissenter(comparison, RUN_PROGRAM))
        warn_if_differing(comparison, RUN_COMMAND_LINE,
                          "the workloads may differ, as the command lines do");
    check_work(comparison, offsetof(struct run, draws), "draws");
    check_work(comparison, offsetof(struct run, calls), "calls");
}

/* Timer queries, and the flushes round them, cost some drivers more than others. */
static void check_timing_cost(struct comparison *comparison)
{
    const struct comparison_side *sides = comparison->sides;
    double percent[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++)
        percent[side] = 100 * comparison_side_mean(&sides[side], offsetof(struct run, tracer_ns)) /
                        comparison->verdict.time[side];
    if (run_has_queries(sides[SIDE_BASE].runs) &&
        !runs_share_driver(sides[SIDE_BASE].runs, sides[SIDE_NEW].runs) &&
        fabs(percent[SIDE_NEW] - percent[SIDE_BASE]) > comparison->verdict.threshold_percent)
        names_format(&comparison->warnings,
                     "the tracer's own time is %.1f%% of one side's and %.1f%% of the other's, "
                     "which may tilt the verdict: add runs made with --gpu off",
                     percent[SIDE_BASE], percent[SIDE_NEW]);
}

static void check_side(struct comparison *comparison, const struct comparison_side *side)
{
    const struct run *first = comparison->sides->runs;
    const struct run *stranger = NULL;
    const struct run *uneven = NULL;
    for (const struct run *run = side->runs; run < side->runs + side->total; run++) {
        if (runs_agree(side->runs, run, RUN_CPU) && !runs_share_driver(side->runs, run))
            stranger = run;
        if (comparison->paired && run->frames != first->frames)
            uneven = run;
    }
    if (stranger)
        names_format(&comparison->warnings, "the %s side mixes drivers: %s and %s", side->name,
                     side->runs->path, stranger->path);
    if (uneven)
        names_format(&comparison->warnings,
                     "the workloads differ: %s has %" PRIu64 " frames, %s %" PRIu64, first->path,
                     first->frames + first->warmup_frames, uneven->path,
                     uneven->frames + uneven->warmup_frames);
}

static bool same_but_for_figures(const char *a, const char *b)
{
    static const char figures[] = "0123456789.,";
    for (;; a++, b++) {
        a += strspn(a, figures);
        b += strspn(b, figures);
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static bool has_warning_like(const struct run *run, const char *text)
{
    for (size_t i = 0; i < run->warnings.count; i++)
        if (same_but_for_figures(run->warnings.texts[i], text))
            return true;
    return false;
}

/* Ten runs tend to have the same warnings, so each kind is told once a side. */
static void pass_on_warnings(struct comparison *comparison, const struct comparison_side *side)
{
    for (const struct run *run = side->runs; run < side->runs + side->total; run++) {
        for (size_t i = 0; i < run->warnings.count; i++) {
            const char *text = run->warnings.texts[i];
            size_t before = 0;
            size_t after = 0;
            for (const struct run *other = side->runs; other < side->runs + side->total; other++) {
                before += other < run && has_warning_like(other, text);
                after += other > run && has_warning_like(other, text);
            }
            if (!before && after)
                names_format(&comparison->warnings, "%s and %zu more: %s", run->path, after, text);
            else if (!before)
                names_format(&comparison->warnings, "%s: %s", run->path, text);
        }
    }
}

static const char *first_known(const struct comparison_side *side, enum run_fact fact,
                               const char *fallback)
{
    for (const struct run *run = side->runs; run < side->runs + side->total; run++)
        if (run->facts[fact][0])
            return run->facts[fact];
    return fallback;
}

static void check_driver(struct comparison *comparison, struct comparison_side *side,
                         const struct side_request *request)
{
    /* In a bench, what a setting merely inherits is not what it asks for. */
    const char *wrong =
        request->setting ? request->wrong_driver : first_known(side, RUN_WRONG_DRIVER, NULL);
    side->wrong_driver = wrong != NULL;
    if (wrong)
        names_format(&comparison->warnings, "'%s' did not get the driver that it asks for: %s",
                     side->name, wrong);
    const char *flaw = first_known(side, RUN_UNFAITHFUL, request->flaw);
    if (flaw) {
        names_format(&comparison->warnings,
                     "the workloads may differ, as '%s' did not replay all of it: %s", side->name,
                     flaw);
        comparison->withheld = "a replay is broken";
    }
}

static bool draws_nothing(const struct comparison_side *side)
{
    return strcmp(side->runs->facts[RUN_RENDERER], "NOOP") == 0;
}

static void check_pictures(struct comparison *comparison)
{
    const struct picture_tally *tally = &comparison->pictures;
    if (tally->differing)
        names_format(&comparison->warnings,
                     "the drivers draw different pictures in %" PRIu64 " of %" PRIu64
                     " frames checked; the worst is frame %" PRIu64 "%s: %s",
                     tally->differing, tally->compared, tally->worst_frame,
                     tally->thumbnails_only ? ", by its thumbnail" : "",
                     picture_difference_words(&tally->worst).text);
    if (tally->gross)
        comparison->withheld = "the drivers draw grossly different pictures";
    else if (draws_nothing(&comparison->sides[SIDE_BASE]) !=
             draws_nothing(&comparison->sides[SIDE_NEW]))
        comparison->withheld = "one driver draws nothing";
}

void cautions_of_missing_frames(struct comparison *comparison)
{
    const struct run *with = NULL;
    const struct run *without = NULL;
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < comparison->sides[side].total; i++) {
            const struct run *run = &comparison->sides[side].runs[i];
            *(run->frames ? &with : &without) = run;
        }
    }
    if (with && without)
        names_format(&comparison->warnings,
                     "the workloads differ: %s has frames to compare and %s has none, so whole "
                     "runs are compared",
                     with->path, without->path);
}

void cautions_gather(struct comparison *comparison, const struct side_request sides[SIDE_COUNT])
{
    check_pictures(comparison);
    for (int side = 0; side < SIDE_COUNT; side++)
        check_driver(comparison, &comparison->sides[side], &sides[side]);
    for (size_t i = 0; i < sizeof must_agree / sizeof *must_agree; i++)
        warn_if_differing(comparison, must_agree[i].fact, must_agree[i].words);
    /* Profiles of format 1 do not name their machine. */
    const struct run *stranger = find_dissenter(comparison, RUN_CPU);
    if (stranger && !comparison->evidence.machines_are_shared &&
        (!comparison->paired ||
         (stranger->facts[RUN_CPU][0] && comparison->sides->runs->facts[RUN_CPU][0])))
        warn_if_differing(comparison, RUN_CPU, "the machines differ");
    check_workloads(comparison);
    check_timing_cost(comparison);
    for (int side = 0; side < SIDE_COUNT; side++)
        check_side(comparison, &comparison->sides[side]);
    for (int side = 0; side < SIDE_COUNT; side++)
        pass_on_warnings(comparison, &comparison->sides[side]);
}
