#include "bench/in_step.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "cli/status.h"
#include "launch/replayer.h"
#include "stream/message.h"
#include "trace/clock.h"
#include "trace/facts.h"

#define LEAST_TURNS 4
#define MOST_OPTIONS 9
#define ROUNDS_AFTER_A_SNAPSHOT 2

/* For geometric means, which the first frames' loading does not sway. */
struct pace {
    double log_turn_ns, log_drain_ns, turns;
};

struct players {
    struct contest *contest;
    const struct round *round;
    struct replayer all[CONTEST_MAX_DRIVERS];
    struct pace paces[CONTEST_MAX_DRIVERS];
};

static bool start(struct players *players, size_t index, const struct attempt *attempt)
{
    const struct contest *contest = players->contest;
    const struct contender *contender = &contest->contenders[index];
    const struct round *round = players->round;
    char *pictures = picture_tally_note(contest->id, index ? &contender->pictures : NULL);
    if (!pictures) {
        message_out_of_memory();
        return false;
    }
    char texts[MOST_OPTIONS][PATH_MAX + 256];
    const char *options[MOST_OPTIONS] = {0};
    size_t count = 0;
    snprintf(texts[count++], sizeof *texts, "--profile=%s", attempt->path);
    snprintf(texts[count++], sizeof *texts, "--gpu=%s", round->gpu_mode);
    snprintf(texts[count++], sizeof *texts, "--note=" TRACE_NOTE_ROUND "=%s", round->id);
    snprintf(texts[count++], sizeof *texts, "--note=" TRACE_NOTE_TURN "=%" PRIu64,
             round->number ? contest->frames_a_turn : 1);
    snprintf(texts[count++], sizeof *texts, "--note=" TRACE_NOTE_PICTURES "=%s", pictures);
    if (contest->workload.last_frame != UINT64_MAX)
        snprintf(texts[count++], sizeof *texts, "--frames=0-%" PRIu64,
                 contest->workload.last_frame);
    /* Such a trace's first frame builds the driver's shaders, as the original's did not. */
    if (contest->workload.first_frame && round->number)
        snprintf(texts[count++], sizeof *texts, "--loop=%d", ROUNDS_AFTER_A_SNAPSHOT);
    for (size_t i = 0; i < count; i++)
        options[i] = texts[i];
    free(pictures);

    struct replayer_request request = {contest->workload.trace, contender->driver, options,
                                       contest->workload.headless, fileno(attempt->log)};
    struct trace_error error;
    if (replayer_start(&players->all[index], &request, &error))
        return true;
    message_error("%s", error.message);
    return false;
}

static bool is_late(const struct round *round)
{
    return round->deadline_ns && trace_monotonic_ns() > round->deadline_ns;
}

struct worst_pictures {
    struct picture base, new;
};

static void compare_pictures(struct players *players, size_t index, uint64_t frame,
                             struct worst_pictures *worst)
{
    const struct picture *base = &players->all[0].picture, *new = &players->all[index].picture;
    if (!base->pixels || !new->pixels)
        return;
    struct picture_difference difference = picture_compare(base, new, comparison_tolerance());
    if (!picture_tally_add(&players->contest->contenders[index].pictures, frame, &difference) ||
        !picture_differs(&difference))
        return;
    free(worst->base.pixels);
    free(worst->new.pixels);
    picture_copy(&worst->base, base);
    picture_copy(&worst->new, new);
}

static void write_worst(struct contest *contest, size_t index, struct worst_pictures *worst)
{
    struct contender *contender = &contest->contenders[index];
    struct picture_tally *tally = &contender->pictures;
    struct trace_error error;
    if (tally->differing)
        snprintf(tally->stem, sizeof tally->stem, "%s/%s/frame-%06" PRIu64, contest->folder,
                 contender->driver->name, tally->worst_frame);
    if (tally->differing &&
        !picture_write_difference(tally->stem, "base", &worst->base, "new", &worst->new,
                                  comparison_tolerance(), &error)) {
        message_warning("%s", error.message);
        tally->stem[0] = '\0';
    }
    free(worst->base.pixels);
    free(worst->new.pixels);
}

