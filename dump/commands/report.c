#include <stdlib.h>

#include "output/report/page.h"
#include "sides.h"
#include "stream/message.h"
#include "trace/location.h"

static struct cli_list history_paths;

static const struct cli_option options[] = {
    SIDES_OPTION,
    {"history", "FILE", "plot what bench --history kept there; may be given for each file",
     .list = &history_paths},
    {0},
};

static int write_report(const struct invocation *invocation, const char *path,
                        const struct comparison *comparison, const struct history *history)
{
    struct report *report = calloc(1, sizeof *report);
    if (!report)
        return message_out_of_memory();
    bool read = report_read(report, path, invocation->selection) &&
                (!comparison || report_add_comparison(report, comparison, invocation->selection));
    if (read)
        report_page_print(invocation->out, report, history);
    int status = report_close(report);
    free(report);
    return read ? status : STATUS_ERROR;
}

static int write_page(const struct invocation *invocation, const struct history *history)
{
    if (!invocation->operand_count) {
        report_page_print(invocation->out, NULL, history);
        return STATUS_OK;
    }
    if (!sides_given(invocation))
        return write_report(invocation, invocation->operands[0], NULL, history);

    if (sides_splits.count > 1)
        return cli_refuse(invocation->page, "a page has room for one --vs only");
    struct gate gate = {0};
    int status = STATUS_ERROR;
    if (sides_compare(&gate, invocation))
        status = write_report(invocation,
                              comparison_typical_run(&gate.comparisons->sides[SIDE_NEW])->path,
                              gate.comparisons, history);
    gate_free(&gate);
    return status;
}

static int run(const struct invocation *invocation)
{
    if (!invocation->operand_count && !history_paths.count)
        return cli_refuse(invocation->page, "give a trace, or --history");
    if (invocation->out->terminal)
        return cli_refuse(invocation->page, "name a file for the page, as in -o report.html");
    if (!history_paths.count)
        return write_page(invocation, NULL);
    for (size_t i = 0; invocation->output_path && i < history_paths.count; i++)
        if (trace_output_overlaps(invocation->output_path, false, history_paths.items[i]))
            return message_error("will not write to %s: it is part of the input",
                                 invocation->output_path);
    struct history history = {0};
    struct trace_error error;
    int status = history_load(&history, history_paths.items, history_paths.count,
                              HISTORY_DEFAULT_THRESHOLD_PERCENT, &error)
                     ? write_page(invocation, &history)
                     : message_error("%s", error.message);
    history_free(&history);
    return status;
}

const struct command command_report = {
    .name = "report",
    .summary = "write one HTML file that shows a trace, or a comparison",
    .usage = "[OPTION]... FILE -o PAGE\n[OPTION]... BASE... --vs NEW... -o PAGE\n"
             "[OPTION]... --history FILE -o PAGE",
    .description =
        "The page opens offline. It has the driver, the headline figures and warnings, the frame "
        "times with their hitches, the timeline of a frame that is clicked, the top tables and the "
        "tree of passes.\n"
        "With --vs it starts with what tracedump compare finds, and then shows the most typical "
        "of the new runs. A regression does not change the exit status.",
    .examples = "tracedump report game.trace -o game.html\n"
                "tracedump report old/*.trace --vs new/*.trace -o change.html\n"
                "tracedump report --history speed.jsonl -o speed.html",
    .options = options,
    .borrowed_options = comparison_options,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .max_operands = SIZE_MAX,
    .run = run,
};
