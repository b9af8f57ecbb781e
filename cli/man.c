#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "describe.h"

static void print_roff(const char *text, int length)
{
    if (*text == '.')
        fputs("\\&", stdout);
    for (int i = 0; i < length; i++) {
        if (text[i] == '\\')
            fputs("\\e", stdout);
        else if (text[i] == '-')
            fputs("\\-", stdout);
        else if (text[i] == '\'')
            fputs("\\(aq", stdout);
        else if (text[i] == '`')
            fputs("\\(ga", stdout);
        else
            putchar(text[i]);
    }
    putchar('\n');
}

static void print_line(const char *text)
{
    print_roff(text, (int)strlen(text));
}

static void print_title(const struct cli_page *page, bool capitals)
{
    for (const char *letter = page->name; *letter; letter++)
        putchar(*letter == ' ' ? '-' : capitals ? toupper(*letter) : *letter);
}

static void print_options(const struct cli_page *page)
{
    struct cli_option_list options = cli_page_options(page);
    puts(page->is_environment ? ".SH ENVIRONMENT" : ".SH OPTIONS");
    for (size_t i = 0; i < options.count; i++) {
        const struct cli_option *option = options.items[i];
        puts(".TP\n.B");
        print_line(cli_option_synopsis(page, option).text);
        print_line(option->help);
        if (option->variable && !page->is_environment)
            printf("(sets \\fB%s\\fR)\n", option->variable);
    }
    if (!page->is_environment)
        puts(".TP\n.B \\-h, \\-\\-help\nprint the help\n.TP\n.B \\-\\-version\nprint the version");
}

static void print_commands(const struct cli_page *page)
{
    puts(".SH COMMANDS");
    for (const struct cli_page *const *command = page->commands; *command; command++) {
        fputs(".TP\n.BR ", stdout);
        print_title(*command, false);
        puts(" (1)");
        print_line((*command)->summary);
    }
}

void cli_describe_man(const struct cli_page *page)
{
    fputs(".TH ", stdout);
    print_title(page, true);
    printf(" %d \"\" \"glxtrace %s\"\n.nh\n.ad l\n.SH NAME\n", page->is_environment ? 7 : 1,
           cli_version());
    print_title(page, false);
    fputs(" \\- ", stdout);
    print_line(page->summary);

    puts(".SH SYNOPSIS");
    const char *line = page->usage;
    for (int length = -1; cli_next_line(&line, &length); puts(".br")) {
        printf(".B %s\n", page->is_environment ? "env" : page->name);
        print_roff(line, length);
    }
    puts(".SH DESCRIPTION");
    line = page->description;
    for (int length = -1; cli_next_line(&line, &length);) {
        puts(".PP");
        print_roff(line, length);
    }
    if (page->commands)
        print_commands(page);
    print_options(page);

    puts(".SH EXAMPLES\n.EX");
    line = page->examples;
    for (int length = -1; cli_next_line(&line, &length);)
        print_roff(line, length);
    puts(".EE\n.SH SEE ALSO\n.BR glxtrace (7),\n.BR tracedump (1),\n.BR tracereplay (1)");
}
