#include <stdio.h>
#include <unistd.h>

#include "command.h"
#include "input/walk.h"
#include "launch/recording.h"
#include "launch/scratch.h"
#include "live/top_screen.h"
#include "output/top/table.h"
#include "stream/message.h"
#include "summary/measured.h"
#include "trace/location.h"

#define NOT_GIVEN UINT64_MAX
#define ROWS_FOR_PEOPLE 25
#define SHORTEST_INTERVAL 0.01
#define LONGEST_INTERVAL 86400

static struct {
    int key;
    const char *sort;
    uint64_t limit;
    const char *keep;
    uint64_t pid;
    double interval;
    uint64_t refreshes;
} settings = {.limit = NOT_GIVEN, .pid = NOT_GIVEN, .interval = 1};

static const char *const sort_keys[] = {"cpu", "gpu",   "calls",   "draws", "mean", "p99",
                                        "max", "bytes", "compile", "name",  NULL};

static const struct cli_option options[] = {
    {"by", "KEY", "what a row is (default function)", top_key_names, .choice = &settings.key},
    {"sort", "COLUMN", "what to rank by (default CPU plus GPU time)", sort_keys,
     .text = &settings.sort},
    {"limit", "N", "show so many rows; 0 is all (default 25 as text, else all)", .letter = 'n',
     .count = &settings.limit},
    {"keep", "FILE", "with a program: keep its trace in this file", .text = &settings.keep},
    {"pid", "PID", "watch a process that is being traced", .count = &settings.pid},
    {"interval", "SECONDS", "with --pid: the time between refreshes (default 1)",
     .number = &settings.interval},
    {"refreshes", "N", "with --pid: stop after so many", .count = &settings.refreshes},
    {0},
};

static void warn_of_hidden_gpu_time(struct source *source, const struct top_result *result)
{
    if (result->total.gpu_ns < 0) {
        source_warn(source, "GPU time was measured by pass or frame, not by call: see --by pass or "
                            "`tracedump frames`, or record with --gpu isolate");
        return;
    }
    char text[200];
    snprintf(text, sizeof text,
             "%.1f%% of the GPU time was measured by pass or frame, and these rows and their "
             "shares leave that out: see --by pass, or record with --gpu isolate",
             measured_percent(result->hidden_gpu_ns,
                              measured_sum(result->hidden_gpu_ns, result->total.gpu_ns)));
    source_warn(source, text);
}

static int print(const struct invocation *invocation, const struct top_view *view,
                 struct walk *walk, struct top *top)
{
    const struct trace_call *call;
    const struct scope *scope;
    while ((call = walk_next(walk, &scope)))
        top_add(top, call, scope);
    const char *unbalanced = tracker_finish(walk->tracker);
    walk_describe_passes(walk);
    struct top_result *result = top_finish(top, wall_time_ns(&walk->wall));
    if (!result)
        return message_out_of_memory();
    if (view->key == TOP_BY_PASS)
        source_warn(walk->source, unbalanced);
    if (result->hidden_gpu_ns >= 0)
        warn_of_hidden_gpu_time(walk->source, result);
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES] = {{.fps = NAN}};
    struct top_view with_frames = *view;
    with_frames.frames = surfaces;
    source_rewind(walk->source);
    if (!source_summarize_frames(walk->source, surfaces, &(size_t){0}))
        return message_out_of_memory();
    top_table_print(invocation->out, &with_frames, result, &walk->wall, walk_warnings(walk));
    return STATUS_OK;
}

static int report_file(const struct invocation *invocation, const struct top_view *view,
                       const char *path)
{
    enum walk_needs needs = view->key == TOP_BY_PROGRAM ? WALK_NEEDS_PROGRAMS
                            : view->key == TOP_BY_PASS  ? WALK_NEEDS_PASSES
                                                        : WALK_NEEDS_CALLS;
    struct walk walk;
    if (!walk_open(&walk, path, invocation->selection, invocation->out, needs))
        return STATUS_ERROR;
    source_warn_of_times(walk.source);
    walk_expect_calls(&walk);
    if (view->key == TOP_BY_PASS)
        walk_survey_passes(&walk);
    struct top *top = top_create(view->key, walk.reader, walk.tracker);
    int status = top ? print(invocation, view, &walk, top) : message_out_of_memory();
    top_destroy(top);
    return walk_close(&walk, status);
}

