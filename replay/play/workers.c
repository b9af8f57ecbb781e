#include "play/workers.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

enum {
    MAX_WORKERS = 1024,
    /* Threads that alternate call by call would otherwise sleep and wake for each. */
    SPIN_NS = 20000
};

struct replay_worker {
    struct replay_thread *owner;
    pthread_t thread;
    sem_t wake;
    replay_job *job; /* NULL to stop serving */
    void *data;
    sem_t *done; /* posted after the job, if not NULL */
};

struct replay_workers {
    struct replay_worker *running;
    sem_t answer;
    size_t count;
    struct replay_worker all[MAX_WORKERS];
};

static void await(sem_t *semaphore)
{
    for (uint64_t until = trace_monotonic_ns() + SPIN_NS; trace_monotonic_ns() < until;)
        if (!sem_trywait(semaphore))
            return;
    while (sem_wait(semaphore) && errno == EINTR)
        continue;
}

static void *serve(void *data)
{
    struct replay_worker *self = data;
    for (await(&self->wake); self->job; await(&self->wake)) {
        sem_t *done = self->done;
        self->job(self->data);
        if (done)
            sem_post(done);
    }
    return NULL;
}

static void wake(struct replay_worker *worker, replay_job *job, void *data, sem_t *done)
{
    worker->job = job;
    worker->data = data;
    worker->done = done;
    sem_post(&worker->wake);
}

struct replay_workers *replay_workers_create(void)
{
    struct replay_workers *workers = calloc(1, sizeof *workers);
    if (!workers)
        return NULL;
    sem_init(&workers->answer, 0, 0);
    sem_init(&workers->all[0].wake, 0, 0);
    workers->running = &workers->all[0];
    workers->count = 1;
    return workers;
}

void replay_workers_destroy(struct replay_workers *workers)
{
    for (size_t i = 1; workers && i < workers->count; i++) {
        wake(&workers->all[i], NULL, NULL, NULL);
        pthread_join(workers->all[i].thread, NULL);
    }
    free(workers);
}

static bool is_spare(const struct replay_worker *worker)
{
    return !worker->owner || !worker->owner->context;
}

static struct replay_worker *find_spare(struct replay_workers *workers)
{
    if (is_spare(workers->running))
        return workers->running;
    for (size_t i = 0; i < workers->count; i++)
        if (is_spare(&workers->all[i]))
            return &workers->all[i];
    if (workers->count == MAX_WORKERS)
        return NULL;
    struct replay_worker *worker = &workers->all[workers->count];
    sem_init(&worker->wake, 0, 0);
    if (pthread_create(&worker->thread, NULL, serve, worker))
        return NULL;
    workers->count++;
    return worker;
}

bool replay_workers_assign(struct replay_workers *workers, struct replay_thread *thread)
{
    if (thread->worker)
        return true;
    struct replay_worker *worker = find_spare(workers);
    if (!worker)
        return false;
    if (worker->owner)
        worker->owner->worker = NULL;
    worker->owner = thread;
    thread->worker = worker;
    return true;
}

bool replay_workers_is_running(const struct replay_workers *workers,
                               const struct replay_worker *worker)
{
    return workers->running == worker;
}

void replay_workers_run(struct replay_workers *workers, replay_job *job, void *data)
{
    job(data);
    serve(&workers->all[0]);
}

void replay_workers_hand_over(struct replay_workers *workers, struct replay_worker *worker,
                              replay_job *job, void *data)
{
    workers->running = worker;
    wake(worker, job, data, NULL);
}

void replay_workers_finish(struct replay_workers *workers)
{
    replay_workers_hand_over(workers, &workers->all[0], NULL, NULL);
}

void replay_workers_call(struct replay_workers *workers, struct replay_worker *worker,
                         replay_job *job, void *data)
{
    struct replay_worker *caller = workers->running;
    if (worker == caller) {
        job(data);
        return;
    }
    workers->running = worker;
    wake(worker, job, data, &workers->answer);
    await(&workers->answer);
    workers->running = caller;
}
