#include <stdio.h>
#include <string.h>

#include "describe.h"

#define WIDTH 80
#define OPTION_COLUMN 26
#define COMMAND_COLUMN 12

/* The cursor stands at the indent already. */
static void print_wrapped(const char *text, int length, int indent)
{
    int column = indent;
    for (const char *end = text + length; text < end;) {
        int word = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + word > WIDTH)
            column = printf("\n%*s", indent, "") - 1;
        else if (column > indent)
            column += printf(" ");
        column += printf("%.*s", word, text);
        text += word + 1;
    }
    putchar('\n');
}

static void print_entry(const char *term, const char *meaning, int column)
{
    int used = printf("  %s", term);
    if (used + 2 > column)
        printf("\n%*s", column, "");
    else
        printf("%*s", column - used, "");
    print_wrapped(meaning, (int)strlen(meaning), column);
}

static void print_options(const struct cli_page *page)
{
    struct cli_option_list options = cli_page_options(page);
    puts(page->is_environment ? "\nEnvironment:" : "\nOptions:");
    for (size_t i = 0; i < options.count; i++)
        print_entry(cli_option_synopsis(page, options.items[i]).text, options.items[i]->help,
                    OPTION_COLUMN);
    if (page->is_environment)
        return;
    print_entry("-h, --help", "print this help", OPTION_COLUMN);
    print_entry("--version", "print the version", OPTION_COLUMN);
}

void cli_describe_help(const struct cli_page *page)
{
    printf("%s: %s\n\n", page->name, page->summary);
    const char *line = page->usage;
    const char *lead = "Usage:";
    for (int length = -1; cli_next_line(&line, &length); lead = "   or:")
        printf("%s %s %.*s\n", lead, page->is_environment ? "env" : page->name, length, line);

    line = page->description;
    for (int length = -1; cli_next_line(&line, &length);) {
        if (!length)
            continue;
        putchar('\n');
        print_wrapped(line, length, 0);
    }
    if (page->commands) {
        puts("\nCommands:");
        for (const struct cli_page *const *command = page->commands; *command; command++)
            print_entry(cli_page_word(*command), (*command)->summary, COMMAND_COLUMN);
    }
    print_options(page);

    puts("\nExamples:");
    line = page->examples;
    for (int length = -1; cli_next_line(&line, &length);)
        printf("  %.*s\n", length, line);
}
