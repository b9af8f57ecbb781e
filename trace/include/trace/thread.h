/* Threads of the tracer's own, which the program must not notice. */
#ifndef TRACE_THREAD_H
#define TRACE_THREAD_H

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

/* Like pthread_create, but the thread blocks all signals from its first instruction. */
int trace_thread_create(pthread_t *thread, void *(*run)(void *), void *argument);

/* On a thread made so: spares it the holding of signals. Isolating does this too. */
void trace_thread_declare_own(void);

/*
 * Names the calling thread and gives it an empty descriptor table: its files are then safe from a
 * program that closes every descriptor, and no child inherits them. False, with errno, on a kernel
 * that cannot.
 */
bool trace_thread_isolate(const char *name);

/*
 * On a program's thread, round the tracer's taking of a lock or of memory. A signal handler may
 * call exit, which needs the same locks. Faults still get through. Both keep errno.
 */
void trace_thread_hold_signals(sigset_t *before);
void trace_thread_release_signals(const sigset_t *before);

#endif
