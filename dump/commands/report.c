#include <stdlib.h>

#include "output/report/page.h"
#include "sides.h"
#include "stream/message.h"
#include "trace/location.h"

#define NO_FRAME UINT64_MAX

static struct cli_list history_paths, driver_texts;
static uint64_t frame = NO_FRAME;
static bool headless;

static const struct cli_option options[] = {
    SIDES_OPTION,
    {"history", "FILE", "plot what bench --history kept there; may be given for each file",
     .list = &history_paths},
    {"frame", "N", "replay to this frame, and show it draw by draw, with pictures",
     .count = &frame},
    DRIVER_OPTION(driver_texts, "it replays for --frame"),
    {"headless", NULL, "replay offscreen through EGL, with no X server", .flag = &headless},
    {0},
};

static bool read_steps(const struct invocation *invocation, const char *path, struct steps *steps)
{
    struct driver driver = {0};
    struct state_replay replay = {path, driver_texts.count ? &driver : NULL, headless};
    bool read = drivers_parse(&driver, &driver_texts, invocation->page) == STATUS_OK &&
                steps_read(steps, &replay, frame);
    driver_free(&driver);
    return read;
}

static int write_report(const struct invocation *invocation, const char *path,
                        const struct comparison *comparison, const struct history *history)
{
    struct report *report = calloc(1, sizeof *report);
    if (!report)
        return message_out_of_memory();
    struct steps steps = {0};
    bool read = (frame == NO_FRAME || read_steps(invocation, path, &steps)) &&
                report_read(report, path, invocation->selection) &&
                (!comparison || report_add_comparison(report, comparison, invocation->selection));
    if (read)
        report_page_print(invocation->out, report, history, frame == NO_FRAME ? NULL : &steps);
    steps_free(&steps);
    int status = report_close(report);
    free(report);
    return read ? status : STATUS_ERROR;
}

static int write_page(const struct invocation *invocation, const struct history *history)
{
    if (!invocation->operand_count) {
        report_page_print(invocation->out, NULL, history, NULL);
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
    if (frame == NO_FRAME ? driver_texts.count || headless : !invocation->operand_count)
        return cli_refuse(invocation->page,
                          "--driver and --headless need --frame, and that a trace");
    if (driver_texts.count > 1)
        return cli_refuse(invocation->page, "give at most one --driver");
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
                "tracedump report game.trace --frame 200 -o frame.html\n"
                "tracedump report old/*.trace --vs new/*.trace -o change.html\n"
                "tracedump report --history speed.jsonl -o speed.html",
    .options = options,
    .borrowed_options = comparison_options,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .max_operands = SIZE_MAX,
    .run = run,
};
