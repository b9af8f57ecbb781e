#include "output/comparison/comparison.h"
#include "sides.h"

static int run(const struct invocation *invocation)
{
    struct comparison comparison;
    int status = STATUS_ERROR;
    if (sides_compare(&comparison, invocation))
        status = comparisons_print(invocation->out, invocation->format, &comparison, 1);
    comparison_free(&comparison);
    return status;
}

const struct command command_compare = {
    .name = "compare",
    .summary = "say whether one set of runs is slower than another, and where",
    .usage = "[OPTION]... BASE NEW\n[OPTION]... BASE... --vs NEW...",
    .description =
        "Gives the change in wall time a frame with a confidence interval, and a verdict: "
        "regression, improvement, unchanged or inconclusive. Then it lists the passes, programs, "
        "functions and single calls that account for the change.\n"
        "The noise is taken from the spread between runs, so a verdict needs several runs on at "
        "least one side. tracedump bench makes them. --grep, --class and --min-ms narrow only the "
        "list, never the verdict.\n"
        "The exit status is 1 for a regression.",
    .examples = "tracedump compare old/*.trace --vs new/*.trace\n"
                "# As a gate in CI\n"
                "tracedump compare --threshold 5 --format junit -o speed.xml old/*.trace --vs "
                "new/*.trace",
    .options = sides_options,
    .borrowed_options = comparison_options,
    .formats = FORMATS_OF_A_COMPARISON,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 2,
    .max_operands = SIZE_MAX,
    .run = run,
};
