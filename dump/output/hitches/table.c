#include "output/hitches/table.h"

#include "output/hitches/text.h"
#include "output/marks.h"
#include "output/pass_columns.h"
#include "output/wait_columns.h"
#include "output/warning_list.h"

#define HITCH(name, kind)                                                                          \
    {                                                                                              \
#name, NULL, kind, offsetof(struct hitch, name)                                            \
    }
#define USAGE(name, kind)                                                                          \
    {                                                                                              \
#name, NULL, kind, offsetof(struct hitch, usage.name)                                      \
    }
#define EVENT(name, kind)                                                                          \
    {                                                                                              \
#name, NULL, kind, offsetof(struct hitch_event, name)                                      \
    }
#define CHANGE(name, kind)                                                                         \
    {                                                                                              \
#name, NULL, kind, offsetof(struct level_change, name)                                     \
    }
#define PERIOD(name, kind)                                                                         \
    {                                                                                              \
#name, NULL, kind, offsetof(struct hitch_period, name)                                     \
    }

const struct column hitch_columns[] = {
    HITCH(frame, COLUMN_COUNT),
    HITCH(surface, COLUMN_ID),
    HITCH(thread, COLUMN_ID),
    HITCH(start_ns, COLUMN_NS),
    HITCH(frame_ns, COLUMN_NS),
    HITCH(typical_frame, COLUMN_COUNT),
    HITCH(typical_ns, COLUMN_NS),
    HITCH(excess_ns, COLUMN_NS),
    HITCH(cause, COLUMN_TEXT),
    HITCH(cause_ns, COLUMN_NS),
    HITCH(call, COLUMN_COUNT),
    HITCH(function, COLUMN_TEXT),
    HITCH(pass, COLUMN_TEXT),
    HITCH(program, COLUMN_TEXT),
    HITCH(explanation, COLUMN_TEXT),
    HITCH(reason, COLUMN_TEXT),
    HITCH(stack, COLUMN_TEXTS),
    HITCH(waited_on, COLUMN_TEXT),
    USAGE(running_ns, COLUMN_NS),
    USAGE(preempted_ns, COLUMN_NS),
    USAGE(blocked_ns, COLUMN_NS),
    USAGE(page_faults, COLUMN_COUNT),
    HITCH(mark, COLUMN_TEXT),
    WAIT_COLUMNS(struct hitch),
    PASS_COLUMNS_AT(offsetof(struct hitch, pass_description)),
    {0},
};

const struct column hitch_event_columns[] = {
    EVENT(frame, COLUMN_COUNT),   EVENT(frames, COLUMN_COUNT),   EVENT(last_frame, COLUMN_COUNT),
    EVENT(start_ns, COLUMN_NS),   EVENT(duration_ns, COLUMN_NS), EVENT(excess_ns, COLUMN_NS),
    EVENT(longest_ns, COLUMN_NS), EVENT(period_ns, COLUMN_NS),   {0},
};

/* What an event takes from the frame that stands for it. */
static const struct column cause_columns[] = {
    {"cause_frame", NULL, COLUMN_COUNT, offsetof(struct hitch, frame)},
    HITCH(surface, COLUMN_ID),
    HITCH(typical_ns, COLUMN_NS),
    HITCH(cause, COLUMN_TEXT),
    HITCH(reason, COLUMN_TEXT),
    HITCH(stack, COLUMN_TEXTS),
    HITCH(explanation, COLUMN_TEXT),
    HITCH(mark, COLUMN_TEXT),
    {0},
};

static const struct column change_columns[] = {
    CHANGE(frame, COLUMN_ID),     CHANGE(surface, COLUMN_ID),  CHANGE(start_ns, COLUMN_NS),
    CHANGE(before_ns, COLUMN_NS), CHANGE(after_ns, COLUMN_NS), {0},
};

static const struct column period_columns[] = {
    PERIOD(frame, COLUMN_COUNT),   PERIOD(events, COLUMN_COUNT),
    PERIOD(fixed_in, COLUMN_TEXT), PERIOD(period_frames, COLUMN_NUMBER),
    PERIOD(period_ns, COLUMN_NS),  {0},
};

static const char *const method_names[] = {[HITCHES_BY_FRAME_TIME] = "frame_time",
                                           [HITCHES_BY_WORK] = "work",
                                           [HITCHES_BY_STALL] = "stall"};

static void events_json(struct json *json, const struct hitch_result *result)
{
    json_begin_array(json, "events");
    for (size_t i = 0; i < result->event_count; i++) {
        json_begin_object(json, NULL);
        table_json_members(json, hitch_event_columns, &result->events[i]);
        table_json_members(json, cause_columns, result->events[i].worst);
        json_end_object(json);
    }
    json_end_array(json);
    table_json(json, "level_changes",
               &(struct table){change_columns, result->changes, sizeof *result->changes,
                               result->change_count});
    table_json(json, "periods",
               &(struct table){period_columns, result->periods, sizeof *result->periods,
                               result->period_count});
}

void hitch_table_print(struct out *out, enum format format, const struct hitch_result *result,
                       const struct warnings *warnings)
{
    struct table table = {hitch_columns, result->hitches, sizeof *result->hitches, result->count};
    if (format == FORMAT_TEXT) {
        hitch_text_print(out, result);
        if (out->saved)
            warning_list_text(out, warnings);
    } else if (format == FORMAT_JSON) {
        struct json json = {.out = out, .line_depth = 2};
        json_begin_object(&json, NULL);
        json_text(&json, "method", method_names[result->method]);
        json_unsigned(&json, "frames", result->frames);
        json_unsigned(&json, "found", result->found);
        table_json(&json, "hitches", &table);
        events_json(&json, result);
        marks_json(&json, &result->marks);
        json_text(&json, "no_stacks", result->no_stacks);
        warning_list_json(&json, warnings);
        json_end_object(&json);
    } else {
        table_print(out, format, &table);
    }
}
