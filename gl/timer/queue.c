#include "timer/queue.h"

#include <stdlib.h>
#include <string.h>

#include "trace/clock.h"

/* With more in flight, collecting waits, so that memory stays bounded. */
#define MAX_IN_FLIGHT 131072
/*
 * On panfrost and asahi a poll waits for the result. So a batch is left alone until this many more
 * swaps have come, or this much time has passed; and for longer once a poll has been seen to wait.
 */
#define SWAPS_TO_WAIT 2
#define MOST_SWAPS_TO_WAIT 8
#define OFFSCREEN_WAIT_NS 50000000
#define ONSCREEN_WAIT_NS 500000000
#define BLOCKED_POLL_NS 1000000

static int64_t now_ns(void)
{
    return (int64_t)trace_monotonic_ns();
}

static void check_disjoint(struct timer_queue *queue)
{
    GLint disjoint = 0;
    if (queue->disjoint_queries)
        GL_REAL(glGetIntegerv)(GL_GPU_DISJOINT_EXT, &disjoint);
    if (disjoint) {
        queue->disjoint_owed = true;
        timer_queue_invalidate(queue);
    }
}

void timer_queue_init(struct timer_queue *queue, const struct gl_caps *caps, uint32_t context,
                      gl_timer_sink *sink, void *data)
{
    *queue = (struct timer_queue){.query_buffers = caps->query_buffers,
                                  .disjoint_queries = caps->disjoint_queries,
                                  .swaps_to_wait = SWAPS_TO_WAIT,
                                  .results = {.start.invalid = true,
                                              .trial_ns = TRACE_UNMEASURED,
                                              .context = context,
                                              .sink = sink,
                                              .sink_data = data}};
    timer_driver_find(&queue->driver, caps);
    timer_auto_init(&queue->results.choice, queue->driver.tiled);
    queue->results.clock.mask = queue->driver.stamp_mask;
    check_disjoint(queue);
}

void timer_queue_free(struct timer_queue *queue)
{
    timer_pool_free(&queue->pool);
    free(queue->queries);
}

bool timer_queue_prepare(struct timer_queue *queue)
{
    if (!queue->batch_ns)
        queue->batch_ns = now_ns();
    if (queue->count < queue->capacity)
        return true;
    size_t capacity = queue->capacity ? queue->capacity * 2 : 64;
    struct timer_query *queries = reallocarray(queue->queries, capacity, sizeof *queries);
    if (!queries)
        return false;
    queue->queries = queries;
    queue->capacity = capacity;
    return true;
}

bool timer_queue_start_by_clock(struct timer_queue *queue)
{
    if (!timer_queue_prepare(queue))
        return false;
    queue->queries[queue->count++] = (struct timer_query){
        .tag = GL_TIMER_NO_TAG, .issued_ns = now_ns(), .role = TIMER_ROLE_START, .by_clock = true};
    return true;
}

void timer_queue_end_batch(struct timer_queue *queue)
{
    if (queue->count && queue->batch_ns) {
        timer_queue_last(queue)->batch_end_ns = now_ns();
        timer_queue_last(queue)->swaps = queue->swaps;
    }
    queue->batch_ns = 0;
}

void timer_queue_invalidate(struct timer_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        queue->queries[i].invalid = true;
    queue->results.start.invalid = true;
    queue->results.clock.cpu_ns = 0;
}

/* While a query buffer is bound, a result's address would be taken for an offset into it. */
static bool unbind_query_buffer(const struct timer_queue *queue, GLint *buffer)
{
    *buffer = 0;
    if (queue->query_buffers)
        GL_REAL(glGetIntegerv)(GL_QUERY_BUFFER_BINDING, buffer);
    if (!*buffer)
        return true;
    /* One that another context has deleted could not be bound again. */
    if (!GL_REAL(glIsBuffer)((GLuint)*buffer))
        return false;
    GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, 0);
    return true;
}

static void rebind_query_buffer(GLint buffer)
{
    if (buffer)
        GL_REAL(glBindBuffer)(GL_QUERY_BUFFER, (GLuint)buffer);
}

