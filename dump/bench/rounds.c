#include "bench/rounds.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "bench/in_step.h"
#include "numbers/number.h"
#include "stream/message.h"
#include "trace/clock.h"

/* A driver whose first runs all fail, the warm-up among them, is given up. */
#define HOPELESS_FAILURES 2
/* Of the time that is allowed: the most for the warm-up, and what the comparison is left. */
#define WARMUP_SHARE 0.4
#define COMPARING_SHARE 0.03

enum stage {
    STAGE_WARMUP,
    STAGE_TIMED,
    STAGE_GPU
};

struct schedule {
    struct contest *contest;
    const struct rounds_plan *plan;
    struct round round;
    enum stage stage;
    size_t timed_rounds;
    size_t runs_done;
    uint64_t start_ns;
    double round_seconds; /* of the latest */
};

static double seconds_spent(const struct schedule *schedule)
{
    return (double)(trace_monotonic_ns() - schedule->start_ns) / 1e9;
}

static size_t rounds_for_gpu(const struct schedule *schedule, size_t timed_rounds)
{
    const struct workload *workload = &schedule->contest->workload;
    /* A recording of swaps alone has nothing for GPU times to name. */
    if (strcmp(workload->gpu_mode, "off") == 0 ||
        (workload->program && strcmp(workload->mode, "frames") == 0))
        return 0;
    return timed_rounds < ROUNDS_FOR_GPU ? timed_rounds : ROUNDS_FOR_GPU;
}

static void describe_progress(struct schedule *schedule, char *text, size_t size)
{
    size_t done = ++schedule->runs_done, runs = schedule->plan->runs;
    if (!runs) {
        snprintf(text, size, "[%.0f s]", seconds_spent(schedule));
        return;
    }
    size_t total = (1 + runs + rounds_for_gpu(schedule, runs)) * schedule->contest->count;
    long left = lround(seconds_spent(schedule) * (double)(total - done) / (double)done);
    if (schedule->round.number && left > 0)
        snprintf(text, size, "[%zu/%zu, %ld:%02ld left]", done, total, left / 60, left % 60);
    else
        snprintf(text, size, "[%zu/%zu]", done, total);
}

/* Fails the attempt if compare could not use it. */
static void measure(const struct contest *contest, struct attempt *attempt, struct run *run)
{
    if (comparison_load_run(run, attempt->path, contest->selection) &&
        (run->frames || run_time_as_a_whole(run, contest->selection)))
        return;
    attempt->outcome = ATTEMPT_FAILED;
    trace_fail(&attempt->flaw, "%s has no usable times", attempt->path);
}

static bool keep_run(const struct schedule *schedule, struct contender *contender, const char *path)
{
    char *kept;
    if (asprintf(&kept, "%s/%s/%s.trace", schedule->contest->folder, contender->driver->name,
                 schedule->round.name) < 0) {
        message_out_of_memory();
        return false;
    }
    contender->paths[contender->count++] = kept;
    contender->gpu_count += schedule->stage == STAGE_GPU;
    char times[PATH_MAX + 8];
    char kept_times[PATH_MAX];
    snprintf(times, sizeof times, "%s.time", path);
    snprintf(kept_times, sizeof kept_times, "%s.time", kept);
    if (rename(path, kept) == 0 && rename(times, kept_times) == 0)
        return true;
    message_error("cannot move %s to %s: %s", path, kept, strerror(errno));
    return false;
}

static enum rounds_end give_up(struct contest *contest, const struct contender *contender)
{
    trace_fail(&contest->error, "the workload does not run under '%s': %.800s",
               contender->driver->name, contender->failure.message);
    return ROUNDS_FAILED;
}

static enum rounds_end note_failure(struct schedule *schedule, struct contender *contender,
                                    const struct attempt *attempt)
{
    if (schedule->stage == STAGE_WARMUP)
        return ROUNDS_DONE;
    if (!contender->failures++)
        contender->failure = attempt->flaw;
    bool hopeless =
        !contender->count && contender->failures + !contender->warmed_up >= HOPELESS_FAILURES;
    return hopeless ? give_up(schedule->contest, contender) : ROUNDS_DONE;
}

