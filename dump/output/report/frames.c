#include "output/report/frames.h"

#include "output/marks.h"
#include "summary/distribution.h"
#include "tables/table.h"

#define MOST_STACK_DEPTH 32
#define MOST_PLACES 8192
#define PLACE_BYTES (300U << 10)
#define MOST_MARKS 200
/* Lesser hitches than so many of the worst are listed with their cause alone. */
#define MOST_EXPLAINED 2000
#define MOST_NAMES 20000
#define MOST_NAME_BYTES 300000
/* A slice starts at so many parts of its frame. */
#define FRAME_PARTS 10000

#define SUMMARY(field, kind)                                                                       \
    {                                                                                              \
#field, NULL, kind, offsetof(struct frame_summary, field)                                  \
    }
static const struct column summary_columns[] = {
    SUMMARY(surface, COLUMN_ID),
    SUMMARY(frames, COLUMN_COUNT),
    SUMMARY(total_ns, COLUMN_NS),
    SUMMARY(fps, COLUMN_NUMBER),
    SUMMARY(mean_ns, COLUMN_NS),
    SUMMARY(p50_ns, COLUMN_NS),
    SUMMARY(p99_ns, COLUMN_NS),
    SUMMARY(max_ns, COLUMN_NS),
    SUMMARY(slowest_frame, COLUMN_COUNT),
    SUMMARY(gl_ns, COLUMN_NS),
    SUMMARY(gpu_ns, COLUMN_NS),
    SUMMARY(calls, COLUMN_NUMBER),
    SUMMARY(draws, COLUMN_NUMBER),
    SUMMARY(preempted_ns, COLUMN_NS),
    {0},
};

/* Timelines name things by their number in one list, where 0 is no name. */
struct naming {
    struct names names;
    struct tracker *tracker;
};

