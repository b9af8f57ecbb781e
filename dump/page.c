#include "page.h"

#include <stdio.h>

void command_page_build(struct command_page *page, const struct command *command)
{
    *page = (struct command_page){
        .page = {.name = page->name,
                 .summary = command->summary,
                 .usage = command->usage,
                 .description = command->description,
                 .examples = command->examples,
                 .options = {command->options, command->borrowed_options, page->shared,
                             command->traits & COMMAND_SELECTS ? selection_options : NULL},
                 .options_end_at_operand =
                     command->traits & COMMAND_RUNS_PROGRAM && !command->max_operands}};
    snprintf(page->name, sizeof page->name, "tracedump %s", command->name);

    const char **name = page->format_names;
    for (int format = 0; format < FORMAT_COUNT; format++)
        if (command->formats & FORMAT_BIT(format))
            *name++ = format_name((enum format)format);

    struct cli_option *option = page->shared;
    if (command->formats)
        *option++ = (struct cli_option){"format", .help = "what to write; the first is the default",
                                        .choices = page->format_names, .text = &page->format};
    if (command->traits & COMMAND_PRINTS)
        *option = (struct cli_option){"output", "FILE", "write to this file", .letter = 'o',
                                      .text = &page->output_path};
}
