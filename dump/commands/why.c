#include <stdio.h>
#include <stdlib.h>

#include "bench/experiments.h"
#include "command.h"
#include "input/walk.h"
#include "output/why/why.h"
#include "stream/message.h"
#include "summary/overview.h"

static struct cli_list driver_texts;
static bool headless, no_replay;
static double seconds = 20;

static const struct cli_option options[] = {
    DRIVER_OPTION(driver_texts, "the experiments run on it"),
    {"headless", NULL, "replay offscreen through EGL, as is done without DISPLAY",
     .flag = &headless},
    {"no-replay", NULL, "say only what the recording shows", .flag = &no_replay},
    {"max-time", "SECONDS", "add no more rounds of experiments after this time (default 20)",
     .number = &seconds},
    {0},
};

struct inquiry {
    struct selection window;
    struct source *frames;
    struct walk walk;
    struct survey *survey;
    struct limits *limits;
    const struct limits_result *recorded;
    bool has_frame;
    uint64_t frame;
    struct frame_parts parts;
    struct proof proof;
};

/* A trace without times has no frame rows; its middle frame stands for the typical one. */
static bool choose_frame(struct inquiry *inquiry)
{
    struct typical typical;
    if (!typical_find(&typical, inquiry->frames))
        return false;
    const struct trace_summary *summary = trace_reader_summary(inquiry->walk.reader);
    uint64_t middle = (summary->first_frame + summary->frame_end) / 2;
    const struct cli_ranges *ranges = &inquiry->window.frames;
    if (!cli_ranges_contain(ranges, middle))
        middle = ranges->items[0].first;
    inquiry->frame = typical.exists ? typical.frame : middle;
    inquiry->has_frame = typical.exists || (!summary->has_times && middle < summary->frame_end);
    return true;
}

static bool can_replay(const struct inquiry *inquiry, struct trace_error *error)
{
    const char *obstacle = overview_replay_obstacle(inquiry->walk.reader);
    if (no_replay)
        return trace_fail(error, "no experiments were asked for");
    if (obstacle)
        return trace_fail(error, "the trace cannot be replayed: %s", obstacle);
    return (inquiry->has_frame && inquiry->frame) ||
           trace_fail(error, "there is no frame to repeat, after the first");
}

/* Experiments are on one frame, so their passes are described as they are in that one. */
static void read_calls(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    bool replays = can_replay(inquiry, &(struct trace_error){0}), selected;
    for (const struct trace_call *call; (call = source_next_record(walk->source, &selected));) {
        const struct scope *scope = walk_follow(walk, call, selected);
        bool is_chosen = selected && call->frame == inquiry->frame;
        survey_follow(inquiry->survey, walk->reader, call, scope, replays ? is_chosen : selected);
        if (selected)
            limits_add(inquiry->limits, call, scope);
        if (is_chosen)
            frame_parts_add(&inquiry->parts, call, scope);
    }
}

static bool read_trace(struct inquiry *inquiry)
{
    if (!choose_frame(inquiry) || !(inquiry->survey = survey_create()) ||
        !(inquiry->limits = limits_create(inquiry->frames, inquiry->walk.tracker)))
        return false;
    read_calls(inquiry);
    source_warn(inquiry->walk.source, tracker_finish(inquiry->walk.tracker));
    survey_describe(inquiry->survey, inquiry->walk.tracker);
    passes_fold(tracker_passes(inquiry->walk.tracker));
    inquiry->recorded = limits_finish(inquiry->limits);
    return true;
}

static bool prove(struct inquiry *inquiry, const struct driver *driver, struct trace_error *error)
{
    struct experiments_request request = {
        .trace = source_path(inquiry->frames),
        .frame = inquiry->frame,
        .parts = &inquiry->parts,
        .passes = tracker_passes(inquiry->walk.tracker),
        .recorded = inquiry->recorded,
        .recorded_renderer = trace_reader_note(inquiry->walk.reader, TRACE_NOTE_RENDERER),
        .driver = driver,
        .headless = headless,
        .seconds = seconds};
    return can_replay(inquiry, error) && experiments_run(&request, &inquiry->proof, error);
}

static int answer(const struct invocation *invocation, struct inquiry *inquiry,
                  const struct driver *driver)
{
    if (!read_trace(inquiry))
        return message_out_of_memory();
    if (!inquiry->has_frame && !selection_is_everything(&inquiry->window))
        return message_error("no frame of %s is selected", invocation->operands[0]);
    struct trace_error error;
    struct why why = {.recorded = inquiry->recorded,
                      .passes = tracker_passes(inquiry->walk.tracker)};
    if (prove(inquiry, driver, &error))
        why.proof = &inquiry->proof;
    else
        why.not_proven = error.message;
    if (why.proof && why.proof->flawed)
        message_warning("the trace does not replay cleanly here, so the experiments may lack work");
    if (why.proof && why.proof->picture_differs)
        message_warning("the frame gives another picture when it is repeated by itself, so the "
                        "experiments may have done other work");
    if (why.proof && why.proof->is_other_renderer && why.recorded->frames)
        message_warning("the verdict is for the replay's renderer, which is not the recording's");
    if (invocation->format == FORMAT_JSON)
        why_json(&(struct json){.out = invocation->out, .line_depth = 2}, NULL, &why);
    else
        why_print_text(invocation->out, &why);
    return STATUS_OK;
}

static int inquire(const struct invocation *invocation, const struct driver *driver)
{
    const char *path = invocation->operands[0];
    struct inquiry inquiry = {.window = selection_window(invocation->selection)};
    if (!walk_open(&inquiry.walk, path, &inquiry.window, invocation->out, WALK_NEEDS_PASSES))
        return STATUS_ERROR;
    inquiry.frames = source_open(path, invocation->selection, NULL);
    int status = inquiry.frames ? answer(invocation, &inquiry, driver) : STATUS_ERROR;
    limits_destroy(inquiry.limits);
    survey_destroy(inquiry.survey);
    if (inquiry.frames)
        source_discard(inquiry.frames);
    return walk_close(&inquiry.walk, status);
}

static int run(const struct invocation *invocation)
{
    if (driver_texts.count > 1)
        return cli_refuse(invocation->page, "give at most one --driver");
    const char *display = getenv("DISPLAY");
    headless |= !display || !*display;
    struct driver driver = {0};
    int status = drivers_parse(&driver, &driver_texts, invocation->page);
    if (status == STATUS_OK)
        status = inquire(invocation, driver_texts.count ? &driver : NULL);
    driver_free(&driver);
    return status;
}

const struct command command_why = {
    .name = "why",
    .summary = "say what limits the frame and each costly pass",
    .usage = "FILE [OPTION]...",
    .description =
        "The limit is one of vertex, fragment, texture, calls, upload, sync, program and vsync, or "
        "unclear if the evidence is mixed.\n"
        "A typical frame of those selected is replayed by turns with altered copies of itself, to "
        "measure what each change would save. A trace that cannot be replayed gets what its "
        "recording shows, marked as not proven.",
    .examples = "tracedump why game.trace\n"
                "tracedump why game.trace --frames 400-500 --format json",
    .options = options,
    .formats = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON),
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
