#include "play/player.h"

#include "check/pictures.h"
#include "check/verify.h"
#include "cli/progress.h"
#include "experiment/experiment.h"
#include "hooks/egl.h"
#include "hooks/foreign.h"
#include "hooks/waits.h"
#include "play/execute.h"
#include "play/interrupt.h"
#include "play/translate.h"
#include "play/workers.h"
#include "profile/profile.h"
#include "state/attributes.h"
#include "state/driver_settings.h"
#include "state/handles.h"
#include "state/last_uses.h"

/* One run through a stretch of the trace. */
struct pass {
    struct replay *replay;
    uint64_t number;
    uint64_t frames_in_all; /* of all passes, if --frames chooses some; otherwise 0 */
    bool from_start;        /* so its results can be compared with the recorded ones */
    uint64_t repeats_from;  /* the frame at which the next pass starts, if not at 0; otherwise 0 */
    struct replay_feed *feed;
    struct replay_batch batch;
    uint64_t hand_over_begun;
    uint64_t setup_ticks, setup_ns, own_ticks; /* as they were when a snapshot's events began */
};

struct replay *replay_create(const struct replay_settings *settings, struct trace_reader *reader)
{
    struct replay *replay = malloc(sizeof *replay);
    if (!replay)
        return NULL;
    trace_clock_start();
    size_t count;
    *replay =
        (struct replay){.settings = settings,
                        .reader = reader,
                        .signatures = trace_schema_signatures(trace_reader_schema(reader), &count),
                        .active_needs = REPLAY_FIRST_NEEDS,
                        .workers = replay_workers_create(),
                        .threads = HANDLE_MAP,
                        .contexts = HANDLE_MAP,
                        .surfaces = HANDLE_MAP,
                        .images = HANDLE_MAP,
                        .problems = {.told = MAP_OF(char, 1U << 24)}};
    if (replay->workers)
        return replay;
    free(replay);
    return NULL;
}

void replay_destroy(struct replay *replay)
{
    replay_workers_destroy(replay->workers);
    for (size_t platform = 0; platform < WINSYS_PLATFORM_COUNT; platform++)
        if (replay->winsys[platform])
            winsys_close(replay->winsys[platform]);
    for (uint32_t i = 0; i < replay->threads.count; i++)
        free(handle_at(&replay->threads, i));
    for (size_t i = 0; i < TRACE_MAX_PARAMS; i++)
        free(replay->outputs[i].bytes);
    struct map *maps[] = {&replay->threads, &replay->contexts, &replay->surfaces, &replay->images,
                          &replay->problems.told};
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++)
        map_free(maps[i]);
    replay_experiment_free(replay->experiment);
    replay_last_uses_free(replay->last_uses);
    replay_attributes_free(replay->attributes);
    free(replay);
}

static void begin_frame(const struct pass *pass, uint64_t frame)
{
    struct replay *replay = pass->replay;
    const struct replay_settings *settings = replay->settings;
    bool chosen = cli_ranges_contain(&settings->frames, frame);
    bool was_profiling = replay->profiling;
    replay->frame = frame;
    replay->verifying = chosen && settings->verify && pass->from_start && !settings->reference;
    replay->comparing = chosen && settings->reference && pass->from_start;
    replay->profiling = chosen && replay->profile && pass->number == settings->loops - 1;
    replay->snapshot_wanted = chosen && settings->snapshots && pass->number == 0;
    replay->thumbnail_wanted = chosen && pass->number == 0 && replay_thumbnail_is_due(replay);
    replay->active_needs &= ~NEEDS_SPARING;
    if (pass->repeats_from && frame >= pass->repeats_from)
        replay->active_needs |= NEEDS_SPARING;
    if (replay->profiling && !was_profiling)
        replay_profile_resume(replay);
}

static void show_progress(const struct pass *pass, const struct replay_call *call)
{
    const struct replay_settings *settings = pass->replay->settings;
    uint64_t calls = trace_reader_summary(pass->replay->reader)->call_end;
    if (settings->quiet)
        return;
    if (pass->frames_in_all)
        cli_progress_show("replaying", pass->replay->frames_run, pass->frames_in_all);
    else
        cli_progress_show("replaying", pass->number * calls + call->no, settings->loops * calls);
}

static void begin_setup(struct pass *pass)
{
    pass->setup_ticks = trace_ticks();
    pass->setup_ns = trace_monotonic_ns();
    pass->own_ticks = pass->replay->own_ticks;
}

/* A snapshot is no work of the program's, so it is left out of every time. */
static void end_setup(struct pass *pass)
{
    struct replay *replay = pass->replay;
    replay_finish(replay);
    uint64_t ns = trace_monotonic_ns() - pass->setup_ns;
    if (replay->profile)
        replay_profile_leave_out(replay->profile, trace_ticks() - pass->setup_ticks);
    replay->own_ticks = pass->own_ticks;
    replay->wall_ns -= ns;
    replay->turn.began_ns += replay->turn.began_ns ? ns : 0;
}

static bool take_batch(struct pass *pass)
{
    struct replay *replay = pass->replay;
    uint64_t begun = replay_own_begin(replay);
    replay->call = NULL;
    bool was_setup = pass->batch.is_setup;
    bool more = replay_feed_take(pass->feed, &pass->batch);
    if (more)
        show_progress(pass, pass->batch.next);
    replay_own_end(replay, begun);
    if (was_setup && (!more || !pass->batch.is_setup || pass->batch.resumes))
        end_setup(pass);
    if (more && pass->batch.resumes) {
        replay->profiling = false;
        begin_frame(pass, pass->batch.frame);
    }
    if (more && pass->batch.is_setup && (!was_setup || pass->batch.resumes))
        begin_setup(pass);
    return more;
}

