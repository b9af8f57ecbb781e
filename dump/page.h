/* A command's whole command line: its own options and those that its traits bring. */
#ifndef DUMP_PAGE_H
#define DUMP_PAGE_H

#include "command.h"

/* It points into itself, so it must not be moved. */
struct command_page {
    struct cli_page page;
    const char *format;      /* the value of --format, or NULL */
    const char *output_path; /* the value of -o, or NULL */
    char name[32];
    const char *format_names[FORMAT_COUNT + 1];
    struct cli_option shared[3];
};

void command_page_build(struct command_page *page, const struct command *command);

#endif
