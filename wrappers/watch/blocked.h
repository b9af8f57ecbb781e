/* Looks at a thread that is blocked: in which system call, on what, and with what stack. */
#ifndef WRAPPERS_WATCH_BLOCKED_H
#define WRAPPERS_WATCH_BLOCKED_H

#include <stdbool.h>
#include <sys/types.h>

#include "trace/stack.h"

struct blocked_files {
    pid_t task;
    int system_call;
    int wait_channel;
};

/* False, with errno, if the kernel does not show the thread's system call. Close it either way. */
bool blocked_open(struct blocked_files *files, pid_t task);
void blocked_close(const struct blocked_files *files);

/*
 * Fills in a sample that has its time. False if the thread is not blocked. Without may_open, what
 * it waits on is not looked up in other files.
 */
bool blocked_sample(const struct blocked_files *files, bool may_open, struct trace_stack *stack);

#endif
