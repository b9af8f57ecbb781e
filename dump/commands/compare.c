#include "output/comparison/gate.h"
#include "sides.h"

static bool strict;

static const struct cli_option options[] = {SIDES_OPTION, GATE_STRICT_OPTION(strict), {0}};

static int run(const struct invocation *invocation)
{
    if (sides_splits.count > 1 && invocation->format == FORMAT_CSV)
        return cli_refuse(invocation->page, "--format csv has room for one --vs only");
    struct gate gate = {.strict = strict};
    int status = STATUS_ERROR;
    if (sides_compare(&gate, invocation)) {
        gate_print(invocation->out, invocation->format, &gate);
        status = gate_status(&gate);
    }
    gate_free(&gate);
    return status;
}

const struct command command_compare = {
    .name = "compare",
    .summary = "say whether one set of runs is slower than another, and where",
    .usage = "[OPTION]... BASE NEW\n[OPTION]... BASE... --vs NEW... [--vs OTHER...]...",
    .description =
        "Gives the change in wall time a frame with a confidence interval, and a verdict: "
        "regression, improvement, unchanged or inconclusive. Then it lists the passes, programs, "
        "functions and single calls that account for the change.\n"
        "The noise is taken from the spread between runs, so a verdict needs several runs on at "
        "least one side. tracedump bench makes them. --grep, --class and --min-ms narrow only the "
        "list, never the verdict.\n"
        "With --vs more than once, each set is compared with the base.\n"
        "The exit status is 1 for a regression; --strict fails on more.",
    .examples = "tracedump compare old/*.trace --vs new/*.trace\n"
                "# As a gate in CI\n"
                "tracedump compare --threshold 5 --format junit -o speed.xml old/*.trace --vs "
                "new/*.trace",
    .options = options,
    .borrowed_options = comparison_options,
    .formats = FORMATS_OF_A_COMPARISON,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 2,
    .max_operands = SIZE_MAX,
    .run = run,
};
