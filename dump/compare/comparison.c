#include "compare/comparison.h"

#include <math.h>
#include <stdlib.h>

#include "compare/call_pairs.h"
#include "compare/cautions.h"
#include "compare/costs.h"
#include "stream/message.h"

#define MOST_WARNINGS 64

static double threshold_percent = VERDICT_DEFAULT_THRESHOLD_PERCENT;
static uint64_t warmup_frames = RUN_WARMUP_AUTOMATIC;
static uint64_t tolerance = PICTURE_DEFAULT_TOLERANCE;

const struct cli_option comparison_options[] = {
    {"threshold", "PERCENT", "the least change that counts (default 3)",
     .number = &threshold_percent},
    {"warmup", "FRAMES",
     "frames to drop from the start of each run (default: the first tenth, or none with --frames, "
     "--calls or --from)",
     .count = &warmup_frames},
    {"tolerance", "LEVELS",
     "how many levels of 255 two pictures may differ by as rounding (default 3; 0 is exact)",
     .count = &tolerance},
    {0},
};

double comparison_threshold_percent(void)
{
    return threshold_percent;
}

unsigned comparison_tolerance(void)
{
    return tolerance < PICTURE_MAX_TOLERANCE ? (unsigned)tolerance : PICTURE_MAX_TOLERANCE;
}

bool comparison_load_run(struct run *run, const char *path, const struct selection *selection)
{
    return run_load(run, path, selection, warmup_frames);
}

/* A copy of a run is no second sample: it would pass for a run without noise. */
static void drop_last_if_repeated(struct comparison *comparison, struct comparison_side *side)
{
    struct run *last = &side->runs[side->total - 1];
    for (const struct run *run = side->runs; run < last; run++) {
        if (memcmp(run->uuid, last->uuid, sizeof run->uuid) == 0) {
            names_format(&comparison->warnings, "%s is the same run as %s, and counts once",
                         last->path, run->path);
            run_free(last);
            side->total--;
            return;
        }
    }
}

static bool load_side(struct comparison *comparison, struct comparison_side *side,
                      const struct side_request *request, const struct selection *selection)
{
    if (request->count > VERDICT_MAX_RUNS) {
        message_error("a side may have %d runs at most, not %zu", VERDICT_MAX_RUNS, request->count);
        return false;
    }
    side->runs = calloc(request->count, sizeof *side->runs);
    if (!side->runs) {
        message_out_of_memory();
        return false;
    }
    for (size_t i = 0; i < request->count; i++) {
        if (!comparison_load_run(&side->runs[side->total++], request->paths[i], selection))
            return false;
        drop_last_if_repeated(comparison, side);
    }
    side->count = side->total;
    return true;
}

/* Whether both sides have runs without queries, and others that all share one mode. */
static bool has_runs_for_gpu(const struct comparison *comparison)
{
    const struct run *model = NULL;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct comparison_side *runs = &comparison->sides[side];
        size_t with = 0;
        for (const struct run *run = runs->runs; run < runs->runs + runs->total; run++) {
            if (!run_has_queries(run))
                continue;
            if (model && !runs_agree(model, run, RUN_GPU_MODE))
                return false;
            model = run;
            with++;
        }
        if (with == 0 || with == runs->total)
            return false;
    }
    return true;
}

static void set_apart_runs_for_gpu(struct comparison_side *side)
{
    side->count = 0;
    for (size_t i = 0; i < side->total; i++) {
        struct run run = side->runs[i];
        if (run_has_queries(&run))
            continue;
        memmove(side->runs + side->count + 1, side->runs + side->count,
                (i - side->count) * sizeof run);
        side->runs[side->count++] = run;
    }
    side->first_for_gpu = side->count;
}

static void find_common_ground(struct comparison *comparison)
{
    const struct run *first = comparison->sides[SIDE_BASE].runs;
    const struct run *first_for_gpu = first + comparison->sides[SIDE_BASE].first_for_gpu;
    comparison->by_frame = comparison->gpu_compared = comparison->calls_present = true;
    comparison->paired = first->facts[RUN_SOURCE][0] != '\0';
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < comparison->sides[side].total; i++) {
            const struct run *run = &comparison->sides[side].runs[i];
            comparison->by_frame &= run->frames > 0;
            comparison->paired &= runs_agree(first, run, RUN_SOURCE);
            comparison->gpu_compared &= i < comparison->sides[side].first_for_gpu ||
                                        runs_agree(first_for_gpu, run, RUN_GPU_MODE);
            comparison->calls_present &= !run->swaps_only;
        }
    }
}