static enum rounds_end take_result(struct schedule *schedule, struct contender *contender,
                                   struct attempt *attempt)
{
    char progress[96];
    describe_progress(schedule, progress, sizeof progress);
    const char *name = contender->driver->name;
    struct run run = {0};
    /* A warm-up that was cut short may not have reached the chosen frames. */
    bool is_measured = schedule->stage != STAGE_WARMUP || !schedule->round.deadline_ns;
    if (attempt->outcome != ATTEMPT_FAILED && is_measured)
        measure(schedule->contest, attempt, &run);
    if (attempt->outcome == ATTEMPT_FAILED) {
        run_free(&run);
        message_warning("%s %s %s failed: %s", progress, name, schedule->round.name,
                        attempt->flaw.message);
        return note_failure(schedule, contender, attempt);
    }
    message_note("%s %s %s: %s%s", progress, name, schedule->round.name,
                 is_measured ? number_as_duration(llround(run.time_ns)).text : "done",
                 run.frames ? " a frame" : "");
    if (attempt->outcome == ATTEMPT_FLAWED && !contender->flaw.message[0])
        contender->flaw = attempt->flaw;
    if (is_measured && !contender->wrong_driver.message[0] &&
        !driver_check(contender->driver, run.facts[RUN_RENDERER], run.facts[RUN_LIBRARY],
                      &contender->wrong_driver))
        message_warning("'%s' got the wrong driver: %s", name, contender->wrong_driver.message);
    contender->warmed_up = true;
    if (schedule->stage == STAGE_TIMED)
        contender->runs[contender->count] = run;
    else
        run_free(&run);
    return schedule->stage == STAGE_WARMUP || keep_run(schedule, contender, attempt->path)
               ? ROUNDS_DONE
               : ROUNDS_ABANDONED;
}

static bool begin_attempt(const struct schedule *schedule, size_t index, struct attempt *attempt)
{
    char stem[PATH_MAX];
    snprintf(stem, sizeof stem, "%s/%s/aside/%s", schedule->contest->folder,
             schedule->contest->contenders[index].driver->name, schedule->round.name);
    return attempt_begin(attempt, stem);
}

/* A live program follows its clock, so it cannot wait for a turn: whole runs follow each other. */
static enum rounds_end record_round(struct schedule *schedule)
{
    struct contest *contest = schedule->contest;
    struct workload workload = contest->workload;
    workload.gpu_mode = schedule->round.gpu_mode;
    enum rounds_end end = ROUNDS_DONE;
    for (size_t place = 0; end == ROUNDS_DONE && place < contest->count; place++) {
        /* Every other round goes backwards, so that a steady drift favours no driver. */
        size_t index = schedule->round.number % 2 ? contest->count - 1 - place : place;
        struct contender *contender = &contest->contenders[index];
        struct attempt attempt;
        bool ran = begin_attempt(schedule, index, &attempt) &&
                   attempt_record(&attempt, &workload, contender->driver, schedule->round.id);
        attempt_end(&attempt);
        end = ran ? take_result(schedule, contender, &attempt) : ROUNDS_ABANDONED;
    }
    return end;
}

static enum rounds_end replay_round(struct schedule *schedule)
{
    struct contest *contest = schedule->contest;
    struct attempt attempts[CONTEST_MAX_DRIVERS] = {0};
    bool ran = true;
    for (size_t i = 0; ran && i < contest->count; i++)
        ran = begin_attempt(schedule, i, &attempts[i]);
    enum rounds_end end =
        ran && in_step_play(contest, &schedule->round, attempts) ? ROUNDS_DONE : ROUNDS_ABANDONED;
    for (size_t i = 0; i < contest->count; i++) {
        attempt_end(&attempts[i]);
        if (end == ROUNDS_DONE)
            end = take_result(schedule, &contest->contenders[i], &attempts[i]);
    }
    return end;
}

static enum rounds_end run_round(struct schedule *schedule, enum stage stage, size_t ordinal)
{
    struct round *round = &schedule->round;
    const struct rounds_plan *plan = schedule->plan;
    schedule->stage = stage;
    if (stage == STAGE_WARMUP)
        snprintf(round->name, sizeof round->name, "warm-up");
    else
        snprintf(round->name, sizeof round->name, "%s-%02zu", stage == STAGE_GPU ? "gpu" : "run",
                 ordinal);
    snprintf(round->id, sizeof round->id, "%s/%s", schedule->contest->id, round->name);
    round->gpu_mode = stage == STAGE_GPU ? schedule->contest->workload.gpu_mode : "off";
    /* Later rounds start only if there is time for them. */
    double share = stage == STAGE_WARMUP ? WARMUP_SHARE : 1;
    bool is_bounded = !plan->runs && plan->seconds && round->number <= 1;
    round->deadline_ns =
        is_bounded ? schedule->start_ns + (uint64_t)fmin(1e18, 1e9 * share * plan->seconds) : 0;

