#include <stdlib.h>

#include "output/report/page.h"
#include "sides.h"
#include "stream/message.h"

static const struct cli_option options[] = {SIDES_OPTION, {0}};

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
    if (invocation->out->terminal)
        return cli_refuse(invocation->page, "name a file for the page, as in -o report.html");
    if (!sides_given(invocation))
        return write_report(invocation, invocation->operands[0], NULL);

    if (sides_splits.count > 1)
        return cli_refuse(invocation->page, "a page has room for one --vs only");
    struct gate gate = {0};
    int status = STATUS_ERROR;
    if (sides_compare(&gate, invocation))
        status = write_report(invocation,
                              comparison_typical_run(&gate.comparisons->sides[SIDE_NEW])->path,
                              gate.comparisons);
    gate_free(&gate);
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