static struct replay_thread *thread_of_next_call(struct pass *pass)
{
    struct replay *replay = pass->replay;
    if (replay->problems.calls[PROBLEM_FATAL] || replay->turn.dismissed || replay_interruption ||
        replay->stopped || (pass->batch.next == pass->batch.end && !take_batch(pass)))
        return NULL;
    struct replay_thread *thread = replay_thread_obtain(replay, pass->batch.next->thread);
    if (thread && replay_workers_assign(replay->workers, thread))
        return thread;
    replay_problem(replay, PROBLEM_FATAL, "cannot start one more thread");
    return NULL;
}

static void play_calls(void *data)
{
    struct pass *pass = data;
    struct replay *replay = pass->replay;
    if (pass->hand_over_begun)
        replay_own_end(replay, pass->hand_over_begun);
    struct replay_thread *thread;
    while ((thread = thread_of_next_call(pass))) {
        if (!replay_workers_is_running(replay->workers, thread->worker)) {
            pass->hand_over_begun = replay_own_begin(replay);
            replay_workers_hand_over(replay->workers, thread->worker, play_calls, pass);
            return;
        }
        replay_thread_enter(replay, thread);
        replay->calls_run += replay_execute(replay, &pass->batch);
        if (replay->call->flags & CALL_SWAP) {
            replay->frames_run++;
            show_progress(pass, replay->call);
            replay_turns_count_frame(replay);
            begin_frame(pass, replay->frame + 1);
        }
    }
    replay->call = NULL;
    replay_workers_finish(replay->workers);
}

static void play_pass(struct pass *pass, uint64_t first_frame, uint64_t last_frame)
{
    struct replay *replay = pass->replay;
    uint64_t start_ns = trace_monotonic_ns();
    begin_frame(pass, first_frame);
    if (!(pass->feed =
              replay_feed_start(replay->reader, first_frame, last_frame, pass->from_start))) {
        replay_out_of_memory(replay);
        return;
    }
    if (replay->experiment && !pass->from_start)
        replay_feed_fill(pass->feed);
    replay_workers_run(replay->workers, play_calls, pass);
    replay->wall_ns += trace_monotonic_ns() - start_ns;
    if (!replay_feed_stop(pass->feed))
        replay_out_of_memory(replay);
}

/* llvmpipe frees a context's running queries while its threads may still count into them. */
static void release_thread(void *data)
{
    struct replay *replay = data;
    if (replay->context && !replay->context->client.in_primitive)
        replay_finish(replay);
    replay_thread_release(replay);
}

/* Leaves nothing of what the calls made, so that the trace can start again. */
static void tear_down(struct replay *replay)
{
    for (uint32_t i = 0; i < replay->threads.count; i++) {
        struct replay_thread *thread = replay->thread = handle_at(&replay->threads, i);
        replay->context = thread->bound ? thread->context : NULL;
        if (thread->context)
            replay_workers_call(replay->workers, thread->worker, release_thread, replay);
        thread->egl_desktop = thread->shows_front = false;
        map_free(&thread->null_texts);
    }
    replay_egl_forget_all(replay);
    replay_foreign_forget_all(replay);
    while (replay->contexts.count)
        replay_context_destroy(replay, map_key(&replay->contexts, 0));
    while (replay->surfaces.count)
        replay_surface_destroy(replay, map_key(&replay->surfaces, 0));
    replay->contexts_made = 0;
    replay_last_uses_rewind(replay->last_uses);
}

/* Where a round after the first starts. Several snapshots must each be played again. */
static uint64_t first_repeated_frame(const struct replay *replay)
{
    const struct cli_ranges *frames = &replay->settings->frames;
    uint64_t first = frames->count ? frames->items[0].first : 0;
    uint64_t own_first = trace_reader_summary(replay->reader)->first_frame;
    size_t count, snapshots = 0;
    const struct trace_note *notes = trace_reader_notes(replay->reader, &count);
    for (size_t i = 0; i < count; i++)
        snapshots += !strcmp(notes[i].key, TRACE_NOTE_SNAPSHOT);
    return snapshots > 1 ? 0 : first > own_first ? first : own_first;
}

void replay_play(struct replay *replay)
{
    const struct replay_settings *settings = replay->settings;
    uint64_t first = first_repeated_frame(replay);
    uint64_t last = cli_ranges_last(&settings->frames);
    const struct trace_summary *summary = trace_reader_summary(replay->reader);
    uint64_t frames = summary->frame_end;
    /* The calls after the last swap would destroy what the repeated frames need. */
    if (first && first < frames && settings->loops > 1 && last >= frames)
        last = frames - 1;
    uint64_t frames_in_all =
        last < frames && first >= summary->first_frame
            ? first - summary->first_frame + settings->loops * (last + 1 - first)
            : 0;

    replay_driver_settings_adopt(replay);
    replay_turns_begin(replay);
    for (uint64_t number = 0; number < settings->loops && !replay->turn.dismissed; number++) {
        struct pass pass = {.replay = replay,
                            .number = number,
                            .frames_in_all = frames_in_all,
                            .from_start = !number || !first,
                            .repeats_from = number + 1 < settings->loops ? first : 0};
        if (pass.from_start) {
            tear_down(replay);
            replay->chosen_config = WINSYS_DEFAULT_CONFIG;
        }
        play_pass(&pass, pass.from_start ? 0 : first, last);
        if (replay->problems.calls[PROBLEM_FATAL] || replay_interruption ||
            trace_reader_damage(replay->reader))
            break;
    }
    replay_verify_settle(replay);
    replay_turns_end(replay);
    tear_down(replay);
    cli_progress_clear();
}
