/* Runs another program, one at a time. */
#ifndef DUMP_LAUNCH_PROCESS_H
#define DUMP_LAUNCH_PROCESS_H

#include "trace/error.h"

struct process_request {
    char *const *argv; /* ended by NULL; argv[0] is looked for on PATH */
    /* Changes to our environment, ended by NULL: NAME=value, or NAME to remove it. May be NULL. */
    const char *const *environment;
    /* Descriptors for its stdout and stderr, such as a memfd's; 0 leaves it ours. */
    int output;
    int errors;
};

struct process_result {
    int status;       /* as a shell gives it: 128 plus a fatal signal; 127 or 126 if it never ran */
    int signal;       /* the one that killed it, or 0 */
    bool interrupted; /* we were asked to stop meanwhile: start nothing more */
};

/*
 * Waits for the program to end. Signals that ask us to stop are passed on to it, unless the
 * terminal sent them to both. False if it could not be started.
 */
bool process_run(const struct process_request *request, struct process_result *result,
                 struct trace_error *error);

#endif
