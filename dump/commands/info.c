#include "command.h"
#include "input/source.h"
#include "output/info/overview.h"
#include "stream/message.h"

static bool gather(struct overview *overview, struct source *source,
                   const struct selection *selection)
{
    struct trace_reader *reader = source_reader(source);
    *overview = (struct overview){.path = source_path(source), .reader = reader};
    source_verify(source);
    /* Only these need the calls decoded, so they are left out where the frames tell enough. */
    overview->has_totals =
        !selection_is_everything(selection) || !trace_reader_summary(reader)->frames;
    if (overview->has_totals)
        overview->totals = source_sum_calls(source);
    if (!source_summarize_frames(source, overview->surfaces, &overview->surface_count))
        return false;
    overview_find_obstacle(overview, reader);
    return warnings_gather(&overview->warnings, reader, WARNING_ALL);
}

static int run(const struct invocation *invocation)
{
    struct source *source =
        source_open(invocation->operands[0], invocation->selection, invocation->out);
    if (!source)
        return STATUS_ERROR;
    struct overview overview;
    bool gathered = gather(&overview, source, invocation->selection);
    if (gathered && invocation->format == FORMAT_TEXT)
        overview_report_text(invocation->out, &overview);
    else if (gathered)
        overview_report_data(invocation->out, invocation->format, &overview);
    if (invocation->format == FORMAT_CSV)
        source_warn_of_times(source);
    else if (invocation->format == FORMAT_TEXT && invocation->out->terminal)
        source_mute_warnings(source);
    warnings_free(&overview.warnings);
    int status = source_close(source);
    return gathered ? status : message_out_of_memory();
}

const struct command command_info = {
    .name = "info",
    .summary = "describe a trace: program, driver, frame statistics and warnings",
    .usage = "FILE [OPTION]...",
    .description =
        "Tells what was recorded, on which driver and at what cost, whether the trace is complete "
        "and can be replayed, and everything that went wrong while recording. It checks every "
        "checksum of the files.\n"
        "A selection narrows the frame statistics, and adds the totals of the selected calls.",
    .examples = "tracedump info game.trace\n"
                "tracedump info game.trace --format json",
    .formats = FORMATS_OF_A_TABLE,
    .traits = COMMAND_SELECTS | COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
