#include "analysis/hitches/periods.h"

#include <math.h>
#include <stdlib.h>

/* Each event is tried with so many later ones as the first two of a series. */
#define PARTNERS 12
#define LEAST_EVENTS 4
#define MOST_MISSES_IN_A_ROW 2
#define SIZE_FACTOR 3
/* A timer is looked at once a frame, so in time a series may be off by that, and by this share. */
#define TIME_TOLERANCE 0.02
/* How many series as good as one that is reported may be expected among events at random. */
#define CHANCE 0.01

struct series {
    bool by_time;
    size_t first;
    size_t second;
    size_t last;
    size_t count;
    size_t steps; /* more than count - 1 if some are missing */
    double tolerance;
};

static double place_of(const struct hitch_event *event, bool by_time)
{
    return (double)(by_time ? event->start_ns : event->frame);
}

static bool may_join(const struct hitch_event *event, const struct hitch_event *first)
{
    return event->period_ns < 0 && event->worst->surface == first->worst->surface &&
           event->excess_ns / SIZE_FACTOR <= first->excess_ns &&
           first->excess_ns / SIZE_FACTOR <= event->excess_ns;
}

/* The event after the series' last that lies at that place, or 0. */
static size_t find_at(const struct hitch_result *result, const struct series *series, double place)
{
    const struct hitch_event *events = result->events;
    size_t low = series->last + 1, high = result->event_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (place_of(&events[middle], series->by_time) < place - series->tolerance)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < result->event_count &&
           place_of(&events[low], series->by_time) <= place + series->tolerance;
         low++)
        if (may_join(&events[low], &events[series->first]))
            return low;
    return 0;
}

static double step_of(const struct hitch_result *result, const struct series *series, bool by_time)
{
    return (place_of(&result->events[series->last], by_time) -
            place_of(&result->events[series->first], by_time)) /
           (double)series->steps;
}

/* Goes on from the first two. With a period, the events are marked as belonging to it. */
static void follow(struct hitch_result *result, struct series *series, int64_t period_ns)
{
    struct hitch_event *events = result->events;
    series->last = series->second;
    series->count = 2;
    series->steps = 1;
    series->tolerance = !series->by_time ? 0
                                         : TIME_TOLERANCE * step_of(result, series, true) +
                                               (double)events[series->first].worst->typical_ns;
    events[series->first].period_ns = events[series->second].period_ns = period_ns;
    for (size_t steps = 1; steps <= MOST_MISSES_IN_A_ROW + 1; steps++) {
        size_t next = find_at(result, series,
                              place_of(&events[series->last], series->by_time) +
                                  (double)steps * step_of(result, series, series->by_time));
        if (!next)
            continue;
        events[next].period_ns = period_ns;
        series->last = next;
        series->count++;
        series->steps += steps;
        steps = 0;
    }
}

static bool is_no_accident(const struct hitch_result *result, const struct series *series)
{
    size_t misses = series->steps + 1 - series->count;
    if (series->count < LEAST_EVENTS || misses > series->count / 4)
        return false;
    if (series->count > PARTNERS && !series->by_time)
        return series->count > (series->last - series->first) / PARTNERS;
    double span = step_of(result, series, series->by_time) * (double)series->steps;
    double window = series->by_time ? 2 * series->tolerance : 1;
    double hit = fmin(1, (double)(series->last - series->first) * window / span);
    double tries = (double)result->event_count * fmin(PARTNERS, (double)result->event_count / 2);
    return tries * pow(hit, (double)series->count - 2) *
               pow((double)series->count, (double)misses) <
           CHANCE * (series->last - series->first + 1 == series->count ? tries : 1);
}

static struct series longest_from(struct hitch_result *result, size_t first)
{
    struct series best = {0};
    for (size_t second = first + 1; second <= first + PARTNERS && second < result->event_count;
         second++) {
        for (int by_time = 0;
             by_time < 2 && may_join(&result->events[second], &result->events[first]); by_time++) {
            struct series series = {.by_time = by_time, .first = first, .second = second};
            follow(result, &series, TRACE_UNMEASURED);
            if (series.count > best.count && is_no_accident(result, &series))
                best = series;
        }
    }
    return best;
}

bool periods_find(struct hitch_result *result)
{
    result->periods = calloc(result->event_count / LEAST_EVENTS + 1, sizeof *result->periods);
    for (size_t first = 0; result->periods && first < result->event_count; first++) {
        if (result->events[first].period_ns >= 0)
            continue;
        struct series series = longest_from(result, first);
        if (!series.count)
            continue;
        struct hitch_period period = {.frame = result->events[first].frame,
                                      .events = (int64_t)series.count,
                                      .fixed_in = series.by_time ? "time" : "frames",
                                      .period_frames = step_of(result, &series, false),
                                      .period_ns = llround(fabs(step_of(result, &series, true)))};
        follow(result, &series, period.period_ns);
        result->periods[result->period_count++] = period;
    }
    return result->periods != NULL;
}
