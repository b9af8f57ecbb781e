#include "analysis/hitches/events.h"

#include <stdlib.h>

#include "collections/map.h"
#include "summary/measured.h"

struct open_event {
    struct hitch_event *event;
    const struct hitch *first;
    const struct hitch *last;
    /* If one cause and reason has most of the time so far, it leads by this much. */
    double lead;
};

static bool continues(const struct open_event *open, const struct hitch *hitch)
{
    return open->event && hitch->place_on_surface &&
           (hitch->place_on_surface == open->last->place_on_surface + 1 ||
            (hitch->burst && hitch->burst == open->last->burst));
}

static bool is_more_telling(const struct hitch *hitch, const struct hitch *other)
{
    return !hitch->stack_depth != !other->stack_depth ? hitch->stack_depth > 0
                                                      : hitch->frame_ns > other->frame_ns;
}

static void add(struct open_event *open, const struct hitch *hitch)
{
    struct hitch_event *event = open->event;
    bool alike = event->worst && !strcmp(hitch->cause, event->worst->cause) &&
                 hitch->reason == event->worst->reason;
    open->lead += (alike ? 1 : -1) * ((double)measured_or_zero(hitch->excess_ns) + 1);
    if (open->lead < 0 || (alike && is_more_telling(hitch, event->worst)))
        event->worst = hitch;
    open->lead = fabs(open->lead);
    open->last = hitch;
    event->last_frame = hitch->frame;
    event->frames = (int64_t)(hitch->place_on_surface - open->first->place_on_surface) + 1;
    event->duration_ns = hitch->start_ns < 0
                             ? hitch->frame_ns
                             : measured_sum(hitch->start_ns - event->start_ns, hitch->frame_ns);
    measured_add(&event->excess_ns, hitch->excess_ns);
    measured_max(&event->longest_ns, hitch->frame_ns);
}

bool events_gather(struct hitch_result *result)
{
    struct map surfaces = MAP_OF(struct open_event, HITCHES_MAX);
    result->events = calloc(result->count + 1, sizeof *result->events);
    bool fits = result->events != NULL;
    for (const struct hitch *hitch = result->hitches;
         fits && hitch < result->hitches + result->count; hitch++) {
        struct open_event *open = map_obtain(&surfaces, hitch->surface);
        if (!(fits = open != NULL))
            break;
        if (!continues(open, hitch)) {
            *open = (struct open_event){&result->events[result->event_count++], .first = hitch};
            *open->event = (struct hitch_event){.frame = hitch->frame,
                                                .start_ns = hitch->start_ns,
                                                .excess_ns = TRACE_UNMEASURED,
                                                .longest_ns = TRACE_UNMEASURED,
                                                .period_ns = TRACE_UNMEASURED};
        }
        add(open, hitch);
    }
    map_free(&surfaces);
    return fits;
}
