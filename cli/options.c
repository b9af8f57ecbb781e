#include "cli/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/status.h"
#include "describe.h"

/* What getopt_long returns, apart from letters. */
enum {
    CODE_OPERAND = 1,
    CODE_VERSION = 256,
    CODE_FIRST_OPTION
};

struct grammar {
    struct cli_option_list options;
    struct option names[CLI_MAX_OPTIONS + 3];
    char letters[2 * CLI_MAX_OPTIONS + 4];
};

static int code_of(const struct grammar *grammar, size_t index)
{
    char letter = grammar->options.items[index]->letter;
    return letter ? letter : CODE_FIRST_OPTION + (int)index;
}

static void build_grammar(struct grammar *grammar, const struct cli_page *page)
{
    /* The leading dash hands over operands in order, and the colon keeps getopt silent. */
    *grammar = (struct grammar){
        .options = cli_page_options(page),
        .names = {{"help", optional_argument, NULL, 'h'}, {"version", 0, NULL, CODE_VERSION}},
        .letters = "-:h"};
    char *letter = strchr(grammar->letters, '\0');
    for (size_t i = 0; i < grammar->options.count; i++) {
        const struct cli_option *option = grammar->options.items[i];
        bool valued = cli_option_takes_value(option);
        grammar->names[i + 2] = (struct option){
            option->name, valued ? required_argument : no_argument, NULL, code_of(grammar, i)};
        if (option->letter)
            *letter++ = option->letter;
        if (option->letter && valued)
            *letter++ = ':';
    }
}

static const struct cli_option *find_option(const struct grammar *grammar, int code)
{
    for (size_t i = 0; i < grammar->options.count; i++)
        if (code_of(grammar, i) == code)
            return grammar->options.items[i];
    return NULL;
}

static bool store_choice(const struct cli_option *option, const char *value,
                         struct trace_error *error)
{
    for (int i = 0; option->choices[i]; i++) {
        if (strcmp(option->choices[i], value) != 0)
            continue;
        if (option->choice)
            *option->choice = i;
        else
            *option->text = value;
        return true;
    }
    return trace_fail(error, "'%s' is not one of %s", value, cli_option_choices(option, ", ").text);
}

static bool store_count(uint64_t *count, const char *value, struct trace_error *error)
{
    char *end;
    errno = 0;
    *count = strtoull(value, &end, 10);
    if (!isdigit((unsigned char)*value) || *end || errno)
        return trace_fail(error, "'%s' is not a whole number of 0 or more", value);
    return true;
}

static bool store_number(double *number, const char *value, struct trace_error *error)
{
    char *end;
    *number = strtod(value, &end);
    if (end == value || *end || !isfinite(*number) || *number < 0)
        return trace_fail(error, "'%s' is not a number of 0 or more", value);
    return true;
}

static bool store_item(struct cli_list *list, const char *value, struct trace_error *error)
{
    const char **items =
        (const char **)reallocarray((void *)list->items, list->count + 1, sizeof *items);
    if (!items)
        return trace_fail(error, "out of memory");
    items[list->count++] = value;
    list->items = items;
    return true;
}

static bool store(const struct cli_option *option, const char *value, size_t operands_before,
                  struct trace_error *error)
{
    if (option->choice || (option->text && option->choices))
        return store_choice(option, value, error);
    if (option->count)
        return store_count(option->count, value, error);
    if (option->number)
        return store_number(option->number, value, error);
    if (option->ranges)
        return cli_ranges_parse(option->ranges, value, error);
    if (option->list)
        return store_item(option->list, value, error);
    if (option->splits && option->splits->count == CLI_MAX_SPLITS)
        return trace_fail(error, "give it %d times at most", CLI_MAX_SPLITS);
    if (option->text)
        *option->text = value;
    else if (option->splits)
        option->splits->operands_before[option->splits->count++] = operands_before;
    else
        *option->flag = true;
    return true;
}

static enum cli_outcome answer_help(const struct cli_page *page, const char *form)
{
    if (!form) {
        cli_describe_help(page);
    } else if (strcmp(form, "man") == 0) {
        cli_describe_man(page);
    } else if (strcmp(form, "bash") == 0) {
        cli_describe_bash(page);
    } else if (strcmp(form, "zsh") == 0) {
        cli_describe_zsh(page);
    } else {
        cli_refuse(page, "--help: '%s' is not one of man, bash, zsh", form);
        return CLI_REFUSED;
    }
    return CLI_ANSWERED;
}

/* word is the argument that getopt last finished. */
static enum cli_outcome take_option(const struct cli_page *page, const struct grammar *grammar,
                                    int code, const char *word, size_t operands_before)
{
    if (code == 'h')
        return answer_help(page, optarg);
    if (code == CODE_VERSION) {
        printf("%.*s (glxtrace) %s\n", (int)strcspn(page->name, " "), page->name, cli_version());
        return CLI_ANSWERED;
    }
    const struct cli_option *option = find_option(grammar, code);
    const struct cli_option *misused = find_option(grammar, optopt);
    struct trace_error error;
    if (option && store(option, optarg, operands_before, &error))
        return CLI_PROCEED;
    if (option)
        cli_refuse(page, "--%s: %s", option->name, error.message);
    else if (misused)
        cli_refuse(page, "--%s %s value", misused->name, code == ':' ? "needs a" : "takes no");
    else if (optopt > 0 && optopt < CODE_VERSION)
        cli_refuse(page, "unknown option -%c", optopt);
    else
        cli_refuse(page, "unknown option %s", word);
    return CLI_REFUSED;
}

enum cli_outcome cli_parse(const struct cli_page *page, int argc, char **argv,
                           struct cli_operands *operands)
{
    struct grammar grammar;
    build_grammar(&grammar, page);
    *operands = (struct cli_operands){.items = argv + 1};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, grammar.letters, grammar.names, NULL)) != -1;) {
        if (code == CODE_OPERAND && page->options_end_at_operand) {
            optind--;
            break;
        }
        if (code == CODE_OPERAND) {
            operands->items[operands->count++] = optarg;
            continue;
        }
        enum cli_outcome outcome =
            take_option(page, &grammar, code, argv[optind - 1], operands->count);
        if (outcome != CLI_PROCEED)
            return outcome;
    }
    operands->before_dashes = operands->count;
    while (optind < argc)
        operands->items[operands->count++] = argv[optind++];
    operands->items[operands->count] = NULL;
    return CLI_PROCEED;
}

void cli_release(const struct cli_page *page)
{
    struct cli_option_list options = cli_page_options(page);
    for (size_t i = 0; i < options.count; i++) {
        const struct cli_option *option = options.items[i];
        if (option->ranges)
            cli_ranges_free(option->ranges);
        if (option->list) {
            free((void *)option->list->items);
            *option->list = (struct cli_list){0};
        }
    }
}

int cli_refuse(const struct cli_page *page, const char *format, ...)
{
    char text[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* An argument may be a file's name from a glob, which nobody has looked at. */
    for (char *next = text; *next; next++)
        if ((unsigned char)*next < ' ' || *next == '\x7f')
            *next = '?';
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", page->name, text, page->name);
    return STATUS_ERROR;
}