static int record_and_report(const struct invocation *invocation, const struct top_view *view,
                             const char *path)
{
    /* What a script is to read must not have the program's own output in it. */
    bool shares_output = view->format != FORMAT_TEXT && !invocation->output_path;
    struct process_request request = {.argv = invocation->program,
                                      .output = shares_output ? STDERR_FILENO : 0};
    struct recording recording;
    if (!recording_run(&recording, &request, path))
        return STATUS_ERROR;
    if (recording.result.status)
        message_note("%s ended with status %d", invocation->program[0], recording.result.status);
    if (recording.count > 1)
        message_note("%zu processes called GL; this is the one that made most calls",
                     recording.count);
    int status = recording.count ? report_file(invocation, view, recording.paths[0]) : STATUS_ERROR;
    recording_free(&recording);
    return status;
}

static int report_program(const struct invocation *invocation, const struct top_view *view)
{
    if (settings.keep)
        return record_and_report(invocation, view, settings.keep);
    char folder[PATH_MAX];
    struct trace_error error;
    if (!scratch_create(folder, &error))
        return message_error("%s", error.message);
    char path[PATH_MAX + 16];
    snprintf(path, sizeof path, "%s/top.trace", folder);
    int status = record_and_report(invocation, view, path);
    scratch_remove(folder);
    return status;
}

static int watch(const struct invocation *invocation, struct top_view view)
{
    if (!settings.pid || settings.pid > INT_MAX)
        return cli_refuse(invocation->page, "--pid: that is no process id");
    if (settings.interval < SHORTEST_INTERVAL || settings.interval > LONGEST_INTERVAL)
        return cli_refuse(invocation->page, "--interval must be from %g to %d seconds",
                          SHORTEST_INTERVAL, LONGEST_INTERVAL);
    return top_screen_run(&(struct top_screen){.pid = (pid_t)settings.pid,
                                               .interval_ns = llround(settings.interval * 1e9),
                                               .refreshes = settings.refreshes,
                                               .fits_rows = settings.limit == NOT_GIVEN,
                                               .view = view,
                                               .selection = invocation->selection,
                                               .out = invocation->out});
}

static int run(const struct invocation *invocation)
{
    bool watches = settings.pid != NOT_GIVEN;
    if (watches + (invocation->program != NULL) + invocation->operand_count != 1)
        return cli_refuse(invocation->page, "give one of: a trace, --pid, or a program after --");
    if (settings.keep && !invocation->program)
        return cli_refuse(invocation->page, "--keep is for a program after --");
    if (settings.keep && invocation->output_path &&
        trace_output_overlaps(invocation->output_path, false, settings.keep))
        return cli_refuse(invocation->page, "-o would write over the trace that --keep names");
    size_t usual_limit = invocation->format == FORMAT_TEXT ? ROWS_FOR_PEOPLE : 0;
    struct top_view view = {.key = (enum top_key)settings.key,
                            .format = invocation->format,
                            .live = watches,
                            .sort = settings.sort ? table_find_column(top_columns, settings.sort)
                                                  : NULL,
                            .limit = settings.limit == NOT_GIVEN ? usual_limit : settings.limit};
    if (watches)
        return watch(invocation, view);
    return invocation->program ? report_program(invocation, &view)
                               : report_file(invocation, &view, invocation->operands[0]);
}

const struct command command_top = {
    .name = "top",
    .summary = "rank functions, programs, passes, call sites, threads or classes by time",
    .usage = "[OPTION]... FILE\n"
             "[OPTION]... -- PROGRAM [ARGUMENT]...\n"
             "[OPTION]... --pid PID",
    .description =
        "Each row has its calls; their total, mean, 99th-percentile and longest CPU time; their "
        "GPU time; each time's share of the total and of wall time; and the bytes uploaded and "
        "read back.\n"
        "Programs are named by their label, else by a hash of their source, which \"tracedump "
        "source\" prints; they are charged with their draws, uniforms, compiling and linking. "
        "Passes are debug groups, or in a program with none, runs of work on one framebuffer; a "
        "pass's row leaves out the passes within it.\n"
        "With a program, it records that program and then reports. With --pid, it shows the last "
        "moments of a running process, again and again, until that ends.",
    .examples = "tracedump top game.trace\n"
                "tracedump top --by program --sort gpu --frames 100-200 game.trace\n"
                "tracedump top --by pass --gpu isolate -- glmark2 -b desktop:duration=2\n"
                "tracedump top --pid 4242",
    .options = options,
    .borrowed_options = recording_options,
    .formats = FORMATS_OF_A_TABLE,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS | COMMAND_RUNS_PROGRAM,
    .max_operands = 1,
    .run = run,
};
