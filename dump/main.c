#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "launch/recording.h"
#include "page.h"

#define MAX_COMMANDS 32

static struct cli_page overview = {
    .name = "tracedump",
    .summary = "record, read and compare OpenGL traces",
    .usage = "COMMAND [OPTION]... [ARGUMENT]...\n"
             "FILE [OPTION]...\n"
             "help [COMMAND | glxtrace]",
    .description =
        "Tells what in a GL program is slow, why a frame hitched and whether a driver regressed. "
        "With a file in place of a command, it prints the file's calls. Each command has its own "
        "--help.\n"
        "The exit status is 0 if all is well, 1 if a check failed, and 2 for bad usage or input "
        "that cannot be read.",
    .examples = "tracedump record -o gears.trace -- timeout 5 glxgears\n"
                "tracedump top gears.trace\n"
                "tracedump gears.trace --frames 10",
};

static const struct command *find_command(const char *name)
{
    for (const struct command *const *command = command_table; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

/* flag is --version, or a form of --help. */
static int answer(const struct cli_page *page, char *flag)
{
    struct cli_operands operands;
    enum cli_outcome outcome = cli_parse(page, 2, (char *[]){"", flag, NULL}, &operands);
    if (outcome == CLI_PROCEED)
        return cli_refuse(&overview, "unexpected argument '%s'", flag);
    return outcome == CLI_ANSWERED ? STATUS_OK : STATUS_ERROR;
}

static int answer_overview(char *flag)
{
    static struct command_page pages[MAX_COMMANDS];
    static const struct cli_page *commands[MAX_COMMANDS + 1];
    for (size_t i = 0; i < MAX_COMMANDS && command_table[i]; i++) {
        command_page_build(&pages[i], command_table[i]);
        commands[i] = &pages[i].page;
    }
    overview.commands = commands;
    return answer(&overview, flag);
}

static int help(char *topic, char *flag)
{
    if (!topic || *topic == '-')
        return answer_overview(flag);
    if (strcmp(topic, recording_page.name) == 0)
        return answer(&recording_page, flag);
    const struct command *command = find_command(topic);
    if (!command)
        return cli_refuse(&overview, "there is no command '%s'", topic);
    return command_execute(command, 2, (char *[]){topic, flag, NULL});
}

static void ignore_signal(int number)
{
    (void)number;
}

/* A closed pipe must end the output quietly. Unlike SIG_IGN, a handler is not passed to children.
 */
static void outlive_closed_pipes(void)
{
    if (signal(SIGPIPE, ignore_signal) == SIG_IGN)
        signal(SIGPIPE, SIG_IGN);
}

int main(int argc, char **argv)
{
    outlive_closed_pipes();
    if (argc < 2)
        return cli_refuse(&overview, "name a command or a trace");
    char *first = argv[1];
    if (strcmp(first, "help") == 0)
        return help(argv[2], argc > 3 ? argv[3] : "--help");
    if (strncmp(first, "--help", strlen("--help")) == 0 || strcmp(first, "-h") == 0 ||
        strcmp(first, "--version") == 0)
        return answer_overview(first);

    const struct command *command = find_command(first);
    if (command)
        return command_execute(command, argc - 1, argv + 1);
    if (*first != '-' && !strpbrk(first, "./") && access(first, F_OK) != 0)
        return cli_refuse(&overview, "'%s' is not a command, and there is no such file", first);
    return command_execute(find_command("calls"), argc, argv);
}
