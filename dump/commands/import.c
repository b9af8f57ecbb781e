#include <errno.h>

#include "cli/progress.h"
#include "command.h"
#include "exchange/import.h"
#include "numbers/number.h"
#include "schema/packed.h"
#include "stream/escape.h"
#include "stream/message.h"

static void show_progress(uint64_t done, uint64_t total)
{
    cli_progress_show("importing", done, total);
}

static void show_warning(const char *message)
{
    cli_progress_clear();
    message_warning("%s", message);
}

static int import(const struct invocation *invocation, FILE *input,
                  const struct trace_schema *schema)
{
    struct exchange_import request = {.input = input,
                                      .output_path = invocation->output_path,
                                      .schema = schema,
                                      .on_progress = show_progress,
                                      .on_warning = show_warning};
    struct exchange_import_totals totals;
    struct trace_error error;
    enum exchange_import_outcome outcome = exchange_import(&request, &totals, &error);
    cli_progress_clear();
    if (outcome == EXCHANGE_OUTPUT_FAILED)
        return message_error("%s", error.message);
    if (outcome == EXCHANGE_INPUT_REFUSED)
        return message_error("cannot import %s: %s", invocation->operands[0], error.message);

    escape_text(invocation->out, ESCAPE_LINE, invocation->output_path);
    out_printf(invocation->out, ": %s calls and %s frames, from an apitrace file of version %u\n",
               number_as_count((int64_t)totals.calls).text,
               number_as_count((int64_t)totals.frames).text, totals.version);
    if (outcome == EXCHANGE_INPUT_DAMAGED)
        return message_error("%s is damaged: %s", invocation->operands[0], error.message);
    return STATUS_OK;
}

static int run(const struct invocation *invocation)
{
    if (!invocation->output_path)
        return cli_refuse(invocation->page, "name the trace to write with -o FILE");
    FILE *input = fopen(invocation->operands[0], "rbe");
    if (!input)
        return message_error("cannot open %s: %s", invocation->operands[0], strerror(errno));
    struct trace_error error;
    struct trace_schema *schema = trace_schema_unpack(&schema_packed, &error);
    int status = schema ? import(invocation, input, schema) : message_error("%s", error.message);
    trace_schema_destroy(schema);
    fclose(input);
    return status;
}

const struct command command_import = {
    .name = "import",
    .summary = "turn an apitrace file into a trace",
    .usage = "APITRACE_FILE -o FILE",
    .description =
        "Reads apitrace's versions 1 to 6, compressed with snappy, gzip, brotli or zstd. The trace "
        "has every call that apitrace dump -v lists, in that order. A file that is cut short is "
        "read to its last whole call.\n"
        "An apitrace file holds no times. To get them, replay the trace with --profile.",
    .examples = "tracedump import old.trace -o game.trace\n"
                "tracereplay game.trace --profile timed.trace\n"
                "tracedump top timed.trace",
    .traits = COMMAND_PRINTS | COMMAND_OPENS_OUTPUT,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
