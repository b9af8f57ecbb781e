/* What a command declares and what it is handed. Each is a file in commands/ and a row in its
 * table. */
#ifndef DUMP_COMMAND_H
#define DUMP_COMMAND_H

#include "cli/options.h"
#include "cli/status.h"
#include "input/selection.h"
#include "stream/out.h"
#include "tables/format.h"

enum command_trait {
    /* Takes --frames, --calls and the rest of the selection. */
    COMMAND_SELECTS = 1 << 0,
    /* Takes -o FILE in place of stdout. */
    COMMAND_PRINTS = 1 << 1,
    /* With COMMAND_PRINTS: writes a trace to output_path itself, and out stays on stdout. */
    COMMAND_OPENS_OUTPUT = 1 << 2,
    /* Takes a program after --, and then needs no operand. */
    COMMAND_RUNS_PROGRAM = 1 << 3,
    /* Is handed all its arguments as operands, unparsed. */
    COMMAND_PASSES_ARGUMENTS = 1 << 4
};

struct invocation {
    const struct cli_page *page; /* for cli_refuse */
    char **operands;
    size_t operand_count;
    char **program; /* ended by NULL; NULL if none was given */
    enum format format;
    bool format_given;
    const struct selection *selection;
    const char *output_path; /* NULL without -o; known to be no operand's file or sidecar */
    struct out *out;         /* closed, and checked, after the command returns */
};

/* The texts are as in struct cli_page. */
struct command {
    const char *name;
    const char *summary;
    const char *usage;
    const char *description;
    const char *examples;
    const struct cli_option *options;
    const struct cli_option *borrowed_options; /* a second table, such as recording_options */
    unsigned formats; /* FORMAT_BIT of each that --format takes; the lowest is the default */
    unsigned traits;  /* enum command_trait */
    size_t min_operands;
    size_t max_operands;
    /* Returns the exit status, having printed the reason for STATUS_ERROR. */
    int (*run)(const struct invocation *invocation);
};

/* In the order of the help; ended by NULL. */
extern const struct command *const command_table[];

/* Parses the arguments after argv[0], runs the command and returns the exit status. */
int command_execute(const struct command *command, int argc, char **argv);

#endif
