#include <stdlib.h>

#include "command.h"
#include "output/message.h"
#include "output/report_page.h"

static size_t base_count = SIZE_MAX;

static const struct cli_option options[] = {
    {"vs", NULL, "compare the runs before it, the base, with those after it", .split = &base_count},
    {0},
};

static int write_report(const struct invocation *invocation, const char *path,
                        const struct comparison *comparison)
{
    struct report *report = calloc(1, sizeof *report);
    if (!report)
        return message_out_of_memory();
    bool read = report_read(report, path, invocation->selection) &&
                (!comparison || report_add_comparison(report, comparison, invocation->selection));
    if (read)
        report_page_print(invocation->out, report);
    int status = report_close(report);
    free(report);
    return read ? status : STATUS_ERROR;
}

static int run(const struct invocation *invocation)
{
    size_t count = invocation->operand_count;
    if (base_count == SIZE_MAX && count > 1)
        return cli_refuse(invocation->page, "to compare runs, put --vs between the sides");
    if (base_count == 0 || base_count == count)
        return cli_refuse(invocation->page, "--vs needs a run on each side");
    if (invocation->out->terminal)
        return cli_refuse(invocation->page, "name a file for the page, as in -o report.html");
    if (count == 1)
        return write_report(invocation, invocation->operands[0], NULL);

    const struct side_request sides[SIDE_COUNT] = {
        {NULL, invocation->operands, base_count},
        {NULL, invocation->operands + base_count, count - base_count},
    };
    struct comparison comparison;
    int status = STATUS_ERROR;
    if (comparison_make(&comparison, sides, invocation->selection))
        status = write_report(invocation, comparison_typical_run(&comparison.sides[SIDE_NEW])->path,
                              &comparison);
    comparison_free(&comparison);
    return status;
}

const struct command command_report = {
    .name = "report",
    .summary = "write one HTML file that shows a trace, or a comparison",
    .usage = "[OPTION]... FILE -o PAGE\n[OPTION]... BASE... --vs NEW... -o PAGE",
    .description =
        "The page opens offline. It has the driver, the headline figures and warnings, the frame "
        "times with their hitches, the timeline of a frame that is clicked, the top tables and the "
        "tree of passes.\n"
        "With --vs it starts with what tracedump compare finds, and then shows the most typical "
        "of the new runs. A regression does not change the exit status.",
    .examples = "tracedump report game.trace -o game.html\n"
                "tracedump report old/*.trace --vs new/*.trace -o change.html",
    .options = options,
    .borrowed_options = comparison_options,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
