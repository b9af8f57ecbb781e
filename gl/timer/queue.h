/* The queries in flight, oldest first, and the samples that their results become. */
#ifndef GL_TIMER_QUEUE_H
#define GL_TIMER_QUEUE_H

#include "gl/timer.h"
#include "timer/clock.h"
#include "timer/pool.h"

enum timer_role {
    TIMER_ROLE_ELAPSED,  /* a call's duration */
    TIMER_ROLE_START,    /* a timestamp: the start of the next sample */
    TIMER_ROLE_CALL_END, /* a timestamp: the end of a call */
    TIMER_ROLE_SPAN_END, /* a timestamp: the end of a span */
};

struct timer_query {
    uint64_t tag;
    uint64_t result;   /* if name is 0 */
    int64_t issued_ns; /* no later than when it was issued */
    GLuint name;
    uint8_t role;
    bool ends_batch;    /* once this is available, so is all before it */
    bool spoiled;       /* by a disjoint event */
    bool clock_reading; /* it did not wait for the work before it */
};

struct timer_queue {
    struct timer_query *queries;
    size_t count;
    size_t capacity;
    /* When the open batch began; 0 if there is none. */
    int64_t batch_ns;
    struct timer_pool pool;
    struct timer_driver driver;

    bool query_buffers;
    bool disjoint_queries;
    bool disjoint_owed; /* the timer has read a flag that the program has not */
    struct timer_clock clock;
    struct timer_query start; /* the latest TIMER_ROLE_START, spoiled once used */
    uint64_t last_span_end;   /* on the GPU's clock */
    int64_t busy_until_ns;
    uint32_t context;
    gl_timer_sink *sink;
    void *sink_data;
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
                                  role == TIMER_ROLE_ELAPSED ? TIMER_ELAPSED : TIMER_STAMP);
    if (name)
        queue->queries[queue->count++] = (struct timer_query){
            .tag = GL_TIMER_NO_TAG, .issued_ns = queue->batch_ns, .name = name, .role = role};
    return name;
}

/* Starts a span with no query: now, or when the last span ends. For a clock that does not wrap. */
bool timer_queue_add_clock_reading(struct timer_queue *queue);

static inline void timer_queue_tag_last(struct timer_queue *queue, uint64_t tag)
{
    queue->queries[queue->count - 1].tag = tag;
}

void timer_queue_end_batch(struct timer_queue *queue);
/* Ends the batch, and delivers the batches that are ready or, with wait, all. */
void timer_queue_collect(struct timer_queue *queue, bool wait);
/* Delivers every tag as not measured, with no GL call. */
void timer_queue_abandon(struct timer_queue *queue);
/* Deletes the query if it is one of the timer's, first waiting for its result. */
void timer_queue_yield(struct timer_queue *queue, GLuint name);
/* After a disjoint event, no result in flight can be believed. */
void timer_queue_spoil(struct timer_queue *queue);

#endif