    double began = seconds_spent(schedule);
    enum rounds_end end =
        schedule->contest->workload.program ? record_round(schedule) : replay_round(schedule);
    /* The round that chooses longer turns is played again with them; no later one is. */
    bool was_repeated = round->number == 1 && schedule->contest->frames_a_turn > 1;
    schedule->round_seconds = (seconds_spent(schedule) - began) / (was_repeated ? 2 : 1);
    round->number++;
    return end;
}

static bool has_time_for(const struct schedule *schedule, size_t rounds)
{
    double allowed = schedule->plan->seconds ? schedule->plan->seconds : ROUNDS_DEFAULT_SECONDS;
    return seconds_spent(schedule) + (double)rounds * schedule->round_seconds <=
           allowed * (1 - COMPARING_SHARE);
}

static bool is_settled(const struct contender *base, const struct contender *new)
{
    if (!base->count || !new->count)
        return false;
    /* No number of runs would earn these a verdict. */
    if (new->pictures.gross || base->flaw.message[0] || new->flaw.message[0])
        return true;
    if (base->count < ROUNDS_LEAST || new->count < ROUNDS_LEAST)
        return false;
    const struct run_set sides[SIDE_COUNT] = {{base->runs, base->count}, {new->runs, new->count}};
    struct evidence evidence;
    return evidence_judge(&evidence, sides, comparison_threshold_percent()).settled;
}

static bool wants_another_round(const struct schedule *schedule)
{
    const struct contest *contest = schedule->contest;
    size_t done = schedule->timed_rounds;
    if (schedule->plan->runs || !done)
        return !done || done < schedule->plan->runs;
    bool settled = true;
    for (size_t i = 1; i < contest->count; i++)
        settled &= is_settled(contest->contenders, &contest->contenders[i]);
    if (settled || done == ROUNDS_MAX_RUNS || contest->cut_short)
        return false;
    /* The verdict comes first; after that, time is kept for a round that explains it. A live
     * program gets all of those, since its passes' shares may prove what its wall times cannot. */
    if (done < ROUNDS_LEAST)
        return !schedule->plan->seconds || has_time_for(schedule, 1);
    size_t for_gpu = rounds_for_gpu(schedule, done);
    return has_time_for(schedule, 1 + (contest->workload.program ? for_gpu : for_gpu > 0));
}

static enum rounds_end run_all(struct schedule *schedule)
{
    struct contest *contest = schedule->contest;
    const struct rounds_plan *plan = schedule->plan;
    enum rounds_end end = run_round(schedule, STAGE_WARMUP, 0);
    while (end == ROUNDS_DONE && wants_another_round(schedule))
        end = run_round(schedule, STAGE_TIMED, ++schedule->timed_rounds);
    for (size_t i = 0; end == ROUNDS_DONE && i < contest->count; i++)
        if (!contest->contenders[i].count)
            end = give_up(contest, &contest->contenders[i]);
    for (size_t i = 0; end == ROUNDS_DONE && i < rounds_for_gpu(schedule, schedule->timed_rounds);
         i++)
        if (plan->runs || has_time_for(schedule, 1) || (!i && !plan->seconds))
            end = run_round(schedule, STAGE_GPU, i + 1);
    return end;
}

enum rounds_end rounds_run(struct contest *contest, const struct rounds_plan *plan)
{
    struct run *runs = calloc(contest->count * ROUNDS_MAX_RUNS, sizeof *runs);
    if (!runs) {
        message_out_of_memory();
        return ROUNDS_ABANDONED;
    }
    for (size_t i = 0; i < contest->count; i++)
        contest->contenders[i].runs = runs + i * ROUNDS_MAX_RUNS;
    enum rounds_end end = run_all(
        &(struct schedule){.contest = contest, .plan = plan, .start_ns = trace_monotonic_ns()});
    for (size_t i = 0; i < contest->count * ROUNDS_MAX_RUNS; i++)
        run_free(&runs[i]);
    free(runs);
    return end;
}
