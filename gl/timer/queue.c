#include "timer/queue.h"

#include <stdlib.h>
#include <string.h>

#include "trace/clock.h"

#define SAMPLES_AT_ONCE 128
/* With more in flight, collecting waits, so that memory stays bounded. */
#define MAX_IN_FLIGHT 131072
#define CLOCK_READING_LIFE_NS 250000000
#define GOOD_CLOCK_READING_NS 100000
#define CLOCK_READING_TRIES 3
/* How far the two clocks may disagree before a result is called impossible. */
#define SLACK_NS 1000000
/* What a lost context leaves in a result. */
#define UNWRITTEN UINT64_MAX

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
        timer_queue_spoil(queue);
    }
}

void timer_queue_init(struct timer_queue *queue, const struct gl_caps *caps, uint32_t context,
                      gl_timer_sink *sink, void *data)
{
    *queue = (struct timer_queue){.query_buffers = caps->query_buffers,
                                  .disjoint_queries = caps->disjoint_queries,
                                  .start.spoiled = true,
                                  .context = context,
                                  .sink = sink,
                                  .sink_data = data};
    timer_driver_find(&queue->driver, caps);
    queue->clock.mask = queue->driver.stamp_mask;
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

bool timer_queue_add_clock_reading(struct timer_queue *queue)
{
    if (!timer_queue_prepare(queue))
        return false;
    GLint64 now = 0;
    queue->driver.read_clock(GL_TIMESTAMP, &now);
    queue->queries[queue->count++] = (struct timer_query){.tag = GL_TIMER_NO_TAG,
                                                          .result = (uint64_t)now,
                                                          .issued_ns = queue->batch_ns,
                                                          .role = TIMER_ROLE_START,
                                                          .clock_reading = true};
    return true;
}

void timer_queue_end_batch(struct timer_queue *queue)
{
    if (queue->count)
        queue->queries[queue->count - 1].ends_batch = true;
    queue->batch_ns = 0;
}

void timer_queue_spoil(struct timer_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        queue->queries[i].spoiled = true;
    queue->start.spoiled = true;
    queue->clock.cpu_ns = 0;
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
    timer_pool_give(&queue->pool, query->role == TIMER_ROLE_ELAPSED ? TIMER_ELAPSED : TIMER_STAMP,
                    query->name);
    query->name = 0;
}

static inline void fetch(struct timer_queue *queue, struct timer_query *query)
{
    if (!query->name)
        return;
    query->result = UNWRITTEN;
    queue->driver.read(query->name, GL_QUERY_RESULT, &query->result);
    release(queue, query);
}

static size_t count_ready(const struct timer_queue *queue)
{
    size_t ready = 0;
    GLuint last = 0;
    for (size_t i = 0; i < queue->count; i++) {
        const struct timer_query *query = &queue->queries[i];
        if (query->name)
            last = query->name;
        if (!query->ends_batch)
            continue;
        GLuint available = !last || queue->count - ready > MAX_IN_FLIGHT;
        if (!available)
            queue->driver.poll(last, GL_QUERY_RESULT_AVAILABLE, &available);
        if (!available)
            break;
        ready = i + 1;
        last = 0;
    }
    return ready;
}

/* Of a few tries, keeps the one that the scheduler disturbed least. */
static void read_clock(struct timer_queue *queue)
{
    int64_t best_width = INT64_MAX, best_ns = 0;
    GLint64 best = 0;
    for (int i = 0; i < CLOCK_READING_TRIES && best_width > GOOD_CLOCK_READING_NS; i++) {
        GLint64 gpu = 0;
        int64_t before = now_ns();
        queue->driver.read_clock(GL_TIMESTAMP, &gpu);
        int64_t width = now_ns() - before;
        if (width < best_width) {
            best_width = width;
            best_ns = before + width / 2;
            best = gpu;
        }
    }
    timer_clock_set(&queue->clock, (uint64_t)best, best_ns);
}

/* Work can only have run between being issued and being collected, and after the work before. */
static int64_t place(struct timer_queue *queue, int64_t duration_ns, int64_t collected_ns)
{
    const struct timer_query *stamp = &queue->start;
    if (stamp->spoiled || !queue->driver.read_clock)
        return TRACE_UNMEASURED;
    if (!queue->clock.cpu_ns || collected_ns - queue->clock.cpu_ns > CLOCK_READING_LIFE_NS)
        read_clock(queue);
    int64_t start_ns = timer_clock_convert(&queue->clock, stamp->result, stamp->issued_ns);
    if (start_ns < stamp->issued_ns - SLACK_NS)
        return TRACE_UNMEASURED;
    if (start_ns < stamp->issued_ns)
        start_ns = stamp->issued_ns;
    if (start_ns < queue->busy_until_ns)
        start_ns = queue->busy_until_ns;
    return start_ns + duration_ns > collected_ns + SLACK_NS ? TRACE_UNMEASURED : start_ns;
}

static inline int64_t duration_of(const struct timer_queue *queue, const struct timer_query *query,
                                  int64_t collected_ns)
{
    uint64_t duration = query->result & queue->driver.elapsed_mask;
    int64_t issued_ns = query->issued_ns;
    if (query->role != TIMER_ROLE_ELAPSED) {
        if (queue->start.spoiled)
            return TRACE_UNMEASURED;
        duration = (query->result - queue->start.result) & queue->driver.stamp_mask;
        issued_ns = queue->start.issued_ns;
    }
    uint64_t wall_ns = (uint64_t)(collected_ns - issued_ns);
    return query->spoiled || duration > wall_ns + wall_ns / 8 + SLACK_NS ? TRACE_UNMEASURED
                                                                         : (int64_t)duration;
}

static inline struct trace_gpu_sample
sample_of(struct timer_queue *queue, const struct timer_query *query, int64_t collected_ns)
{
    struct trace_gpu_sample sample = {.call = query->tag,
                                      .duration_ns = duration_of(queue, query, collected_ns),
                                      .start_ns = TRACE_UNMEASURED,
                                      .context = queue->context,
                                      .kind = query->role == TIMER_ROLE_SPAN_END ? TRACE_GPU_SPAN
                                                                                 : TRACE_GPU_CALL};
    if (sample.duration_ns == TRACE_UNMEASURED)
        return sample;
    if (!queue->start.spoiled)
        sample.start_ns = place(queue, sample.duration_ns, collected_ns);
    if (sample.start_ns != TRACE_UNMEASURED)
        queue->busy_until_ns = sample.start_ns + sample.duration_ns;
    else if (queue->busy_until_ns + sample.duration_ns < collected_ns)
        queue->busy_until_ns += sample.duration_ns;
    return sample;
}

/* Gives the sink the samples of the first queries, whose results have been fetched. */
static void deliver(struct timer_queue *queue, size_t count)
{
    struct trace_gpu_sample samples[SAMPLES_AT_ONCE];
    size_t sample_count = 0;
    int64_t collected_ns = now_ns();
    for (struct timer_query *query = queue->queries; query < queue->queries + count; query++) {
        query->spoiled |= query->result == UNWRITTEN;
        if (query->role == TIMER_ROLE_START) {
            queue->start = *query;
            if (query->clock_reading && query->result < queue->last_span_end)
                queue->start.result = queue->last_span_end;
            continue;
        }
        if (query->role == TIMER_ROLE_SPAN_END && !query->spoiled)
            queue->last_span_end = query->result;
        if (query->tag != GL_TIMER_NO_TAG)
            samples[sample_count++] = sample_of(queue, query, collected_ns);
        query->tag = GL_TIMER_NO_TAG;
        queue->start.spoiled = true;
        if (sample_count == SAMPLES_AT_ONCE) {
            queue->sink(queue->sink_data, samples, sample_count);
            sample_count = 0;
        }
    }
    if (sample_count)
        queue->sink(queue->sink_data, samples, sample_count);
}

void timer_queue_abandon(struct timer_queue *queue)
{
    timer_queue_spoil(queue);
    if (queue->count)
        deliver(queue, queue->count);
}

void timer_queue_collect(struct timer_queue *queue, bool wait)
{
    timer_queue_end_batch(queue);
    if (!queue->count)
        return;
    GLint buffer;
    if (!unbind_query_buffer(queue, &buffer)) {
        timer_queue_abandon(queue);
        for (size_t i = 0; i < queue->count; i++)
            if (queue->queries[i].name)
                release(queue, &queue->queries[i]);
        queue->count = 0;
        return;
    }
    size_t ready = wait ? queue->count : count_ready(queue);
    for (size_t i = 0; i < ready; i++)
        fetch(queue, &queue->queries[i]);
    rebind_query_buffer(buffer);
    if (!ready)
        return;
    check_disjoint(queue);
    deliver(queue, ready);
    queue->count -= ready;
    memmove(queue->queries, queue->queries + ready, queue->count * sizeof *queue->queries);
}

void timer_queue_yield(struct timer_queue *queue, GLuint name)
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
            query->spoiled = true;
            release(queue, query);
        }
        break;
    }
    timer_pool_delete(&queue->pool, &queue->driver, name);
}
