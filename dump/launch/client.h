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

/* argument may be NULL. False if the process cannot be reached, or refuses. */
bool live_ask(pid_t pid, const char *command, const char *argument, struct live_answer *answer,
              struct trace_error *error);
/* Has the process write out all that it has recorded, and gives its trace's path. */
bool live_flush(pid_t pid, char *path, size_t size, struct trace_error *error);
/* Those of processes that were killed. */
void live_remove_stale_sockets(void);

#endif
