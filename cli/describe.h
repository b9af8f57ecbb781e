/* The forms in which a page is written to stdout, and what they share. */
#ifndef CLI_DESCRIBE_H
#define CLI_DESCRIBE_H

#include "cli/options.h"

#define CLI_MAX_OPTIONS 64

struct cli_option_list {
    const struct cli_option *items[CLI_MAX_OPTIONS];
    size_t count;
};

/* The options of all the page's tables. */
struct cli_option_list cli_page_options(const struct cli_page *page);
/* The last word of the page's name. */
const char *cli_page_word(const struct cli_page *page);

bool cli_option_takes_value(const struct cli_option *option);

struct cli_phrase {
    char text[256];
};

struct cli_phrase cli_option_choices(const struct cli_option *option, const char *separator);
/* As in "-o, --output FILE", or "NAME=a|b" on a page of variables. */
struct cli_phrase cli_option_synopsis(const struct cli_page *page, const struct cli_option *option);

/* Steps through the lines of a text, which may be NULL. Start with the length at -1. */
bool cli_next_line(const char **line, int *length);

void cli_describe_help(const struct cli_page *page);
void cli_describe_man(const struct cli_page *page);
void cli_describe_bash(const struct cli_page *page);
void cli_describe_zsh(const struct cli_page *page);

#endif
