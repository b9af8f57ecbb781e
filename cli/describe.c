#include "describe.h"

#include <stdio.h>
#include <string.h>

const char *cli_version(void)
{
    return GLXTRACE_VERSION;
}

struct cli_option_list cli_page_options(const struct cli_page *page)
{
    struct cli_option_list list = {0};
    for (size_t table = 0; table < CLI_MAX_TABLES; table++) {
        const struct cli_option *option = page->options[table];
        for (; option && option->name && list.count < CLI_MAX_OPTIONS; option++)
            list.items[list.count++] = option;
    }
    return list;
}

const char *cli_page_word(const struct cli_page *page)
{
    const char *space = strrchr(page->name, ' ');
    return space ? space + 1 : page->name;
}

bool cli_option_takes_value(const struct cli_option *option)
{
    return !option->flag && !option->splits;
}

static void append(struct cli_phrase *phrase, const char *first, const char *second)
{
    size_t used = strlen(phrase->text);
    if (snprintf(phrase->text + used, sizeof phrase->text - used, "%s%s", first, second) < 0)
        phrase->text[used] = '\0';
}

struct cli_phrase cli_option_choices(const struct cli_option *option, const char *separator)
{
    struct cli_phrase phrase = {""};
    for (size_t i = 0; option->choices[i]; i++)
        append(&phrase, i ? separator : "", option->choices[i]);
    return phrase;
}

struct cli_phrase cli_option_synopsis(const struct cli_page *page, const struct cli_option *option)
{
    struct cli_phrase phrase = {""};
    const char *joint = page->is_environment ? "=" : " ";
    if (page->is_environment) {
        append(&phrase, option->variable, option->flag ? "=1" : "");
    } else {
        if (option->letter)
            snprintf(phrase.text, sizeof phrase.text, "-%c, ", option->letter);
        append(&phrase, "--", option->name);
    }
    if (option->choices)
        append(&phrase, joint, cli_option_choices(option, "|").text);
    else if (cli_option_takes_value(option))
        append(&phrase, joint, option->value ? option->value : "VALUE");
    return phrase;
}

bool cli_next_line(const char **line, int *length)
{
    if (!*line || (*length >= 0 && !(*line)[*length]))
        return false;
    *line += *length + 1;
    *length = (int)strcspn(*line, "\n");
    return **line != '\0';
}
