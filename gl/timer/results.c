#include "timer/results.h"

#include "trace/clock.h"

#define SAMPLES_AT_ONCE 128
#define CLOCK_READING_LIFE_NS 250000000
#define FIRST_READING_LIFE_NS 20000000
#define GOOD_CLOCK_READING_NS 10000
#define CLOCK_READING_TRIES 3
/* How far the two clocks may disagree before a result is called impossible. */
#define SLACK_NS 1000000

struct delivery {
    struct timer_results *results;
    const struct timer_driver *driver;
    int64_t collected_ns;
};

/* Of a few tries, keeps the one that the scheduler disturbed least. */
static void read_clock(const struct delivery *delivery)
{
    int64_t best_width = INT64_MAX, best_ns = 0;
    GLint64 best = 0;
    for (int i = 0; i < CLOCK_READING_TRIES && best_width > GOOD_CLOCK_READING_NS; i++) {
        GLint64 gpu = 0;
        int64_t before = (int64_t)trace_monotonic_ns();
        delivery->driver->read_clock(GL_TIMESTAMP, &gpu);
        int64_t width = (int64_t)trace_monotonic_ns() - before;
        if (width < best_width) {
            best_width = width;
            best_ns = before + width / 2;
            best = gpu;
        }
    }
    timer_clock_set(&delivery->results->clock, (uint64_t)best, best_ns);
}

/* On CLOCK_MONOTONIC; TRACE_UNMEASURED if that is not known or is impossible. */
static int64_t moment_of(const struct delivery *delivery, const struct timer_query *stamp)
{
    const struct timer_clock *clock = &delivery->results->clock;
    if (stamp->invalid || !delivery->driver->read_clock)
        return TRACE_UNMEASURED;
    if (stamp->by_clock)
        return stamp->issued_ns;
    /* The first readings come closer together, so that the drift is soon known. */
    int64_t age_ns = delivery->collected_ns - clock->cpu_ns;
    if (age_ns > CLOCK_READING_LIFE_NS || age_ns > FIRST_READING_LIFE_NS + 2 * clock->interval_ns)
        read_clock(delivery);
    int64_t ns = timer_clock_convert(clock, stamp->result, stamp->issued_ns);
    if (ns < stamp->issued_ns - SLACK_NS)
        return TRACE_UNMEASURED;
    return ns < stamp->issued_ns ? stamp->issued_ns : ns;
}

/* Work can only have run between being issued and being collected, and after the work before. */
static int64_t place(const struct delivery *delivery, int64_t duration_ns)
{
    const struct timer_results *results = delivery->results;
    int64_t start_ns = moment_of(delivery, &results->start);
    if (start_ns == TRACE_UNMEASURED)
        return TRACE_UNMEASURED;
    if (start_ns < results->busy_until_ns)
        start_ns = results->busy_until_ns;
    return start_ns + duration_ns > delivery->collected_ns + SLACK_NS ? TRACE_UNMEASURED : start_ns;
}

/* From the start that was read off the CPU's clock, or from the end before if that is later. */
static uint64_t since_clock_start(const struct delivery *delivery, const struct timer_query *end)
{
    struct timer_results *results = delivery->results;
    int64_t start_ns = results->start.issued_ns, end_ns = moment_of(delivery, end);
    uint64_t duration = end_ns > start_ns ? (uint64_t)(end_ns - start_ns) : 0;
    if (results->last_end_ns > start_ns) {
        duration = end->result > results->last_end ? end->result - results->last_end : 0;
        results->start.issued_ns = results->last_end_ns;
    }
    bool possible = end_ns != TRACE_UNMEASURED && end_ns < delivery->collected_ns + SLACK_NS;
    results->last_end = end->result;
    results->last_end_ns = possible ? end_ns : 0;
    return possible ? duration : UINT64_MAX;
}

static inline int64_t duration_of(const struct delivery *delivery, const struct timer_query *query)
{
    const struct timer_query *start = &delivery->results->start;
    uint64_t duration = query->result & delivery->driver->elapsed_mask;
    int64_t issued_ns = query->issued_ns;
    if (!timer_role_elapses(query->role)) {
        if (start->invalid)
            return TRACE_UNMEASURED;
        issued_ns = start->issued_ns;
        duration = start->by_clock ? since_clock_start(delivery, query)
                                   : (query->result - start->result) & delivery->driver->stamp_mask;
    }
    uint64_t wall_ns = (uint64_t)(delivery->collected_ns - issued_ns);
    return query->invalid || duration > wall_ns + wall_ns / 8 + SLACK_NS ? TRACE_UNMEASURED
                                                                         : (int64_t)duration;
}

