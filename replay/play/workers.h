/*
 * A context is current on one thread, so each traced thread that has one gets a real thread. Only
 * one of them runs at a time, which keeps the calls in their recorded order.
 */
#ifndef REPLAY_PLAY_WORKERS_H
#define REPLAY_PLAY_WORKERS_H

#include "state/thread.h"

typedef void replay_job(void *data);

/* The calling thread is the first worker. NULL if memory ran out. */
struct replay_workers *replay_workers_create(void);
/* On the first worker. */
void replay_workers_destroy(struct replay_workers *workers);

/* Gives the traced thread a worker, if it has none. False if no more threads can be started. */
bool replay_workers_assign(struct replay_workers *workers, struct replay_thread *thread);
bool replay_workers_is_running(const struct replay_workers *workers,
                               const struct replay_worker *worker);

/* On the first worker: runs the job, and returns once some worker has finished. */
void replay_workers_run(struct replay_workers *workers, replay_job *job, void *data);
/* A job ends with one of these two, and touches nothing afterwards. */
void replay_workers_hand_over(struct replay_workers *workers, struct replay_worker *worker,
                              replay_job *job, void *data);
void replay_workers_finish(struct replay_workers *workers);

/* Runs the job on that worker, and waits for it. */
void replay_workers_call(struct replay_workers *workers, struct replay_worker *worker,
                         replay_job *job, void *data);

#endif
