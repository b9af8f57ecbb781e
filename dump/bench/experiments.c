#include "bench/experiments.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/progress.h"
#include "launch/replayer.h"
#include "launch/scratch.h"
#include "picture/difference.h"
#include "trace/clock.h"
#include "trim/trim.h"

#define FEWEST_ROUNDS 4
#define FEWEST_SETTLED_ROUNDS 12
/* Of the frame's time: no margin need be narrower. */
#define SETTLED_MARGIN 0.05
/* A draw with no count to lower is left out only if draws have this many vertices on average. */
#define BATCH_VERTICES 64

enum {
    SCISSORED = CHANGE_NO_WAITS | CHANGE_ONE_PIXEL,
    SHORTENED = SCISSORED | CHANGE_FEW_VERTICES | CHANGE_NO_BATCHES,
    EMPTIED = SHORTENED | CHANGE_ONE_VERTEX
};

static const struct {
    uint32_t changes;
    uint32_t needs; /* a change that must have something to leave out */
} variants[VARIANT_COUNT] = {
    [VARIANT_NO_WAITS] = {CHANGE_NO_WAITS, CHANGE_NO_WAITS},
    [VARIANT_NO_TEXTURES] = {CHANGE_NO_WAITS | CHANGE_NO_TEXTURES, CHANGE_NO_TEXTURES},
    [VARIANT_ONE_PIXEL] = {SCISSORED, 0},
    [VARIANT_FEW_VERTICES] = {SHORTENED, 0},
    [VARIANT_ONE_VERTEX] = {EMPTIED, 0},
    [VARIANT_NO_COMPUTE] = {EMPTIED | CHANGE_NO_COMPUTE, CHANGE_NO_COMPUTE},
    [VARIANT_NO_UPLOADS] = {EMPTIED | CHANGE_NO_COMPUTE | CHANGE_NO_UPLOADS, CHANGE_NO_UPLOADS},
    [VARIANT_NO_CALLS] = {CHANGE_NO_CALLS | CHANGE_NO_UPLOADS, 0},
    [VARIANT_TRIVIAL_SHADERS] = {CHANGE_TRIVIAL_SHADERS | CHANGE_NO_WAITS, CHANGE_TRIVIAL_SHADERS},
    [VARIANT_TRIVIAL_ONE_PIXEL] = {CHANGE_TRIVIAL_SHADERS | SCISSORED, CHANGE_TRIVIAL_SHADERS},
};

struct session {
    const struct experiments_request *request;
    struct replayer original, trivial;
    struct experiment_request whole, split;
    struct experiment_report report;
    uint32_t possible;                            /* changes */
    uint32_t withheld;                            /* changes */
    size_t subject_of_part[EXPERIMENT_MAX_PARTS]; /* 0 for a part of no pass */
    size_t subject_count;
    struct subject subjects[EXPERIMENT_MAX_PARTS + 1];
};

static void plan_subjects(struct session *session)
{
    const struct frame_parts *parts = session->request->parts;
    struct passes *passes = session->request->passes;
    session->subject_count = 1;
    for (size_t i = 0; i < parts->count; i++) {
        if (i)
            session->split.splits[session->split.split_count++] = parts->first_calls[i];
        uint32_t pass = passes_settle(passes, parts->passes[i]);
        if (pass == PASS_NONE)
            continue;
        size_t first = 0;
        while (passes_settle(passes, parts->passes[first]) != pass)
            first++;
        if (first == i)
            session->subjects[session->subject_count].pass = pass;
        session->subject_of_part[i] =
            first == i ? session->subject_count++ : session->subject_of_part[first];
    }
}

static bool play(struct session *session, struct experiment_request *experiment,
                 enum variant variant)
{
    experiment->changes = variants[variant].changes & ~session->withheld;
    bool is_trivial = experiment->changes & CHANGE_TRIVIAL_SHADERS;
    return replayer_try(is_trivial ? &session->trivial : &session->original, experiment,
                        &session->report);
}

static void add_count(int64_t *sum, int64_t count)
{
    *sum = *sum < 0 || count < 0 ? -1 : *sum + count;
}

