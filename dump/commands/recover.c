#include "trace/recover.h"
#include "command.h"
#include "input/source.h"
#include "numbers/number.h"
#include "stream/escape.h"
#include "stream/message.h"

static int recover(struct out *out, const char *path)
{
    struct trace_error error;
    enum trace_recovery recovery = trace_recover(path, &error);
    if (recovery == TRACE_RECOVERY_LIVE || recovery == TRACE_RECOVERY_FAILED)
        return message_error("%s", error.message);
    struct source *source = source_open(path, NULL, out);
    if (!source)
        return STATUS_ERROR;
    const struct trace_summary *summary = trace_reader_summary(source_reader(source));
    escape_text(out, ESCAPE_LINE, path);
    out_printf(out, ": %s; it holds %s calls and %s frames\n",
               recovery == TRACE_RECOVERY_DONE ? "recovered" : "nothing to recover",
               number_as_count((int64_t)summary->calls).text,
               number_as_count((int64_t)summary->frames).text);
    return source_close(source);
}

static int run(const struct invocation *invocation)
{
    int status = STATUS_OK;
    for (size_t i = 0; i < invocation->operand_count; i++)
        if (recover(invocation->out, invocation->operands[i]) != STATUS_OK)
            status = STATUS_ERROR;
    return status;
}

const struct command command_recover = {
    .name = "recover",
    .summary = "fold what a dead process left behind into its two files",
    .usage = "FILE...",
    .description =
        "A process that is killed leaves its last calls in FILE.spool. Every command reads them "
        "from there, so recover is needed only to free the space, or before copying the trace and "
        "its sidecar elsewhere. It may be run again, and it refuses a trace whose process still "
        "runs.",
    .examples = "tracedump recover game.trace",
    .traits = COMMAND_PRINTS,
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .run = run,
};
