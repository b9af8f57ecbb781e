/* The files of /proc about this process's threads. For the watching thread alone. */
#ifndef WRAPPERS_WATCH_TASK_H
#define WRAPPERS_WATCH_TASK_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* Once, as the watching thread starts. */
void task_prepare(void);

/* Whether the process was under a seccomp filter when the tracer started. */
bool task_began_filtered(void);
/*
 * Whether the program has since put the watching thread under one. Any new kind of system call may
 * then kill the process, so only files that are open already may be read.
 */
bool task_is_newly_filtered(void);

/* -1 on failure. */
int task_open(pid_t task, const char *name);
/* From the start, and terminated. False if it cannot be read, as after the thread's end. */
bool task_read(int file, char *text, size_t size);
/* Reads the process's own memory, where a bad address is no fault. Returns the bytes read. */
size_t task_read_memory(unsigned long long address, void *data, size_t size);

#endif