static void add_counts(struct subject *subject, const struct experiment_counts *counts,
                       enum variant variant)
{
    if (variant != VARIANT_ORIGINAL) {
        add_count(&subject->fragments[variant], counts->fragments);
        return;
    }
    struct experiment_counts *sums = &subject->counts;
    add_count(&sums->vertices, counts->vertices);
    add_count(&sums->primitives, counts->primitives);
    add_count(&sums->fragments, counts->fragments);
    sums->draws += counts->draws;
    sums->submitted += counts->submitted;
    sums->pixels = counts->pixels > sums->pixels ? counts->pixels : sums->pixels;
}

static bool count_work(struct session *session, enum variant variant)
{
    struct experiment_request counting = session->split;
    counting.counts = true;
    if (!play(session, &counting, variant))
        return false;
    session->possible |= session->report.changes_possible;
    for (size_t i = 0; i <= counting.split_count; i++) {
        const struct experiment_counts *counts = &session->report.parts[i].counts;
        add_counts(&session->subjects[0], counts, variant);
        if (session->subject_of_part[i])
            add_counts(&session->subjects[session->subject_of_part[i]], counts, variant);
    }
    return true;
}

static bool is_tried(const struct session *session, enum variant variant)
{
    return !(variants[variant].needs & ~session->possible);
}

/* A frame of several passes is also timed whole, since waiting between them takes time. */
static bool time_variant(struct session *session, enum variant variant)
{
    if (!play(session, &session->split, variant))
        return false;
    double ns[EXPERIMENT_MAX_PARTS + 1] = {0}, frame_ns = 0;
    for (size_t i = 0; i <= session->split.split_count; i++) {
        ns[session->subject_of_part[i]] += (double)session->report.parts[i].ns;
        frame_ns += (double)session->report.parts[i].ns;
    }
    bool is_whole = session->subject_count <= 2 && session->split.split_count <= 2;
    if (!is_whole && !play(session, &session->whole, variant))
        return false;
    ns[0] = is_whole ? frame_ns : (double)session->report.parts[0].ns;
    for (size_t i = 0; i < session->subject_count; i++)
        run_values_add(&session->subjects[i].ns[variant], ns[i]);
    return true;
}

/* Losing the replayer with trivial shaders loses only its own experiment. */
static bool play_round(struct session *session, size_t round)
{
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        enum variant variant = (enum variant)(round % 2 ? VARIANT_COUNT - 1 - i : i);
        if (!is_tried(session, variant) || time_variant(session, variant))
            continue;
        if (variant < VARIANT_TRIVIAL_SHADERS)
            return false;
        session->possible &= ~(uint32_t)CHANGE_TRIVIAL_SHADERS;
        for (size_t subject = 0; subject < session->subject_count; subject++)
            session->subjects[subject].ns[VARIANT_TRIVIAL_SHADERS].count = 0;
    }
    return true;
}

static bool is_settled(const struct session *session)
{
    struct outcome frame = proof_examine(&session->subjects[0]);
    for (size_t i = 0; i < frame.saving_count; i++)
        if (!(frame.savings[i].margin_ns < SETTLED_MARGIN * frame.replayed_ns))
            return false;
    return true;
}

/* A frame may use up what it needs, or leave other state than it found. */
static bool check_repetition(struct session *session, struct proof *proof)
{
    struct experiment_request showing = {.wants_picture = true};
    if (!play(session, &showing, VARIANT_ORIGINAL))
        return false;
    proof->flawed |= session->original.report.flawed;
    struct picture first = session->original.picture;
    session->original.picture = (struct picture){0};
    bool repeats = play(session, &showing, VARIANT_ORIGINAL);
    proof->picture_differs |=
        picture_compare(&first, &session->original.picture, PICTURE_DEFAULT_TOLERANCE).likeness ==
        PICTURE_GROSSLY_DIFFERENT;
    free(first.pixels);
    return repeats;
}

/* A driver compiles at the first draw in each new state, so every variant is played once. */
static bool warm_up(struct session *session)
{
    struct experiment_request building = {.changes = CHANGE_TRIVIAL_SHADERS};
    if (replayer_try(&session->trivial, &building, &session->report) &&
        session->report.shaders_replaced && count_work(session, VARIANT_TRIVIAL_SHADERS))
        session->possible |= CHANGE_TRIVIAL_SHADERS;
    if (!count_work(session, VARIANT_ORIGINAL) || !count_work(session, VARIANT_NO_TEXTURES))
        return false;
    const struct experiment_counts *counts = &session->subjects[0].counts;
    if (counts->vertices >= 0 && counts->vertices < BATCH_VERTICES * counts->draws)
        session->withheld = CHANGE_NO_BATCHES;
    for (enum variant variant = VARIANT_COUNT; variant--;)
        if (is_tried(session, variant))
            play(session, &session->whole, variant);
    return true;
}