void report_histogram_json(struct json *json, const char *key, const struct histogram *histogram)
{
    json_begin_object(json, key);
    json_unsigned(json, "bins_per_octave", HISTOGRAM_PER_OCTAVE);
    json_begin_array(json, "bins");
    for (unsigned bin = 0; bin < HISTOGRAM_BINS; bin++) {
        if (!histogram->bins[bin])
            continue;
        json_begin_array(json, NULL);
        json_unsigned(json, NULL, bin);
        json_unsigned(json, NULL, histogram->bins[bin]);
        json_end_array(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void series_json(struct json *json, const struct series *series)
{
    json_begin_object(json, "series");
    json_unsigned(json, "count", series->count);
    json_unsigned(json, "group", series->group);
    json_begin_object(json, "columns");
    for (size_t i = 0; i < SERIES_COLUMNS; i++) {
        const struct series_column *column = &series->columns[i];
        json_begin_object(json, column->key);
        json_signed(json, "unit", column->unit);
        json_bytes(json, "digits", column->digits, column->size);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

static int64_t least_explained_excess(const struct hitch_result *result)
{
    if (result->count <= MOST_EXPLAINED)
        return TRACE_UNMEASURED;
    struct distribution excesses = {.exact_limit = HITCHES_MAX};
    for (size_t i = 0; i < result->count; i++)
        (void)distribution_add(&excesses, result->hitches[i].excess_ns);
    int64_t least =
        distribution_percentile(&excesses, 100 - 100.0 * MOST_EXPLAINED / (double)result->count);
    distribution_free(&excesses);
    return least;
}

/* A stack is the numbers of its places, since most stacks share most of them. */
static void thread_json(struct json *json, const struct hitch *hitch, struct names *places)
{
    json_begin_array(json, NULL);
    json_measured(json, NULL, hitch->usage.running_ns);
    json_measured(json, NULL, hitch->usage.preempted_ns);
    json_measured(json, NULL, hitch->usage.blocked_ns);
    json_measured(json, NULL, hitch->usage.page_faults);
    json_end_array(json);
    json_begin_array(json, NULL);
    for (size_t i = 0; i < hitch->stack_depth && i < MOST_STACK_DEPTH; i++) {
        uint32_t place = names_intern(places, hitch->stack[i], strlen(hitch->stack[i]));
        if (place == NAME_NONE)
            break;
        json_unsigned(json, NULL, place - 1);
    }
    json_end_array(json);
}

static void events_json(struct json *json, const struct hitch_result *result)
{
    json_begin_array(json, "hitch_bursts");
    for (size_t i = 0; i < result->event_count; i++) {
        const struct hitch_event *event = &result->events[i];
        const int64_t fields[] = {event->frame, event->last_frame, event->frames,
                                  event->duration_ns, event->worst->frame};
        if (event->frames == 1)
            continue;
        json_begin_array(json, NULL);
        for (size_t field = 0; field < sizeof fields / sizeof *fields; field++)
            json_measured(json, NULL, fields[field]);
        json_end_array(json);
    }
    json_end_array(json);
    json_begin_array(json, "hitch_remarks");
    for (size_t i = 0; i < result->remark_count; i++)
        json_text(json, NULL, result->remarks[i]);
    json_end_array(json);
    struct marks marks = result->marks;
    marks.count = marks.count < MOST_MARKS ? marks.count : MOST_MARKS;
    marks_json(json, &marks);
}

static void hitches_json(struct json *json, const struct hitch_result *result)
{
    int64_t least_excess_ns = least_explained_excess(result);
    size_t explained_ties = 0;
    struct names places = NAMES_OF(MOST_PLACES, PLACE_BYTES);
    json_unsigned(json, "hitches_found", result->found);
    json_begin_array(json, "hitches");
    for (size_t i = 0; i < result->count; i++) {
        const struct hitch *hitch = &result->hitches[i];
        bool explained = hitch->excess_ns > least_excess_ns ||
                         (hitch->excess_ns == least_excess_ns && explained_ties++ < MOST_EXPLAINED);
        json_begin_array(json, NULL);
        json_measured(json, NULL, hitch->frame);
        json_measured(json, NULL, hitch->call);
        json_measured(json, NULL, hitch->frame_ns);
        json_measured(json, NULL, hitch->typical_ns);
        json_text(json, NULL, hitch->cause);
        json_text(json, NULL, explained ? hitch->explanation : NULL);
        if (explained && hitch->usage.running_ns >= 0)
            thread_json(json, hitch, &places);
        json_end_array(json);
    }
    json_end_array(json);
    json_begin_array(json, "stack_places");
    for (uint32_t place = 1; place <= places.texts.count; place++)
        json_text(json, NULL, names_text(&places, place));
    json_end_array(json);
    names_free(&places);
    events_json(json, result);
}

static uint32_t number_name(struct naming *naming, const char *name)
{
    return name ? names_intern(&naming->names, name, strlen(name)) : NAME_NONE;
}

static uint32_t number_pass(struct naming *naming, uint32_t pass)
{
    return pass ? number_name(naming, passes_label(tracker_passes(naming->tracker), pass))
                : NAME_NONE;
}

static void lane_json(struct json *json, const struct lane *lane, const struct trace_frame *frame,
                      struct naming *naming)
{
    static const char *const kinds[] = {
        [LANE_PASSES] = "passes", [LANE_CALLS] = "calls", [LANE_GPU] = "gpu"};
    json_begin_object(json, NULL);
    json_text(json, "kind", kinds[lane->kind]);
    json_unsigned(json, "owner", lane->owner);
    json_unsigned(json, "depth", lane->depth);
    json_begin_array(json, "slices");
    for (const struct slice *slice = lane->slices; slice < lane->slices + lane->count; slice++) {
        const struct trace_signature *signature = slice->signature;
        double start =
            (double)(slice->start_ns - frame->start_ns) / fmax(1, (double)frame->frame_ns);
        json_signed(json, NULL, llround(start * FRAME_PARTS));
        json_signed(json, NULL, slice->busy_ns);
        json_unsigned(json, NULL,
                      signature ? number_name(naming, signature->name)
                                : number_pass(naming, slice->pass));
        json_unsigned(json, NULL, signature ? signature->call_class : TRACE_CLASS_COUNT);
        json_unsigned(json, NULL, slice->count);
    }
    json_end_array(json);
    json_end_object(json);
}

static void heavy_call_json(struct json *json, const struct heavy_call *call, struct naming *naming)
{
    const char *program =
        call->program ? programs_name(tracker_programs(naming->tracker), call->program) : NULL;
    json_begin_array(json, NULL);
    json_unsigned(json, NULL, call->no);
    json_unsigned(json, NULL, number_name(naming, call->signature->name));
    json_unsigned(json, NULL, number_pass(naming, call->pass));
    json_unsigned(json, NULL, number_name(naming, program));
    json_measured(json, NULL, call->cpu_ns);
    json_measured(json, NULL, call->gpu_ns);
    json_unsigned(json, NULL, call->bytes);
    json_end_array(json);
}

static void timeline_json(struct json *json, const struct frame_detail *detail,
                          struct naming *naming)
{
    json_begin_object(json, NULL);
    json_unsigned(json, "frame", detail->frame->number);
    json_bool(json, "partial", detail->lanes_left_out);
    json_begin_array(json, "lanes");
    for (size_t i = 0; i < detail->lane_count; i++)
        lane_json(json, &detail->lanes[i], detail->frame, naming);
    json_end_array(json);
    json_begin_array(json, "heaviest");
    for (size_t i = 0; i < detail->heavy_count; i++)
        heavy_call_json(json, &detail->heaviest[i], naming);
    json_end_array(json);
    json_end_object(json);
}

static void details_json(struct json *json, const struct report *report)
{
    struct naming naming = {NAMES_OF(MOST_NAMES, MOST_NAME_BYTES), report->walk.tracker};
    json_begin_object(json, "details");
    json_unsigned(json, "frame_parts", FRAME_PARTS);
    json_begin_array(json, "timelines");
    for (size_t i = 0; i < report->details.count; i++)
        if (report->details.frames[i].lane_count)
            timeline_json(json, &report->details.frames[i], &naming);
    json_end_array(json);
    json_begin_array(json, "names");
    for (uint32_t name = NAME_NONE; name <= naming.names.texts.count; name++)
        json_text(json, NULL, names_text(&naming.names, name));
    json_end_array(json);
    json_begin_array(json, "classes");
    for (int call_class = 0; call_class < TRACE_CLASS_COUNT; call_class++)
        json_text(json, NULL, trace_class_name((enum trace_class)call_class));
    json_text(json, NULL, "pass");
    json_end_array(json);
    json_end_object(json);
    names_free(&naming.names);
}

static void selection_json(struct json *json, const struct selection *selection)
{
    char flags[SELECTION_TEXT_ROOM];
    json_begin_object(json, "selection");
    selection_describe_window(selection, flags);
    json_text(json, "window", flags);
    selection_describe_filter(selection, flags);
    json_text(json, "calls", flags);
    json_end_object(json);
}

void report_frames_json(struct json *json, const struct report *report)
{
    selection_json(json, report->selection);
    json_begin_object(json, "summary");
    table_json_members(json, summary_columns, &report->all_frames);
    json_end_object(json);
    json_begin_array(json, "surfaces");
    for (size_t i = 0; i < report->surface_count; i++) {
        if (report->surfaces[i].several_surfaces)
            continue;
        json_begin_object(json, NULL);
        table_json_members(json, summary_columns, &report->surfaces[i]);
        json_end_object(json);
    }
    json_end_array(json);
    report_histogram_json(json, "histogram", &report->histogram);
    hitches_json(json, report->hitches);
    series_json(json, &report->series);
    details_json(json, report);
}
