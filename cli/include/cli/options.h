/* One description of a command line, from which come its parser, help, man page and completion. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/ranges.h"

struct cli_list {
    const char **items; /* point into argv */
    size_t count;
};

#define CLI_MAX_SPLITS 16

/* Where an option that parts the operands stood, each time that it was given. */
struct cli_splits {
    size_t operands_before[CLI_MAX_SPLITS];
    size_t count;
};

/* Tables of these end with {0}. A target keeps its value, the default, unless the option is given.
 */
struct cli_option {
    const char *name;  /* without the dashes */
    const char *value; /* what help calls the value; FILE and DIR complete as paths */
    const char *help;
    const char *const *choices; /* ends with NULL; limits a choice or a text */
    const char *variable;       /* the environment variable that it stands for, if any */
    char letter;
    /* Exactly one target is set. */
    bool *flag;
    struct cli_splits *splits; /* takes no value */
    const char **text;
    int *choice; /* the index among the choices */
    uint64_t *count;
    double *number; /* finite and not negative */
    struct cli_ranges *ranges;
    struct cli_list *list; /* may be given many times */
};

#define CLI_MAX_TABLES 4

struct cli_page {
    const char *name;        /* as typed: "tracedump top" */
    const char *summary;     /* one line, in lower case, without a full stop */
    const char *usage;       /* what follows the name; a line for each form */
    const char *description; /* plain sentences; each line is a paragraph, and is wrapped */
    const char *examples;    /* commands, a line each; a line that starts with # is a remark */
    const struct cli_option *options[CLI_MAX_TABLES];
    const struct cli_page *const *commands; /* its subcommands, ended by NULL; or NULL */
    bool options_end_at_operand; /* the first operand is a program, and the rest is its own */
    bool is_environment;         /* describes the options' variables, and no command */
};

struct cli_operands {
    char **items; /* within argv, and ended by NULL */
    size_t count;
    size_t before_dashes; /* how many came before --; all, if there was none */
};

enum cli_outcome {
    CLI_PROCEED,
    CLI_ANSWERED, /* --help or --version was printed: exit with STATUS_OK */
    CLI_REFUSED   /* the reason was printed: exit with STATUS_ERROR */
};

/*
 * Parses argv[1] onwards, and reorders it. Every page answers --version and --help, and gives its
 * man page and completion for --help=man, --help=bash and --help=zsh.
 */
enum cli_outcome cli_parse(const struct cli_page *page, int argc, char **argv,
                           struct cli_operands *operands);
/* Frees what parsing put in the page's ranges and lists. */
void cli_release(const struct cli_page *page);
/* Prints what is wrong with the command line, and where help is. Returns STATUS_ERROR. */
__attribute__((format(printf, 2, 3))) int cli_refuse(const struct cli_page *page,
                                                     const char *format, ...);

const char *cli_version(void);

#endif