/* The median of the latest, since a busy machine makes a few of them very long. */
static void learn_isolation(struct timer_results *results, int64_t empty_ns)
{
    results->empty_ns[results->empty_count++ % TIMER_EMPTY_RESULTS] = empty_ns;
    size_t count = results->empty_count < TIMER_EMPTY_RESULTS ? (size_t)results->empty_count
                                                              : TIMER_EMPTY_RESULTS;
    int64_t median_ns = 0;
    for (size_t i = 0; i < count; i++) {
        size_t below = 0;
        for (size_t j = 0; j < count; j++)
            below += results->empty_ns[j] < results->empty_ns[i];
        if (below <= (count - 1) / 2 && results->empty_ns[i] > median_ns)
            median_ns = results->empty_ns[i];
    }
    results->isolation_ns = median_ns;
}

static void end_frame(const struct delivery *delivery, const struct timer_query *stamp)
{
    struct timer_results *results = delivery->results;
    int64_t end_ns = moment_of(delivery, stamp);
    /* From when the GPU had the whole frame and no earlier one. */
    int64_t from_ns =
        stamp->issued_ns > results->frame_end_ns ? stamp->issued_ns : results->frame_end_ns;
    bool possible = end_ns != TRACE_UNMEASURED && end_ns < delivery->collected_ns + SLACK_NS;
    if (possible && results->frame_sum_ns != TRACE_UNMEASURED)
        timer_auto_weigh_frame(&results->choice, stamp->mode, results->frame_sum_ns,
                               end_ns - from_ns);
    results->frame_end_ns = possible ? end_ns : 0;
    results->frame_sum_ns = 0;
}

/* What one call lacks of the usual cost is taken from the next, or sums would come out high. */
static int64_t without_isolation(struct timer_results *results, int64_t ns)
{
    int64_t rest_ns = ns - results->isolation_ns - results->isolation_owed_ns;
    results->isolation_owed_ns = rest_ns >= 0                       ? 0
                                 : -rest_ns < results->isolation_ns ? -rest_ns
                                                                    : results->isolation_ns;
    return rest_ns > 0 ? rest_ns : 0;
}

/* The duration, less what measuring it added. */
static inline int64_t learn_from(struct timer_results *results, const struct timer_query *query,
                                 int64_t ns)
{
    if (ns == TRACE_UNMEASURED) {
        results->frame_sum_ns = TRACE_UNMEASURED;
        return ns;
    }
    results->count++;
    results->any_time |= ns > 0;
    if (query->empty)
        learn_isolation(results, ns);
    if (query->isolated)
        ns = query->empty ? 0 : without_isolation(results, ns);
    if (results->trial_ns != TRACE_UNMEASURED)
        timer_compute_weigh(&results->compute, results->trial_ns, ns);
    if (results->frame_sum_ns != TRACE_UNMEASURED)
        results->frame_sum_ns += ns;
    return ns;
}

static inline struct trace_gpu_sample sample_of(const struct delivery *delivery,
                                                const struct timer_query *query)
{
    struct timer_results *results = delivery->results;
    struct trace_gpu_sample sample = {
        .call = query->tag,
        .duration_ns = learn_from(results, query, duration_of(delivery, query)),
        .start_ns = TRACE_UNMEASURED,
        .context = results->context,
        .kind = query->role == TIMER_ROLE_SPAN_END ? TRACE_GPU_SPAN : TRACE_GPU_CALL};
    if (sample.duration_ns == TRACE_UNMEASURED)
        return sample;
    if (!results->start.invalid)
        sample.start_ns = place(delivery, sample.duration_ns);
    if (sample.start_ns != TRACE_UNMEASURED)
        results->busy_until_ns = sample.start_ns + sample.duration_ns;
    else if (results->busy_until_ns + sample.duration_ns < delivery->collected_ns)
        results->busy_until_ns += sample.duration_ns;
    return sample;
}

void timer_results_deliver(struct timer_results *results, const struct timer_driver *driver,
                           struct timer_query *queries, size_t count)
{
    const struct delivery delivery = {results, driver, (int64_t)trace_monotonic_ns()};
    struct trace_gpu_sample samples[SAMPLES_AT_ONCE];
    size_t sample_count = 0;
    for (struct timer_query *query = queries; query < queries + count; query++) {
        query->invalid |= query->result == TIMER_UNWRITTEN;
        if (query->role == TIMER_ROLE_START) {
            results->start = *query;
        } else if (query->role == TIMER_ROLE_TRIAL) {
            results->trial_ns = duration_of(&delivery, query);
        } else if (query->role == TIMER_ROLE_FRAME_END) {
            end_frame(&delivery, query);
        } else {
            samples[sample_count] = sample_of(&delivery, query);
            sample_count += query->tag != GL_TIMER_NO_TAG;
            query->tag = GL_TIMER_NO_TAG;
            results->start.invalid = true;
            results->trial_ns = TRACE_UNMEASURED;
        }
        if (sample_count == SAMPLES_AT_ONCE) {
            results->sink(results->sink_data, samples, sample_count);
            sample_count = 0;
        }
    }
    if (sample_count)
        results->sink(results->sink_data, samples, sample_count);
    timer_auto_weigh_results(&results->choice, results->count, results->any_time);
}