static bool play_rounds(struct session *session, uint64_t began_ns)
{
    uint64_t allowed_ns = (uint64_t)(session->request->seconds * 1e9);
    for (size_t round = 0; round < VERDICT_MAX_RUNS; round++) {
        uint64_t spent_ns = trace_monotonic_ns() - began_ns;
        if (round >= FEWEST_ROUNDS &&
            (spent_ns > allowed_ns || (round >= FEWEST_SETTLED_ROUNDS && is_settled(session))))
            break;
        cli_progress_show("experimenting", spent_ns < allowed_ns ? spent_ns : allowed_ns,
                          allowed_ns + 1);
        if (!play_round(session, round))
            return false;
    }
    return true;
}

static bool start_in_folder(struct session *session, const char *folder, int log,
                            struct proof *proof, struct trace_error *error)
{
    const struct experiments_request *request = session->request;
    char path[PATH_MAX + 16], frames[48];
    snprintf(path, sizeof path, "%s/frame.trace", folder);
    snprintf(frames, sizeof frames, "--frames=%" PRIu64, request->frame);
    struct trim_request trimming = {
        .trace = request->trace,
        .output = path,
        .frames = &(struct cli_ranges){&(struct cli_range){request->frame, request->frame}, 1},
        .calls = &(struct cli_ranges){0},
        .driver = request->driver,
        .headless = request->headless};
    struct trim_result trimmed;
    if (!trim_run(&trimming, &trimmed, error))
        return false;
    proof->flawed = trimmed.flawed;
    proof->picture_differs = trimmed.verdict == TRIM_DIFFERS || trimmed.verdict == TRIM_UNSTEADY;
    proof->lacks_picture = trimmed.verdict == TRIM_NO_PICTURES;
    struct replayer_request replaying = {path, request->driver,
                                         (const char *[]){frames, "--loop=1000000", NULL},
                                         request->headless, log};
    return replayer_start(&session->original, &replaying, error) &&
           replayer_start(&session->trivial, &replaying, error);
}

/* The trimmed frame loses its name once the replayers have opened it, so nothing can leave it. */
static bool start(struct session *session, int log, struct proof *proof, struct trace_error *error)
{
    char folder[PATH_MAX];
    process_defer_stop();
    bool started = scratch_create(folder, error);
    if (started) {
        started = start_in_folder(session, folder, log, proof, error);
        scratch_remove(folder);
    }
    process_allow_stop();
    return started;
}

static bool run_session(struct session *session, int log, struct proof *proof,
                        struct trace_error *error)
{
    const struct experiments_request *request = session->request;
    if (!start(session, log, proof, error))
        return false;
    uint64_t began_ns = trace_monotonic_ns();
    plan_subjects(session);
    if (!check_repetition(session, proof) || !warm_up(session) || !play_rounds(session, began_ns))
        return trace_fail(error, "the replay of frame %" PRIu64 " failed", request->frame);
    if (request->driver && !replayer_check_driver(&session->original, request->driver, error))
        return false;
    memcpy(proof->renderer, session->original.report.renderer, sizeof proof->renderer);
    proof->is_other_renderer =
        !request->recorded_renderer || strcmp(request->recorded_renderer, proof->renderer) != 0;
    proof_conclude(proof, session->subjects, session->subject_count, request->recorded);
    return true;
}

bool experiments_run(const struct experiments_request *request, struct proof *proof,
                     struct trace_error *error)
{
    *proof = (struct proof){.frame_number = request->frame};
    struct session *session = calloc(1, sizeof *session);
    if (!session)
        return trace_fail(error, "out of memory");
    session->request = request;
    /* Altered frames raise GL errors, which are of no interest. */
    int log = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool proved = run_session(session, log < 0 ? 0 : log, proof, error);
    cli_progress_clear();
    replayer_finish(&session->original);
    replayer_finish(&session->trivial);
    if (log >= 0)
        close(log);
    free(session);
    return proved;
}
