#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command.h"
#include "input/source.h"
#include "launch/recording.h"
#include "launch/saves.h"
#include "numbers/number.h"
#include "stream/message.h"
#include "summary/frame_stats.h"
#include "summary/overhead.h"
#include "summary/warnings.h"

/* A trace that cannot be written should not be found out after the run. */
static int check_destination(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return message_error("cannot record to %s: it is not a regular file", path);
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    const char *folder = dirname(copy);
    if (!strchr(folder, '%') && access(folder, W_OK | X_OK) != 0)
        return message_error("cannot record to %s: %s: %s", path, folder, strerror(errno));
    return STATUS_OK;
}

static int check_frames(const struct invocation *invocation)
{
    const char *text = *recording_frames_option->text;
    struct cli_ranges frames = {0};
    struct trace_error error;
    bool parsed = !text || strcmp(text, "all") == 0 ||
                  (strchr(text, ',') ? trace_fail(&error, "a recording takes one range, not a list")
                                     : cli_ranges_parse(&frames, text, &error));
    cli_ranges_free(&frames);
    return parsed ? STATUS_OK : cli_refuse(invocation->page, "--frames: %s", error.message);
}

static void summarize_frames(struct source *source)
{
    struct frame_summary surfaces[FRAME_STATS_MAX_SURFACES];
    size_t count = 0;
    if (source_summarize_frames(source, surfaces, &count) && count && surfaces->total_ns > 0)
        message_note(
            "  %.1f fps%s; median frame %s, 99th percentile %s, slowest %s", surfaces->fps,
            count > 1 ? " on the busiest surface" : "", number_as_duration(surfaces->p50_ns).text,
            number_as_duration(surfaces->p99_ns).text, number_as_duration(surfaces->max_ns).text);
}

static void summarize_overhead(const struct trace_reader *reader)
{
    const struct trace_summary *summary = trace_reader_summary(reader);
    struct overhead overhead;
    if (!overhead_explain(reader, &overhead))
        return;
    message_note("  the tracer took %s of that%s, of which %s went on %s",
                 number_as_duration(summary->tracer_ns).text,
                 summary->threads > 1 ? " on all threads together" : "",
                 number_as_duration(overhead.cause_ns).text, overhead.cause);
    message_note("  %s", overhead.remedy);
}

static void summarize(const char *path)
{
    struct source *source = source_open(path, NULL, NULL);
    if (!source)
        return;
    const struct trace_summary *summary = trace_reader_summary(source_reader(source));
    message_note("%s: %s calls and %s frames in %s, %s", path,
                 number_as_count((int64_t)summary->calls).text,
                 number_as_count((int64_t)summary->frames).text,
                 number_as_duration(summary->duration_ns).text,
                 number_as_bytes((int64_t)(summary->trace_bytes + summary->time_bytes)).text);
    summarize_frames(source);
    summarize_overhead(source_reader(source));
    source_warn_of_times(source);
    source_close(source);
}

static int run(const struct invocation *invocation)
{
    if (!invocation->program)
        return cli_refuse(invocation->page, "name a program to run");
    const char *path = invocation->output_path;
    if (check_frames(invocation) != STATUS_OK || (path && check_destination(path) != STATUS_OK))
        return STATUS_ERROR;

    struct timespec began;
    clock_gettime(CLOCK_REALTIME_COARSE, &began);
    struct recording recording;
    if (!recording_run(&recording, &(struct process_request){.argv = invocation->program}, path))
        return recording.result.status;
    if (recording.result.signal)
        message_note("%s was ended by signal %d (%s)", invocation->program[0],
                     recording.result.signal, strsignal(recording.result.signal));
    for (size_t i = 0; i < recording.count; i++) {
        summarize(recording.paths[i]);
        saves_list(recording.paths[i], began);
    }
    if (recording.count > 1)
        message_note("%zu processes used GL; the one that showed most frames is in %s",
                     recording.count, recording.paths[0]);
    if (!recording.count && path && access(path, F_OK) == 0)
        message_warning("%s is left from an earlier run", path);
    recording_free(&recording);
    return recording.result.status;
}

const struct command command_record = {
    .name = "record",
    .summary = "run a program and record its GL calls and their times",
    .usage = "[-o FILE] [OPTION]... -- PROGRAM [ARGUMENT]...",
    .description =
        "Runs the program with glxtrace.so added to LD_PRELOAD, finishes the files if the program "
        "dies, and prints a summary on stderr. The exit status is the program's: 128 plus the "
        "number of a signal that ended it, or 127 if it was not found.\n"
        "In FILE, %p stands for the process id and %n for the program's name. The default is "
        "PROGRAM.trace. The times go to FILE.time.",
    .examples = "tracedump record -o gears.trace -- timeout 5 glxgears\n"
                "# Frame times alone, light enough for hours:\n"
                "tracedump record --mode frames --gpu frame -- ./game",
    .options = recording_frames_option,
    .borrowed_options = recording_options,
    .traits = COMMAND_PRINTS | COMMAND_OPENS_OUTPUT | COMMAND_RUNS_PROGRAM,
    .run = run,
};
