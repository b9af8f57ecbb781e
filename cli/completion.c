#include <stdio.h>
#include <string.h>

#include "describe.h"

static bool takes(const struct cli_option *option, const char *value)
{
    return option->value && strcmp(option->value, value) == 0;
}

static bool takes_path(const struct cli_option *option)
{
    return takes(option, "FILE") || takes(option, "DIR") ||
           (option->value && strchr(option->value, '.'));
}

/* Sets the shell's `words` to what may come next; bash offers files if none of them fits. */
static void print_bash_case(const struct cli_page *page, const char *pattern)
{
    struct cli_option_list options = cli_page_options(page);
    printf("    %s)\n        case $previous in\n", pattern);
    for (size_t i = 0; i < options.count; i++) {
        const struct cli_option *option = options.items[i];
        if (option->choices)
            printf("        --%s) words='%s' ;;\n", option->name,
                   cli_option_choices(option, " ").text);
    }
    fputs("        *) [[ $current == -* ]] && words='--help --version", stdout);
    for (size_t i = 0; i < options.count; i++)
        printf(" --%s", options.items[i]->name);
    puts("' ;;\n        esac ;;");
}

void cli_describe_bash(const struct cli_page *page)
{
    printf("_%s() {\n"
           "    local current=$2 previous=$3 words=\n"
           "    [[ \" ${COMP_WORDS[*]:0:COMP_CWORD} \" == *' -- '* ]] && {\n"
           "        [[ $previous == -- ]] && mapfile -t COMPREPLY < <(compgen -c -- \"$current\")\n"
           "        return\n"
           "    }\n"
           "    case ${COMP_WORDS[1]} in\n",
           page->name);
    const struct cli_page *const *command;
    for (command = page->commands; command && *command; command++)
        print_bash_case(*command, cli_page_word(*command));
    print_bash_case(page, "*");
    puts("    esac");
    if (page->commands) {
        fputs("    [[ $COMP_CWORD == 1 && $current != -* ]] && words='", stdout);
        for (command = page->commands; *command; command++)
            printf("%s ", cli_page_word(*command));
        puts("'");
    }
    printf("    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
           "}\ncomplete -o default -F _%s %s\n",
           page->name, page->name);
}

static void print_zsh_quoted(const char *text)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf(strchr("[]:\\", *text) ? "\\%c" : "%c", *text);
    }
}

static void print_zsh_option(const struct cli_option *option)
{
    printf(" \\\n        %s", option->list ? "'*'" : "");
    if (option->letter)
        printf("{-%c,--%s}'[", option->letter, option->name);
    else
        printf("'--%s[", option->name);
    print_zsh_quoted(option->help);
    if (option->choices)
        printf("]:%s:(%s)'", option->name, cli_option_choices(option, " ").text);
    else if (cli_option_takes_value(option))
        printf("]:%s:%s'", option->name, takes_path(option) ? "_files" : " ");
    else
        fputs("]'", stdout);
}

static void print_zsh_case(const struct cli_page *page, const char *pattern, const char *first)
{
    struct cli_option_list options = cli_page_options(page);
    printf("%s)\n    %s_arguments -S '--help[print the help]' '--version[print the version]'",
           pattern, first);
    for (size_t i = 0; i < options.count; i++)
        print_zsh_option(options.items[i]);
    printf(" \\\n        '%s' ;;\n",
           page->options_end_at_operand ? "*::program:_normal" : "*:file:_files");
}

void cli_describe_zsh(const struct cli_page *page)
{
    printf("#compdef %s\n", page->name);
    const struct cli_page *const *command;
    if (page->commands) {
        fputs("if (( CURRENT == 2 )) && [[ $PREFIX != -* ]]; then\n    local -a names=(", stdout);
        for (command = page->commands; *command; command++) {
            printf("\n        '%s:", cli_page_word(*command));
            print_zsh_quoted((*command)->summary);
            putchar('\'');
        }
        puts(")\n    _describe command names\n    _files\n    return\nfi");
    }
    puts("case $words[2] in");
    for (command = page->commands; command && *command; command++)
        print_zsh_case(*command, cli_page_word(*command), "shift words\n    (( CURRENT-- ))\n    ");
    print_zsh_case(page, "*", "");
    puts("esac");
}