static bool time_whole_runs(struct comparison *comparison, const struct selection *selection)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        for (size_t i = 0; i < comparison->sides[side].total; i++)
            if (!run_time_as_a_whole(&comparison->sides[side].runs[i], selection))
                return false;
    return true;
}

static void judge(struct comparison *comparison)
{
    struct run_set counted[SIDE_COUNT], all[SIDE_COUNT];
    for (int side = 0; side < SIDE_COUNT; side++) {
        const struct comparison_side *runs = &comparison->sides[side];
        counted[side] = (struct run_set){runs->runs, runs->count};
        all[side] = (struct run_set){runs->runs, runs->total};
    }
    comparison->verdict = evidence_judge(&comparison->evidence, counted, threshold_percent);
    if (comparison->paired)
        pictures_of_runs(&comparison->pictures, all, comparison_tolerance());
}

bool comparison_make(struct comparison *comparison, const struct side_request sides[SIDE_COUNT],
                     const struct selection *selection)
{
    static const char *const default_names[SIDE_COUNT] = {"base", "new"};
    *comparison = (struct comparison){
        .warnings = NAMES_OF(MOST_WARNINGS, (size_t)MOST_WARNINGS * 2 * NAME_MAX_BYTES),
    };
    for (int side = 0; side < SIDE_COUNT; side++) {
        comparison->sides[side].name = sides[side].name ? sides[side].name : default_names[side];
        comparison->sides[side].setting = sides[side].setting;
        if (!load_side(comparison, &comparison->sides[side], &sides[side], selection))
            return false;
    }
    if (has_runs_for_gpu(comparison)) {
        set_apart_runs_for_gpu(&comparison->sides[SIDE_BASE]);
        set_apart_runs_for_gpu(&comparison->sides[SIDE_NEW]);
    }
    find_common_ground(comparison);
    if (!comparison->by_frame) {
        cautions_of_missing_frames(comparison);
        if (!time_whole_runs(comparison, selection))
            return false;
    }

    judge(comparison);
    cautions_gather(comparison, sides);
    if (comparison->withheld)
        comparison->verdict.kind = VERDICT_INCONCLUSIVE;

    culprits_start(&comparison->culprits, &comparison->verdict);
    if (!costs_blame(comparison, selection))
        return false;
    if (comparison->paired && !call_pairs_blame(comparison, selection))
        return false;
    culprits_finish(&comparison->culprits);
    return true;
}

void comparison_free(struct comparison *comparison)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < comparison->sides[side].total; i++)
            run_free(&comparison->sides[side].runs[i]);
        free(comparison->sides[side].runs);
    }
    culprits_free(&comparison->culprits);
    names_free(&comparison->warnings);
}

const char *comparison_failure(const struct comparison *comparison, bool strict)
{
    if (comparison->verdict.kind == VERDICT_REGRESSION)
        return "regression";
    if (!strict)
        return NULL;
    if (comparison->sides[SIDE_BASE].wrong_driver || comparison->sides[SIDE_NEW].wrong_driver)
        return "wrong driver";
    if (comparison->pictures.differing)
        return "different pictures";
    return comparison->verdict.kind == VERDICT_INCONCLUSIVE ? "inconclusive" : NULL;
}

struct run_values comparison_side_values(const struct comparison_side *side, size_t offset)
{
    struct run_values values = {0};
    for (size_t i = 0; i < side->count; i++) {
        double value;
        memcpy(&value, (const char *)&side->runs[i] + offset, sizeof value);
        run_values_add(&values, value);
    }
    return values;
}

double comparison_side_mean(const struct comparison_side *side, size_t offset)
{
    struct run_values values = comparison_side_values(side, offset);
    return run_values_centre(&values);
}

const struct run *comparison_typical_run(const struct comparison_side *side)
{
    const struct run *typical = side->runs;
    double centre = comparison_side_mean(side, offsetof(struct run, time_ns));
    for (size_t i = 1; i < side->count; i++)
        if (fabs(side->runs[i].time_ns - centre) < fabs(typical->time_ns - centre))
            typical = &side->runs[i];
    return typical;
}