static inline void release(struct timer_queue *queue, struct timer_query *query)
{
    timer_pool_give(&queue->pool, timer_role_elapses(query->role) ? TIMER_ELAPSED : TIMER_STAMP,
                    query->name);
    query->name = 0;
}

static inline void fetch(struct timer_queue *queue, struct timer_query *query)
{
    if (!query->name)
        return;
    query->result = TIMER_UNWRITTEN;
    queue->driver.read(query->name, GL_QUERY_RESULT, &query->result);
    release(queue, query);
}

/* How many queries are in the batches that may be polled. */
static size_t count_aged(const struct timer_queue *queue)
{
    if (queue->driver.software || queue->count > MAX_IN_FLIGHT)
        return queue->count;
    int64_t old_ns = now_ns() - (queue->swaps ? ONSCREEN_WAIT_NS : OFFSCREEN_WAIT_NS);
    size_t count = queue->count;
    for (; count > queue->finished; count--) {
        const struct timer_query *query = &queue->queries[count - 1];
        if (query->batch_end_ns &&
            (query->batch_end_ns < old_ns || queue->swaps - query->swaps >= queue->swaps_to_wait))
            break;
    }
    return count;
}

/* Whether all of the first queries have their results. */
static bool poll(struct timer_queue *queue, size_t count)
{
    while (count && !queue->queries[count - 1].name)
        count--;
    GLuint available = !count;
    if (available)
        return true;
    int64_t before_ns = now_ns();
    queue->driver.poll(queue->queries[count - 1].name, GL_QUERY_RESULT_AVAILABLE, &available);
    if (now_ns() - before_ns > BLOCKED_POLL_NS && queue->swaps_to_wait < MOST_SWAPS_TO_WAIT)
        queue->swaps_to_wait++;
    return available;
}

/* One poll is the rule: the newest batch speaks for all. */
static size_t count_ready(struct timer_queue *queue, size_t aged)
{
    if (poll(queue, aged))
        return aged;
    size_t ready = 0;
    for (size_t count = 1; count < aged; count++) {
        if (!queue->queries[count - 1].batch_end_ns)
            continue;
        if (queue->count - ready <= MAX_IN_FLIGHT && !poll(queue, count))
            break;
        ready = count;
    }
    return ready;
}

static void deliver(struct timer_queue *queue, size_t count)
{
    timer_results_deliver(&queue->results, &queue->driver, queue->queries, count);
}

void timer_queue_abandon(struct timer_queue *queue)
{
    timer_queue_invalidate(queue);
    deliver(queue, queue->count);
}

void timer_queue_collect(struct timer_queue *queue, bool wait)
{
    timer_queue_end_batch(queue);
    size_t aged = wait ? queue->count : count_aged(queue);
    if (!aged)
        return;
    GLint buffer;
    if (!unbind_query_buffer(queue, &buffer)) {
        timer_queue_abandon(queue);
        for (size_t i = 0; i < queue->count; i++)
            if (queue->queries[i].name)
                release(queue, &queue->queries[i]);
        queue->count = queue->finished = 0;
        return;
    }
    size_t ready = wait ? aged : count_ready(queue, aged);
    for (size_t i = 0; i < ready; i++)
        fetch(queue, &queue->queries[i]);
    rebind_query_buffer(buffer);
    if (!ready)
        return;
    check_disjoint(queue);
    deliver(queue, ready);
    queue->count -= ready;
    queue->finished = queue->finished > ready ? queue->finished - ready : 0;
    memmove(queue->queries, queue->queries + ready, queue->count * sizeof *queue->queries);
}

void timer_queue_give_up_name(struct timer_queue *queue, GLuint name)
{
    if (!timer_pool_owns(&queue->pool, name))
        return;
    for (struct timer_query *query = queue->queries; query < queue->queries + queue->count;
         query++) {
        if (query->name != name)
            continue;
        GLint buffer;
        if (unbind_query_buffer(queue, &buffer)) {
            fetch(queue, query);
            rebind_query_buffer(buffer);
        } else {
            query->invalid = true;
            release(queue, query);
        }
        break;
    }
    timer_pool_delete(&queue->pool, &queue->driver, name);
}
