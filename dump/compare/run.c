#include "compare/run.h"

#include <math.h>
#include <stdlib.h>

#include "cli/status.h"
#include "schema/effects.h"
#include "stream/message.h"
#include "summary/distribution.h"
#include "summary/driver_library.h"
#include "summary/wall_time.h"
#include "trace/facts.h"

#define WARMUP_DIVISOR 10
#define EXACT_FRAMES 100000
#define MOST_PARTS 4096

static const char *const fact_keys[RUN_FACT_COUNT] = {
    [RUN_VENDOR] = TRACE_NOTE_VENDOR,
    [RUN_RENDERER] = TRACE_NOTE_RENDERER,
    [RUN_VERSION] = TRACE_NOTE_VERSION,
    [RUN_PROGRAM] = TRACE_NOTE_PROGRAM,
    [RUN_COMMAND_LINE] = TRACE_NOTE_COMMAND_LINE,
    [RUN_ORIGIN] = TRACE_NOTE_ORIGIN,
    [RUN_SOURCE] = TRACE_NOTE_SOURCE,
    [RUN_MODE] = TRACE_NOTE_MODE,
    [RUN_GPU_MODE] = TRACE_NOTE_GPU_MODE,
    [RUN_CPU] = TRACE_NOTE_CPU,
    [RUN_ROUND] = TRACE_NOTE_ROUND,
    [RUN_TURN] = TRACE_NOTE_TURN,
    [RUN_PICTURES] = TRACE_NOTE_PICTURES,
    [RUN_SNAPSHOTS] = TRACE_NOTE_SNAPSHOTS,
    [RUN_UNFAITHFUL] = TRACE_NOTE_UNFAITHFUL,
};

struct source *run_reopen(const struct run *run, const struct selection *selection)
{
    struct source *source = source_open(run->path, selection, NULL);
    if (source)
        source_mute_warnings(source);
    return source;
}

static void read_repeated_notes(struct run *run, const struct trace_reader *reader,
                                const char *const facts[RUN_FACT_COUNT], struct trace_error *wrong)
{
    size_t count;
    const struct trace_note *notes = trace_reader_notes(reader, &count);
    for (const struct trace_note *note = notes; note < notes + count; note++) {
        run->thumbnails += strcmp(note->key, TRACE_NOTE_THUMBNAIL) == 0;
        if (strcmp(note->key, TRACE_NOTE_ENVIRONMENT) == 0)
            driver_obeys(note->value, facts[RUN_RENDERER], facts[RUN_LIBRARY], wrong);
    }
}

static bool read_facts(struct run *run, struct trace_reader *reader)
{
    memcpy(run->uuid, trace_reader_summary(reader)->uuid, sizeof run->uuid);
    struct driver_library library = driver_library_of(reader);
    struct trace_error wrong = {""};
    const char *facts[RUN_FACT_COUNT] = {[RUN_LIBRARY] = library.path,
                                         [RUN_BUILD_ID] = library.build_id,
                                         [RUN_WRONG_DRIVER] = wrong.message};
    for (int fact = 0; fact < RUN_FACT_COUNT; fact++) {
        const char *value =
            fact_keys[fact] ? trace_reader_note(reader, fact_keys[fact]) : facts[fact];
        facts[fact] = value ? value : "";
    }
    read_repeated_notes(run, reader, facts, &wrong);
    for (int fact = 0; fact < RUN_FACT_COUNT; fact++) {
        run->facts[fact] = strdup(facts[fact]);
        if (!run->facts[fact])
            return false;
    }
    run->swaps_only = strcmp(run->facts[RUN_MODE], "frames") == 0;
    return warnings_gather(&run->warnings, reader, WARNING_FILES | WARNING_TIMES);
}

static uint64_t automatic_warmup(struct source *source, const struct selection *selection)
{
    if (selection->frames.count || selection->calls.count || selection->from_ns)
        return 0;
    uint64_t frames = 0;
    while (source_next_frame(source))
        frames++;
    source_rewind(source);
    /* A frame that was cut out of a run has none of the run's start in it. */
    if (frames == 1 && trace_reader_summary(source_reader(source))->first_frame)
        return 0;
    return frames < WARMUP_DIVISOR ? 1 : frames / WARMUP_DIVISOR;
}

static double measured(int64_t value)
{
    return value < 0 ? NAN : (double)value;
}

/* The part of the frame that no frame before it covers: those of two windows overlap. */
static double fresh_time(const struct trace_frame *frame, double *covered_until)
{
    double start = fmax((double)frame->start_ns, *covered_until);
    *covered_until = fmax((double)frame->start_ns + (double)frame->frame_ns, *covered_until);
    return *covered_until - start;
}

static void add_frame(struct run *run, const struct trace_frame *frame)
{
    if (run->frames++ == 0)
        run->first_call = frame->first_call;
    run->last_call = frame->last_call;
    run->time_ns += (double)frame->frame_ns;
    run->app_ns += measured(frame->app_ns);
    run->swap_ns += measured(frame->swap_ns);
    run->tracer_ns += measured(frame->tracer_ns);
    run->calls += measured(frame->calls);
    run->draws += measured(frame->draws);
}

/* How a run's frames are being divided into parts. */
struct division {
    uint64_t frames_a_turn;
    uint64_t turns_a_part;
    uint64_t turns; /* begun so far */
    uint64_t latest_turn;
};

static void add_to_part(struct run *run, struct division *division, uint64_t frame, double ns)
{
    uint64_t turn = frame / division->frames_a_turn;
    division->turns += !division->turns || turn != division->latest_turn;
    division->latest_turn = turn;
    if ((division->turns - 1) / division->turns_a_part == MOST_PARTS) {
        for (size_t i = 0; i < MOST_PARTS; i++)
            run->part_ns[i] =
                i < MOST_PARTS / 2 ? run->part_ns[2 * i] + run->part_ns[2 * i + 1] : 0;
        division->turns_a_part *= 2;
    }
    run->part_count = (division->turns - 1) / division->turns_a_part + 1;
    run->part_ns[run->part_count - 1] += (float)ns;
}

