#include "bench/suite.h"
#include "command.h"
#include "history/file.h"
#include "output/comparison/comparison.h"
#include "output/comparison/gate.h"
#include "stream/message.h"
#include "trace/location.h"

#define NOT_GIVEN UINT64_MAX

static const char *const gpu_modes[] = {"pass", "frame", "off", "draw", "isolate", NULL};
static const char *const modes[] = {"calls", "frames", "full", NULL};

static struct {
    struct cli_list drivers;
    uint64_t runs;
    double seconds;
    const char *folder;
    const char *history;
    bool strict;
    struct workload workload;
} given = {.runs = NOT_GIVEN, .seconds = -1, .workload = {.gpu_mode = "pass", .mode = "calls"}};

static const struct cli_option options[] = {
    DRIVER_OPTION(given.drivers, "give two or more, the base first"),
    {"max-time", "SECONDS",
     "add rounds until each verdict is clear or this time is spent (default: 50 a workload, or "
     "what five rounds take)",
     .number = &given.seconds},
    {"runs", "N", "instead, make exactly so many timed runs under each driver",
     .count = &given.runs},
    GATE_STRICT_OPTION(given.strict),
    {"history", "FILE", "append a line for each workload, for tracedump history",
     .text = &given.history},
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
    if (given.drivers.count < 2 || given.drivers.count > CONTEST_MAX_DRIVERS)
        return cli_refuse(invocation->page,
                          "give --driver 2 to %d times, as in --driver 'llvmpipe:' --driver "
                          "'softpipe:GALLIUM_DRIVER=softpipe'",
                          CONTEST_MAX_DRIVERS);
    if (given.runs != NOT_GIVEN && (given.runs < 1 || given.runs > ROUNDS_MAX_RUNS))
        return cli_refuse(invocation->page, "--runs must be from 1 to %d", ROUNDS_MAX_RUNS);
    if (given.seconds == 0)
        return cli_refuse(invocation->page, "--max-time must be above 0");
    if (given.history && invocation->output_path &&
        trace_output_overlaps(invocation->output_path, false, given.history))
        return cli_refuse(invocation->page, "-o would replace the history, %s", given.history);
    return STATUS_OK;
}

static int add_workloads(struct suite *suite, const struct invocation *invocation)
{
    if (invocation->program && !suite_add_program(suite))
        return STATUS_ERROR;
    for (size_t i = 0; i < invocation->operand_count; i++)
        if (!suite_add(suite, invocation->operands[i]))
            return STATUS_ERROR;
    if (given.drivers.count > 2 && invocation->format == FORMAT_CSV && !suite_has_several(suite))
        return cli_refuse(invocation->page, "--format csv has room for two drivers only");
    const char *outputs[] = {given.history, invocation->output_path};
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
        if (outputs[i] && suite_reads(suite, outputs[i]))
            return message_error("will not write to %s: it is part of the input", outputs[i]);
    return STATUS_OK;
}

static int run_suite(struct suite *suite, const struct invocation *invocation)
{
    struct trace_error error;
    struct out *history = NULL;
    if (given.history && (!history_may_grow(given.history, &error) ||
                          !(history = out_open_log(given.history, &error))))
        return message_error("%s", error.message);
    struct gate gate = {.strict = given.strict};
    int status = STATUS_ERROR;
    if (suite_run(suite, &gate)) {
        gate_print(invocation->out, invocation->format, &gate);
        status = gate_status(&gate);
    }
    for (size_t i = 0; history && i < gate.count; i++) {
        comparison_history_line(history, &gate.comparisons[i]);
        out_flush(history);
    }
    if (history && !out_close(history, &error))
        status = message_error("%s", error.message);
    gate_free(&gate);
    return status;
}

static int run(const struct invocation *invocation)
{
    struct driver drivers[CONTEST_MAX_DRIVERS] = {0};
    struct suite suite = {
        .workload = given.workload,
        .selection = invocation->selection,
        .drivers = drivers,
        .driver_count = given.drivers.count,
        .plan = {given.runs == NOT_GIVEN ? 0 : given.runs, given.seconds < 0 ? 0 : given.seconds},
        .folder = given.folder,
    };
    suite.workload.program = invocation->program;
    suite.workload.last_frame = cli_ranges_last(&invocation->selection->frames);

    int status = check_usage(invocation);
    if (status == STATUS_OK)
        status = drivers_parse(drivers, &given.drivers, invocation->page);
    if (status == STATUS_OK)
        status = add_workloads(&suite, invocation);
    if (status == STATUS_OK)
        status = run_suite(&suite, invocation);
    suite_free(&suite);
    for (size_t i = 0; i < CONTEST_MAX_DRIVERS; i++)
        driver_free(&drivers[i]);
    return status;
}

const struct command command_bench = {
    .name = "bench",
    .summary = "time traces or a program under several drivers, and compare them",
    .usage = "[OPTION]... --driver A --driver B FILE|FOLDER...\n"
             "[OPTION]... --driver A --driver B -- PROGRAM [ARGUMENT]...",
    .description =
        "Replays each trace under all the driver settings in step, a few frames at a time, so that "
        "a busy machine slows them alike. A live program's runs follow each other instead. Rounds "
        "are added until the verdict is clear. It keeps the runs as plain traces, and ends with "
        "the output and the exit status of tracedump compare for each driver against the first.\n"
        "Several traces, or a folder of them, make a suite, with one table and one status.\n"
        "Every frame of a trace is compared between the drivers. One that draws something grossly "
        "different, or cannot replay the trace, gets no verdict but inconclusive.\n"
        "The runs that give the verdict make no timer queries, which would slow some drivers more "
        "than others. A run that fails is reported and does not count.",
    .examples =
        "tracedump bench game.trace --driver 'llvmpipe:' --driver "
        "'softpipe:GALLIUM_DRIVER=softpipe'\n"
        "# As a gate between two installs of Mesa:\n"
        "tracedump bench traces/ --driver old:/opt/mesa-old --driver new:/opt/mesa-new "
        "--strict --format junit -o speed.xml\n"
        "# A live program:\n"
        "tracedump bench --driver 'system:' --driver new:/opt/mesa-new -- timeout 3 glxgears",
    .options = options,
    .borrowed_options = comparison_options,
    .formats = FORMATS_OF_A_COMPARISON,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS | COMMAND_RUNS_PROGRAM,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
