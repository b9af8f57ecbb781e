#include "bench/rounds.h"
#include "command.h"
#include "output/comparison/comparison.h"
#include "stream/message.h"
#include "summary/overview.h"

static const char *const gpu_modes[] = {"pass", "frame", "off", "draw", "isolate", NULL};
static const char *const modes[] = {"calls", "frames", "full", NULL};

static struct {
    struct cli_list drivers;
    uint64_t runs;
    const char *folder;
    struct workload workload;
} given = {.runs = VERDICT_DEFAULT_RUNS, .workload = {.gpu_mode = "pass", .mode = "calls"}};

static const struct cli_option options[] = {
    {"driver", "NAME:VARIABLES",
     "a name and the variables that choose a driver; give two or more, the base first",
     .list = &given.drivers},
    {"runs", "N", "timed runs under each driver, after one to warm up (default 10)",
     .count = &given.runs},
    {"keep", "DIR", "keep the runs in DIR/NAME/ (default: a new folder, bench-WORKLOAD-1)",
     .text = &given.folder},
    {"gpu", .help = "what up to three further runs time on the GPU, to explain the verdict",
     .choices = gpu_modes, .text = &given.workload.gpu_mode},
    {"mode", .help = "what to record of a program", .choices = modes, .text = &given.workload.mode},
    {"headless", .help = "replay without an X server", .flag = &given.workload.headless},
    {0},
};

static int check_usage(const struct invocation *invocation)
{
    if (invocation->program && invocation->operand_count)
        return cli_refuse(invocation->page, "give a trace or a program, not both");
    if (invocation->program && given.workload.headless)
        return cli_refuse(invocation->page, "--headless is for replaying a trace");
    if (given.drivers.count < 2 || given.drivers.count > ROUNDS_MAX_DRIVERS)
        return cli_refuse(invocation->page,
                          "give --driver 2 to %d times, as in --driver 'llvmpipe:' --driver "
                          "'softpipe:GALLIUM_DRIVER=softpipe'",
                          ROUNDS_MAX_DRIVERS);
    if (given.drivers.count > 2 && invocation->format == FORMAT_CSV)
        return cli_refuse(invocation->page, "--format csv has room for two drivers only");
    if (given.runs < 1 || given.runs > ROUNDS_MAX_RUNS)
        return cli_refuse(invocation->page, "--runs must be from 1 to %d", ROUNDS_MAX_RUNS);
    return STATUS_OK;
}

static int parse_drivers(struct rounds *rounds, const struct cli_page *page)
{
    for (size_t i = 0; i < given.drivers.count; i++) {
        struct driver *driver = &rounds->contenders[i].driver;
        struct trace_error error;
        rounds->count++;
        if (!driver_parse(driver, given.drivers.items[i], &error))
            return cli_refuse(page, "--driver: %s", error.message);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(rounds->contenders[earlier].driver.name, driver->name) == 0)
                return cli_refuse(page, "--driver: '%s' names two settings", driver->name);
    }
    return STATUS_OK;
}

static int check_trace(const char *path)
{
    struct source *source = source_open(path, NULL, NULL);
    if (!source)
        return STATUS_ERROR;
    const char *reason = overview_replay_obstacle(source_reader(source));
    int status = reason ? message_error("%s cannot be replayed: %s", path, reason) : STATUS_OK;
    return source_close(source) == STATUS_OK ? status : STATUS_ERROR;
}

static int compare_all(const struct rounds *rounds, const struct invocation *invocation)
{
    struct comparison comparisons[ROUNDS_MAX_DRIVERS - 1];
    size_t count = 0;
    bool made = true;
    for (; made && count + 1 < rounds->count; count++)
        made = rounds_compare(rounds, count + 1, &comparisons[count]);
    int status = made ? comparisons_print(invocation->out, invocation->format, comparisons, count)
                      : STATUS_ERROR;
    for (size_t i = 0; i < count; i++)
        comparison_free(&comparisons[i]);
    return status;
}

static int run_and_compare(struct rounds *rounds, const struct invocation *invocation)
{
    struct trace_error error;
    if (!rounds_prepare(rounds, given.folder, &error))
        return message_error("%s", error.message);
    if (!rounds_run(rounds))
        return STATUS_ERROR;
    message_note("the runs are kept: compare or report %s/%s/*.trace --vs %s/%s/*.trace",
                 rounds->folder, rounds->contenders[0].driver.name, rounds->folder,
                 rounds->contenders[1].driver.name);
    return compare_all(rounds, invocation);
}

static int run(const struct invocation *invocation)
{
    static struct rounds rounds;
    rounds.selection = invocation->selection;
    rounds.runs = given.runs;
    rounds.workload = given.workload;
    rounds.workload.program = invocation->program;
    rounds.workload.trace = invocation->program ? NULL : invocation->operands[0];
    rounds.workload.last_frame = cli_ranges_last(&invocation->selection->frames);

    int status = check_usage(invocation);
    if (status == STATUS_OK)
        status = parse_drivers(&rounds, invocation->page);
    if (status == STATUS_OK && rounds.workload.trace)
        status = check_trace(rounds.workload.trace);
    if (status == STATUS_OK)
        status = run_and_compare(&rounds, invocation);
    rounds_free(&rounds);
    return status;
}

const struct command command_bench = {
    .name = "bench",
    .summary = "time a trace or a program under several drivers, and compare them",
    .usage = "[OPTION]... --driver A --driver B FILE\n"
             "[OPTION]... --driver A --driver B -- PROGRAM [ARGUMENT]...",
    .description =
        "Replays the trace, or runs the program, under each driver setting in turn, without vsync, "
        "round after round. It keeps the runs as plain traces, and ends with the output and the "
        "exit status of tracedump compare for each driver against the first.\n"
        "The runs that give the verdict make no timer queries, which would slow some drivers more "
        "than others.\n"
        "A run that fails is reported and does not count. It warns if two settings got the same "
        "driver and, for a trace, if the drivers draw different pictures.",
    .examples = "tracedump bench game.trace --driver 'llvmpipe:' --driver "
                "'softpipe:GALLIUM_DRIVER=softpipe'\n"
                "# A live program, under two builds of a driver:\n"
                "tracedump bench --driver 'old:' --driver 'new:LIBGL_DRIVERS_PATH=build/dri' -- "
                "timeout 3 glxgears",
    .options = options,
    .borrowed_options = comparison_options,
    .formats = FORMATS_OF_A_COMPARISON,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS | COMMAND_RUNS_PROGRAM,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
