/* The queries in flight, oldest first, and when their results are asked for. */
#ifndef GL_TIMER_QUEUE_H
#define GL_TIMER_QUEUE_H

#include "timer/pool.h"
#include "timer/results.h"

struct timer_queue {
    struct timer_query *queries;
    size_t count;
    size_t capacity;
    /* When the open batch began; 0 if there is none. */
    int64_t batch_ns;
    uint32_t swaps;
    uint32_t swaps_to_wait; /* before a batch is polled */
    size_t finished;        /* the first queries, which the program itself has waited for */
    struct timer_pool pool;
    struct timer_driver driver;

    bool query_buffers;
    bool disjoint_queries;
    bool disjoint_owed; /* the timer has read a flag that the program has not */
    struct timer_results results;
};

void timer_queue_init(struct timer_queue *queue, const struct gl_caps *caps, uint32_t context,
                      gl_timer_sink *sink, void *data);
void timer_queue_free(struct timer_queue *queue);
/* Opens a batch if there is none, and makes room for a query. False if memory ran out. */
bool timer_queue_prepare(struct timer_queue *queue);

/* Returns the name of a query that the caller must now issue, or 0 on failure. */
static inline GLuint timer_queue_add(struct timer_queue *queue, enum timer_role role)
{
    if (__builtin_expect(!queue->batch_ns || queue->count == queue->capacity, 0) &&
        !timer_queue_prepare(queue))
        return 0;
    GLuint name = timer_pool_take(&queue->pool, &queue->driver,
                                  timer_role_elapses(role) ? TIMER_ELAPSED : TIMER_STAMP);
    if (name)
        queue->queries[queue->count++] = (struct timer_query){
            .tag = GL_TIMER_NO_TAG, .issued_ns = queue->batch_ns, .name = name, .role = role};
    return name;
}

/* Starts a sample with no query: now, or when the one before ends. */
bool timer_queue_start_by_clock(struct timer_queue *queue);

static inline struct timer_query *timer_queue_last(struct timer_queue *queue)
{
    return &queue->queries[queue->count - 1];
}

void timer_queue_end_batch(struct timer_queue *queue);
/* Ends the batch, and delivers the batches that are ready or, with wait, all. */
void timer_queue_collect(struct timer_queue *queue, bool wait);
/* Delivers every tag as not measured, with no GL call. */
void timer_queue_abandon(struct timer_queue *queue);
/* Deletes the query if it is one of the timer's, first waiting for its result. */
void timer_queue_give_up_name(struct timer_queue *queue, GLuint name);
/* After a disjoint event, no result in flight can be believed. */
void timer_queue_invalidate(struct timer_queue *queue);

#endif
