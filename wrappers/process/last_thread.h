/*
 * A process whose main thread calls pthread_exit ends when its last thread does. The tracer's own
 * threads would keep it alive for ever, so from then on one more watches for the program's to end.
 */
#ifndef WRAPPERS_PROCESS_LAST_THREAD_H
#define WRAPPERS_PROCESS_LAST_THREAD_H

/* On the main thread, before main. */
void tracer_last_thread_prepare(void);
/* When the tracer has started threads. */
void tracer_last_thread_watch(void);

#endif
