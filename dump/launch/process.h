/* Runs other programs. */
#ifndef DUMP_LAUNCH_PROCESS_H
#define DUMP_LAUNCH_PROCESS_H

#include <sys/types.h>

#include "trace/error.h"

struct process_request {
    char *const *argv; /* ended by NULL; argv[0] is looked for on PATH */
    /* Changes to our environment, ended by NULL: NAME=value, or NAME to remove it. May be NULL. */
    const char *const *environment;
    /* Descriptors for its stdout and stderr, such as a memfd's; 0 leaves it ours. */
    int output;
    int errors;
    int inherited;    /* one more descriptor that it keeps, under the same number; or 0 */
    bool own_session; /* so that all that it starts can be killed, as the group of its id */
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

/* For one that runs beside us. No signal is passed on, so it must end by itself once we have. */
bool process_start(const struct process_request *request, pid_t *child, struct trace_error *error);
struct process_result process_wait(pid_t child);

/*
 * Between these, a signal that asks us to stop waits, so that temporary files can be removed first.
 * Once one has come, process_run starts nothing.
 */
void process_defer_stop(void);
void process_allow_stop(void);

#endif
