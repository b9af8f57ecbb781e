/* Talks to a process that is being traced. */
#ifndef DUMP_LAUNCH_CLIENT_H
#define DUMP_LAUNCH_CLIENT_H

#include "trace/control.h"

/* The texts point into the answer itself, and are the process's own, so escape them. */
struct live_answer {
    const char *message;
    const char *fields[TRACE_CONTROL_FIELD_COUNT];
    char texts[TRACE_CONTROL_ANSWER_MAX];
};

enum live_outcome {
    LIVE_ANSWERED,
    LIVE_POSTPONED, /* it took the command, and has not yet carried it out */
    LIVE_SILENT,    /* it is traced but did not take the command, and never will */
    LIVE_FAILED     /* it cannot be reached, or refuses */
};

#define LIVE_PROGRAM_ROOM 64

/* argument may be NULL. The error is filled in for all but LIVE_ANSWERED. */
enum live_outcome live_ask(pid_t pid, const char *command, const char *argument,
                           struct live_answer *answer, struct trace_error *error);
/* By a signal. It also gives the program's name as the kernel has it. */
bool live_is_stopped(pid_t pid, char program[LIVE_PROGRAM_ROOM]);
/* Those of processes that were killed. */
void live_remove_stale_sockets(void);

#endif
