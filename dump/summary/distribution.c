#include "summary/distribution.h"

#include <math.h>
#include <stdlib.h>

#include "trace/timing.h"

#define DEFAULT_EXACT_LIMIT 256
/* Octave 0 holds the values below BUCKETS singly; each later one is twice as wide as the last. */
#define BUCKET_BITS 7
#define BUCKETS (1 << BUCKET_BITS)
#define OCTAVES (64 - BUCKET_BITS)

static uint64_t *find_octave(uint64_t **octaves, int octave)
{
    if (!octaves[octave])
        octaves[octave] = calloc(BUCKETS, sizeof **octaves);
    return octaves[octave];
}

/* Without a branch on the value, since the times of most calls lie about the first octave's end. */
static inline bool add_to_bucket(uint64_t **octaves, int64_t value)
{
    int octave = 64 - BUCKET_BITS - __builtin_clzll((uint64_t)value | (BUCKETS - 1));
    uint64_t *buckets = find_octave(octaves, octave);
    if (buckets)
        buckets[value >> (octave - (octave != 0)) & (BUCKETS - 1)]++;
    return buckets != NULL;
}

static int64_t bucket_middle(int octave, int64_t bucket)
{
    if (!octave)
        return bucket;
    int64_t width = INT64_C(1) << (octave - 1);
    return (BUCKETS + bucket) * width + width / 2;
}

/* Many at a time, since a report has too many buckets for the processor's cache. */
static bool move_to_buckets(struct distribution *distribution)
{
    if (!distribution->octaves &&
        !(distribution->octaves = (uint64_t **)calloc(OCTAVES, sizeof *distribution->octaves)))
        return false;
    for (size_t i = distribution->held; i; distribution->held = i)
        if (!add_to_bucket(distribution->octaves, distribution->values[--i]))
            return false;
    return true;
}

__attribute__((noinline)) static bool make_room(struct distribution *distribution)
{
    size_t limit = distribution->exact_limit ? distribution->exact_limit : DEFAULT_EXACT_LIMIT;
    if (distribution->held == limit)
        return move_to_buckets(distribution);
    size_t capacity = distribution->capacity ? 2 * distribution->capacity : 4;
    capacity = capacity < limit ? capacity : limit;
    int64_t *values = reallocarray(distribution->values, capacity, sizeof *values);
    if (!values)
        return false;
    distribution->values = values;
    distribution->capacity = capacity;
    return true;
}

static void add_totals(struct distribution *distribution, uint64_t count, int64_t sum, int64_t min,
                       int64_t max)
{
    if (!distribution->count || min < distribution->min)
        distribution->min = min;
    if (max > distribution->max)
        distribution->max = max;
    if (__builtin_add_overflow(distribution->sum, sum, &distribution->sum))
        distribution->sum = INT64_MAX;
    distribution->count += count;
}

bool distribution_add(struct distribution *distribution, int64_t value)
{
    if (value < 0)
        return true;
    if (distribution->held == distribution->capacity && !make_room(distribution))
        return false;
    distribution->values[distribution->held++] = value;
    distribution->sorted = false;
    add_totals(distribution, 1, value, value, value);
    return true;
}

static bool merge_buckets(struct distribution *distribution, const struct distribution *other)
{
    if (!move_to_buckets(distribution))
        return false;
    for (size_t i = 0; i < other->held; i++)
        if (!add_to_bucket(distribution->octaves, other->values[i]))
            return false;
    for (int octave = 0; octave < OCTAVES; octave++) {
        if (!other->octaves[octave])
            continue;
        uint64_t *buckets = find_octave(distribution->octaves, octave);
        if (!buckets)
            return false;
        for (int bucket = 0; bucket < BUCKETS; bucket++)
            buckets[bucket] += other->octaves[octave][bucket];
    }
    add_totals(distribution, other->count, other->sum, other->min, other->max);
    return true;
}

bool distribution_merge(struct distribution *distribution, const struct distribution *other)
{
    if (other->octaves)
        return merge_buckets(distribution, other);
    for (uint64_t i = 0; i < other->count; i++)
        if (!distribution_add(distribution, other->values[i]))
            return false;
    return true;
}

void distribution_free(struct distribution *distribution)
{
    for (int octave = 0; distribution->octaves && octave < OCTAVES; octave++)
        free(distribution->octaves[octave]);
    free((void *)distribution->octaves);
    free(distribution->values);
    *distribution = (struct distribution){.exact_limit = distribution->exact_limit};
}

bool distribution_is_exact(const struct distribution *distribution)
{
    return !distribution->octaves;
}

int64_t distribution_mean(const struct distribution *distribution)
{
    return distribution->count ? distribution->sum / (int64_t)distribution->count
                               : TRACE_UNMEASURED;
}

static int compare_values(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static void visit_buckets(const struct distribution *distribution, distribution_visitor *visit,
                          void *context)
{
    uint64_t left = distribution->count;
    for (int octave = 0; octave < OCTAVES; octave++) {
        for (int bucket = 0; distribution->octaves[octave] && bucket < BUCKETS; bucket++) {
            uint64_t count = distribution->octaves[octave][bucket];
            int64_t value = bucket_middle(octave, bucket);
            left -= count;
            if (value < distribution->min)
                value = distribution->min;
            if (value > distribution->max || (!left && count == 1))
                value = distribution->max;
            if (count)
                visit(context, value, count);
        }
    }
}

void distribution_visit(struct distribution *distribution, distribution_visitor *visit,
                        void *context)
{
    if (distribution->octaves) {
        if (move_to_buckets(distribution))
            visit_buckets(distribution, visit, context);
        return;
    }
    if (!distribution->sorted && distribution->count)
        qsort(distribution->values, distribution->count, sizeof *distribution->values,
              compare_values);
    distribution->sorted = true;
    for (uint64_t i = 0; i < distribution->count; i++)
        visit(context, distribution->values[i], 1);
}

/* The values that are left once the lowest have been skipped. */
struct tail {
    uint64_t to_skip;
    int64_t first;
    double sum;
};

static void add_to_tail(void *context, int64_t value, uint64_t count)
{
    struct tail *tail = context;
    uint64_t skipped = count < tail->to_skip ? count : tail->to_skip;
    tail->to_skip -= skipped;
    if (count > skipped && tail->first < 0)
        tail->first = value;
    tail->sum += (double)value * (double)(count - skipped);
}

/* That share of the values, rounded up. 99.9% of 1,000 must be 999, whatever the last bit says. */
static uint64_t share_of(const struct distribution *distribution, double percent)
{
    double share = ceil((double)distribution->count * percent / 100 * (1 - 1e-14));
    return (uint64_t)fmin(fmax(share, 1), (double)distribution->count);
}

int64_t distribution_percentile(struct distribution *distribution, double percent)
{
    if (!distribution->count)
        return TRACE_UNMEASURED;
    struct tail tail = {.to_skip = share_of(distribution, percent) - 1, .first = TRACE_UNMEASURED};
    distribution_visit(distribution, add_to_tail, &tail);
    return tail.first;
}

int64_t distribution_tail_mean(struct distribution *distribution, double percent)
{
    if (!distribution->count)
        return TRACE_UNMEASURED;
    uint64_t count = share_of(distribution, percent);
    struct tail tail = {.to_skip = distribution->count - count, .first = TRACE_UNMEASURED};
    distribution_visit(distribution, add_to_tail, &tail);
    return tail.first < 0 ? TRACE_UNMEASURED : llround(tail.sum / (double)count);
}