static bool read_frames(struct run *run, struct source *source, uint64_t warmup_frames)
{
    struct distribution times = {.exact_limit = EXACT_FRAMES};
    uint64_t frames_a_turn = strtoull(run->facts[RUN_TURN], NULL, 10);
    struct division division = {.frames_a_turn = frames_a_turn ? frames_a_turn : 1,
                                .turns_a_part = 1};
    uint64_t first_frame = trace_reader_summary(source_reader(source))->first_frame;
    double covered_until = 0;
    double wall_ns = 0;
    bool fits = (run->part_ns = calloc(MOST_PARTS, sizeof *run->part_ns)) != NULL;
    for (const struct trace_frame *frame; fits && (frame = source_next_frame(source));) {
        if (frame->frame_ns < 0)
            continue;
        if (run->warmup_frames < warmup_frames) {
            run->warmup_frames++;
            run->warmup_ns += fresh_time(frame, &covered_until);
            continue;
        }
        double fresh_ns = fresh_time(frame, &covered_until);
        wall_ns += fresh_ns;
        add_to_part(run, &division, frame->number - first_frame, fresh_ns);
        add_frame(run, frame);
        fits = distribution_add(&times, frame->frame_ns);
    }
    run->quick_ns = measured(distribution_percentile(&times, 25));
    run->p99_ns = measured(distribution_percentile(&times, 99));
    distribution_free(&times);
    if (wall_ns <= 0) {
        run->frames = 0;
        return fits;
    }

    double frames = (double)run->frames;
    run->time_ns /= frames;
    run->app_ns /= frames;
    run->swap_ns /= frames;
    run->tracer_ns /= frames;
    run->periods = wall_ns / run->time_ns;
    run->calls /= run->periods;
    run->draws /= run->periods;
    return fits;
}

static bool read_run(struct run *run, struct source *source, const struct selection *window,
                     uint64_t warmup_frames)
{
    struct trace_reader *reader = source_reader(source);
    if (!trace_reader_summary(reader)->has_times) {
        message_error("%s has no times to compare: %s.time is missing or another run's. "
                      "tracedump bench replays a trace and times it",
                      run->path, run->path);
        return false;
    }
    if (warmup_frames == RUN_WARMUP_AUTOMATIC)
        warmup_frames = automatic_warmup(source, window);
    if (!read_facts(run, reader) || !read_frames(run, source, warmup_frames)) {
        message_out_of_memory();
        return false;
    }
    return true;
}

bool run_load(struct run *run, const char *path, const struct selection *selection,
              uint64_t warmup_frames)
{
    *run = (struct run){.path = path};
    struct selection window = selection_window(selection);
    struct source *source = run_reopen(run, &window);
    if (!source)
        return false;
    bool read = read_run(run, source, &window, warmup_frames);
    if (source_close(source) != STATUS_OK || !read)
        return false;
    if (!run->frames && run->warmup_frames && warmup_frames != RUN_WARMUP_AUTOMATIC) {
        message_error("%s has no frame left after --warmup", path);
        return false;
    }
    return true;
}

bool run_time_as_a_whole(struct run *run, const struct selection *selection)
{
    struct selection window = selection_window(selection);
    struct source *source = run_reopen(run, &window);
    if (!source)
        return false;
    run->frames = run->warmup_frames = run->part_count = 0;
    run->warmup_ns = run->quick_ns = run->p99_ns = run->swap_ns = NAN;
    run->calls = run->draws = run->tracer_ns = 0;
    run->periods = 1;

    struct wall_time wall = {0};
    double calls_ns = 0;
    for (const struct trace_call *call; (call = source_next_call(source));) {
        if (run->calls == 0) {
            if (is_of_window_system(call->signature))
                continue;
            run->first_call = call->no;
        } else {
            run->tracer_ns += fmax(0, (double)call->tracer_ns);
        }
        run->last_call = call->no;
        run->calls++;
        run->draws += (call->flags & TRACE_RECORD_DRAW) != 0;
        calls_ns += fmax(0, (double)call->cpu_ns);
        wall_time_add(&wall, call);
    }
    run->time_ns = (double)wall_time_ns(&wall);
    bool one_thread = trace_reader_summary(source_reader(source))->threads == 1;
    run->app_ns = one_thread ? fmax(0, run->time_ns - calls_ns - run->tracer_ns) : NAN;
    if (source_close(source) != STATUS_OK)
        return false;
    if (run->time_ns <= 0)
        message_error("%s has nothing to compare: no frame and no timed GL call%s", run->path,
                      selection_is_everything(&window) ? "" : " is selected");
    return run->time_ns > 0;
}

void run_free(struct run *run)
{
    for (int fact = 0; fact < RUN_FACT_COUNT; fact++)
        free(run->facts[fact]);
    warnings_free(&run->warnings);
    free(run->part_ns);
}

bool run_has_queries(const struct run *run)
{
    return strcmp(run->facts[RUN_GPU_MODE], "off") != 0;
}

bool runs_agree(const struct run *a, const struct run *b, enum run_fact fact)
{
    return strcmp(a->facts[fact], b->facts[fact]) == 0;
}

bool runs_share_driver(const struct run *a, const struct run *b)
{
    return runs_agree(a, b, RUN_VENDOR) && runs_agree(a, b, RUN_RENDERER) &&
           runs_agree(a, b, RUN_VERSION) && runs_agree(a, b, RUN_BUILD_ID);
}
