/*
 * A driver setting as the user gives it: 'NAME:WORD...', where a word is VAR=value, or else the
 * prefix of a Mesa install.
 */
#ifndef DUMP_LAUNCH_DRIVER_H
#define DUMP_LAUNCH_DRIVER_H

#include "cli/options.h"
#include "trace/error.h"

/* For a table of options; target is a struct cli_list. */
#define DRIVER_OPTION(target, more_help)                                                           \
    {                                                                                              \
        "driver", "NAME:VARIABLES",                                                                \
            "a name, and the variables or the Mesa prefix that choose a driver; " more_help,       \
            .list = &(target)                                                                      \
    }

struct driver {
    char name[64];    /* fit to name a file */
    const char *text; /* as it was given */
    /* NAME=value, ended by NULL, as a process_request takes them; with those of the prefix. */
    char **variables;
    size_t count;
};

/* The words are split and unquoted as a shell would, but no command is run. Free it either way. */
bool driver_parse(struct driver *driver, const char *text, struct trace_error *error);
/*
 * Parses each of the list into drivers, which are zeroed and have room for all. Returns STATUS_OK,
 * or refuses the command line. Free them either way.
 */
int drivers_parse(struct driver *drivers, const struct cli_list *texts,
                  const struct cli_page *page);
void driver_free(struct driver *driver);

/*
 * False, with the reason, if a run under the setting got another driver than it asks for, or the
 * setting names a path that is not there. The renderer or the library is empty if not known.
 */
bool driver_check(const struct driver *driver, const char *renderer, const char *library,
                  struct trace_error *error);

#endif