static void warm_up(struct players *players)
{
    struct contest *contest = players->contest;
    struct worst_pictures worst[CONTEST_MAX_DRIVERS] = {0};
    bool more = true;
    for (uint64_t frame = contest->workload.first_frame; more && !contest->unseen_frame; frame++) {
        /* A late turn is still taken: only it tells whether there is another frame. */
        bool is_last = frame > contest->workload.first_frame && is_late(players->round);
        bool chosen = !is_last && cli_ranges_contain(&contest->selection->frames, frame);
        bool base_played = more = replayer_play(players->all, 1, chosen);
        for (size_t i = 1; i < contest->count; i++) {
            bool played = replayer_play(&players->all[i], 1, chosen);
            if (played && base_played)
                compare_pictures(players, i, frame, &worst[i]);
            more |= played;
        }
        contest->unseen_frame = is_last && more ? frame : 0;
    }
    for (size_t i = 1; i < contest->count; i++)
        write_worst(contest, i, &worst[i]);
}

static void note_pace(struct pace *pace, const struct replayer *replayer)
{
    if (replayer->lost || replayer->report.ended)
        return;
    pace->log_turn_ns += log1p((double)replayer->report.wall_ns);
    pace->log_drain_ns += log1p((double)replayer->report.drain_ns);
    pace->turns++;
}

static void play(struct players *players)
{
    struct contest *contest = players->contest;
    size_t first = players->round->number % contest->count;
    for (size_t turns = 1;
         !contest->cut_short &&
         replayers_take_turns(players->all, contest->count, first, contest->frames_a_turn);
         turns++) {
        for (size_t i = 0; i < contest->count; i++)
            note_pace(&players->paces[i], &players->all[i]);
        contest->cut_short = turns >= LEAST_TURNS && is_late(players->round);
    }
}

/* From a round whose turns were of one frame. */
static uint64_t choose_turn(const struct players *players)
{
    uint64_t longest = 1;
    for (size_t i = 0; i < players->contest->count; i++) {
        const struct pace *pace = &players->paces[i];
        if (!pace->turns)
            continue;
        uint64_t frames = replayer_frames_a_turn(exp(pace->log_turn_ns / pace->turns),
                                                 exp(pace->log_drain_ns / pace->turns));
        uint64_t most = (uint64_t)pace->turns / LEAST_TURNS;
        frames = frames < most ? frames : most;
        longest = frames > longest ? frames : longest;
    }
    return longest;
}

static void finish(struct players *players, struct attempt *attempts)
{
    for (size_t i = 0; i < players->contest->count; i++)
        replayer_dismiss(&players->all[i]);
    for (size_t i = 0; i < players->contest->count; i++) {
        bool lost = players->all[i].lost;
        struct process_result result = replayer_finish(&players->all[i]);
        attempt_judge(&attempts[i],
                      lost                                   ? ATTEMPT_FAILED
                      : result.status == STATUS_OK           ? ATTEMPT_DONE
                      : result.status == STATUS_CHECK_FAILED ? ATTEMPT_FLAWED
                                                             : ATTEMPT_FAILED,
                      &result);
    }
}

static bool play_round(struct players *players, struct attempt *attempts)
{
    size_t count = players->contest->count, number = players->round->number;
    bool started = true;
    /* No driver is always the first to be started. */
    for (size_t i = number / count; started && i < number / count + count; i++)
        started = start(players, i % count, &attempts[i % count]);
    if (started)
        (number ? play : warm_up)(players);
    finish(players, attempts);
    return started;
}

bool in_step_play(struct contest *contest, const struct round *round, struct attempt *attempts)
{
    struct players players = {.contest = contest, .round = round};
    if (round->number != 1)
        return play_round(&players, attempts);
    /* Only here does it show how much of a frame the GPU overlaps: pictures wait for it. */
    uint64_t began_ns = trace_monotonic_ns();
    contest->frames_a_turn = 1;
    if (!play_round(&players, attempts))
        return false;
    uint64_t frames = choose_turn(&players), now_ns = trace_monotonic_ns();
    if (frames == 1 ||
        (round->deadline_ns && now_ns + 2 * (now_ns - began_ns) > round->deadline_ns))
        return true;
    contest->frames_a_turn = frames;
    return play_round(&players, attempts);
}
