#include "output/history/history.h"
#include "command.h"
#include "stream/message.h"

static double threshold_percent = HISTORY_DEFAULT_THRESHOLD_PERCENT;
static bool strict;

static const struct cli_option options[] = {
    {"threshold", "PERCENT", "the least step or drift that is told (default 1)",
     .number = &threshold_percent},
    {"strict", NULL, "fail if steps and drift leave a workload slower than it began",
     .flag = &strict},
    {0},
};

static int run(const struct invocation *invocation)
{
    struct history history = {0};
    struct trace_error error;
    int status = STATUS_OK;
    if (history_load(&history, (const char *const *)invocation->operands, invocation->operand_count,
                     threshold_percent, &error)) {
        history_print(invocation->out, invocation->format, &history);
        if (history.void_count)
            message_warning("left out, as they had a wrong driver, a broken replay or a grossly "
                            "different picture: %zu",
                            history.void_count);
        status = strict && history_ends_slower(&history) ? STATUS_CHECK_FAILED : STATUS_OK;
    } else {
        status = message_error("%s", error.message);
    }
    history_free(&history);
    return status;
}

const struct command command_history = {
    .name = "history",
    .summary = "find steps and slow drift in the results that bench has kept",
    .usage = "[OPTION]... FILE...",
    .description =
        "Reads the lines that tracedump bench --history appended, from one machine or many, and "
        "orders them by date. For each workload it shows the trend of the new side against its "
        "base, the steps in it, and drift: changes that are too small for any one comparison.\n"
        "Where a base is a build that was the new side before, the changes are added up. "
        "tracedump report --history plots the same.",
    .examples = "tracedump history speed.jsonl\n"
                "# The files of two machines together\n"
                "tracedump history --format json runner-1.jsonl runner-2.jsonl",
    .options = options,
    .formats = FORMATS_OF_A_TABLE | FORMAT_BIT(FORMAT_MARKDOWN),
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
