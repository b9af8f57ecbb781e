#include "command.h"

#include <unistd.h>

#include "page.h"
#include "stream/message.h"
#include "trace/location.h"

static const char *find_overlap(const char *output, bool is_trace, char *const *inputs,
                                size_t count)
{
    for (size_t i = 0; i < count && inputs[i]; i++)
        if (access(inputs[i], F_OK) == 0 && trace_output_overlaps(output, is_trace, inputs[i]))
            return inputs[i];
    return NULL;
}

/* A program's arguments count as inputs, as in record -o a.trace -- tracereplay a.trace. */
static const char *find_input_at(const struct invocation *invocation, bool opens_output)
{
    const char *path = invocation->output_path ? invocation->output_path : "/dev/stdout";
    bool is_trace = opens_output && invocation->output_path;
    const char *input =
        find_overlap(path, is_trace, invocation->operands, invocation->operand_count);
    return input || !invocation->program ? input
                                         : find_overlap(path, is_trace, invocation->program,
                                                        invocation->output_path ? SIZE_MAX : 1);
}

static int take_operands(struct invocation *invocation, const struct command *command,
                         const struct cli_operands *operands)
{
    invocation->operands = operands->items;
    invocation->operand_count = operands->count;
    if (command->traits & COMMAND_RUNS_PROGRAM && operands->count > operands->before_dashes) {
        invocation->operand_count = operands->before_dashes;
        invocation->program = operands->items + operands->before_dashes;
    }
    if (invocation->operand_count > command->max_operands)
        return cli_refuse(invocation->page, "unexpected argument '%s'",
                          operands->items[command->max_operands]);
    if (invocation->operand_count < command->min_operands && !invocation->program)
        return cli_refuse(invocation->page, "an argument is missing: %.*s",
                          (int)strcspn(command->usage, "\n"), command->usage);
    return STATUS_OK;
}

static enum format chosen_format(const struct command *command, const char *name)
{
    for (int format = 0; format < FORMAT_COUNT; format++)
        if (command->formats & FORMAT_BIT(format) &&
            (!name || strcmp(name, format_name((enum format)format)) == 0))
            return (enum format)format;
    return FORMAT_TEXT;
}

static int run_with_output(const struct command *command, struct invocation *invocation)
{
    const char *path = invocation->output_path;
    const char *input = find_input_at(invocation, command->traits & COMMAND_OPENS_OUTPUT);
    if (input)
        return message_error("will not write to %s: it or its sidecar is part of the input, %s",
                             path ? path : "stdout", input);

    struct trace_error error;
    invocation->out = out_open(command->traits & COMMAND_OPENS_OUTPUT ? NULL : path, &error);
    if (!invocation->out)
        return message_error("%s", error.message);
    int status = command->run(invocation);
    bool written = status == STATUS_ERROR ? out_abandon(invocation->out, &error)
                                          : out_close(invocation->out, &error);
    return written ? status : message_error("%s", error.message);
}

static int parse_and_run(const struct command *command, const struct command_page *page, int argc,
                         char **argv)
{
    struct cli_operands operands = {argv + 1, (size_t)argc - 1, (size_t)argc - 1};
    if (!(command->traits & COMMAND_PASSES_ARGUMENTS) ||
        (argc == 2 && strcmp(argv[1], "--help=man") == 0)) {
        enum cli_outcome outcome = cli_parse(&page->page, argc, argv, &operands);
        if (outcome != CLI_PROCEED)
            return outcome == CLI_ANSWERED ? STATUS_OK : STATUS_ERROR;
    }
    struct trace_error error;
    struct invocation invocation = {
        .page = &page->page,
        .format = chosen_format(command, page->format),
        .format_given = page->format != NULL,
        .selection = selection_from_options(&error),
        .output_path =
            page->output_path && strcmp(page->output_path, "-") != 0 ? page->output_path : NULL,
    };
    if (!invocation.selection)
        return cli_refuse(&page->page, "%s", error.message);
    int status = take_operands(&invocation, command, &operands);
    return status == STATUS_OK ? run_with_output(command, &invocation) : status;
}

int command_execute(const struct command *command, int argc, char **argv)
{
    struct command_page page;
    command_page_build(&page, command);
    int status = parse_and_run(command, &page, argc, argv);
    cli_release(&page.page);
    return status;
}
