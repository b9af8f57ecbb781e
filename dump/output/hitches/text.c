#include "output/hitches/text.h"

#include "numbers/number.h"
#include "output/marks.h"
#include "stream/escape.h"
#include "summary/measured.h"
#include "tables/table.h"

#define MAX_CAUSES 16
#define STACK_LINES 10
#define INDENT "        "

struct line {
    char frames[2 * NUMBER_ROOM];
    const char *frame;
    uint64_t thread;
    int64_t start_ns;
    int64_t took_ns;
    int64_t typical_ns;
    const char *explanation;
};

#define FIELD(name) offsetof(struct line, name)

static const struct column frame_columns[] = {
    {NULL, "frame", COLUMN_TEXT, FIELD(frame)},
    {NULL, "at", COLUMN_DURATION, FIELD(start_ns)},
    {NULL, "took", COLUMN_DURATION, FIELD(took_ns)},
    {NULL, "typical", COLUMN_DURATION, FIELD(typical_ns)},
    {NULL, "cause", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct column work_columns[] = {
    {NULL, "frame", COLUMN_TEXT, FIELD(frame)},
    {NULL, "unusual work", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct column stall_columns[] = {
    {NULL, "thread", COLUMN_ID, FIELD(thread)},
    {NULL, "at", COLUMN_DURATION, FIELD(start_ns)},
    {NULL, "cause", COLUMN_TEXT, FIELD(explanation)},
    {0},
};

static const struct {
    const struct column *columns;
    const char *preface;
} methods[] = {
    [HITCHES_BY_FRAME_TIME] = {frame_columns, ""},
    [HITCHES_BY_WORK] = {work_columns,
                         "This trace has no times, so this is about frames that did unusual "
                         "work, slow or not.\n\n"},
    [HITCHES_BY_STALL] = {stall_columns,
                          "This trace has too few frames to compare, so this is about unusually "
                          "long calls and pauses.\n\n"},
};

struct cause_total {
    const char *cause;
    int64_t count;
    int64_t excess_ns;
};

static void print_causes(struct out *out, const struct hitch_result *result)
{
    static const struct column by_excess = {NULL, NULL, COLUMN_NS,
                                            offsetof(struct cause_total, excess_ns)};
    struct cause_total totals[MAX_CAUSES];
    size_t count = 0;
    for (const struct hitch *hitch = result->hitches; hitch < result->hitches + result->count;
         hitch++) {
        size_t i = 0;
        while (i < count && strcmp(totals[i].cause, hitch->cause))
            i++;
        if (i == count)
            totals[count++] = (struct cause_total){hitch->cause, 0, TRACE_UNMEASURED};
        totals[i].count++;
        measured_add(&totals[i].excess_ns, hitch->excess_ns);
    }
    table_sort(totals, count, sizeof *totals, &by_excess);
    for (size_t i = 0; i < count; i++) {
        out_printf(out, "%s %s %s", i ? "," : ":", number_as_count(totals[i].count).text,
                   totals[i].cause);
        if (result->method == HITCHES_BY_FRAME_TIME)
            out_printf(out, " (%s lost)", number_as_duration(totals[i].excess_ns).text);
    }
}

static void fill_line(struct line *line, const struct hitch_event *event)
{
    *line = (struct line){.frame = line->frames,
                          .thread = event->worst->thread,
                          .start_ns = event->start_ns,
                          .took_ns = event->duration_ns,
                          .typical_ns = event->worst->typical_ns,
                          .explanation = event->worst->explanation};
    char *end = number_signed(line->frames, event->frame);
    if (event->frames > 1)
        number_signed(mempcpy(end, "-", 1), event->last_frame);
}

/* A place, and the nameless ones after it in the same library, such as a stripped driver. */
static size_t places_in_library(const struct hitch *hitch, size_t first)
{
    const char *place = hitch->stack[first], *offset = strstr(place, "+0x");
    size_t end = first + 1;
    if (offset && memmem(place, (size_t)(offset - place), ".so", 3))
        while (end < hitch->stack_depth && !strchr(hitch->stack[end], '(') &&
               !strncmp(hitch->stack[end], place, (size_t)(offset - place) + 3))
            end++;
    return end - first;
}

/* A library's places share a line, so that the program's own are not crowded out. */
static void print_stack(struct out *out, const struct hitch *hitch)
{
    for (size_t next = 0, line = 0; next < hitch->stack_depth && line < STACK_LINES; line++) {
        size_t places = places_in_library(hitch, next);
        out_text(out, line ? INDENT "from " : INDENT "in   ");
        escape_text(out, ESCAPE_LINE, hitch->stack[next]);
        if (places > 1)
            out_printf(out, " and %zu more there", places - 1);
        next += places;
        if (line + 1 == STACK_LINES && next < hitch->stack_depth)
            out_printf(out, ", and %zu more", hitch->stack_depth - next);
        out_char(out, '\n');
    }
}

static void print_details(struct out *out, const struct hitch_event *event)
{
    const struct hitch *worst = event->worst;
    if (event->frames > 1)
        out_printf(out,
                   INDENT "a burst of %s frames, the longest %s, %s lost; the cause is that of "
                          "frame %lld\n",
                   number_as_count(event->frames).text, number_as_duration(event->longest_ns).text,
                   number_as_duration(event->excess_ns).text, (long long)worst->frame);
    print_stack(out, worst);
}

static void print_events(struct out *out, const struct hitch_result *result)
{
    struct table_stream stream =
        table_stream_for(out, FORMAT_TEXT, methods[result->method].columns);
    const struct hitch_event *end = result->events + result->event_count;
    const struct mark *mark = result->marks.items, *marks_end = mark + result->marks.count;
    struct line line;
    for (const struct hitch_event *event = result->events; event < end; event++) {
        fill_line(&line, event);
        table_stream_fit(&stream, &line);
    }
    /* Streamed, so that a terminal wraps a long cause and does not cut it. */
    if (result->event_count)
        table_stream_row(&stream, NULL);
    for (const struct hitch_event *event = result->events; event < end; event++) {
        for (; !result->worst_first && mark < marks_end && mark->frame <= event->frame; mark++)
            mark_text(out, mark);
        fill_line(&line, event);
        table_stream_row(&stream, &line);
        print_details(out, event);
    }
    for (; mark < marks_end; mark++)
        mark_text(out, mark);
    if (result->event_count || result->marks.count)
        out_char(out, '\n');
}

static void print_counts(struct out *out, const struct hitch_result *result)
{
    out_printf(out, "%s hitch%s",
               result->found ? number_as_count((int64_t)result->found).text : "No",
               result->found == 1 ? "" : "es");
    if (result->method != HITCHES_BY_STALL)
        out_printf(out, " in %s frames", number_as_count((int64_t)result->frames).text);
    if (result->found > result->count)
        out_printf(out, "; the worst %s", number_as_count((int64_t)result->count).text);
    if (result->event_count < result->count)
        out_printf(out, ", in %s event%s", number_as_count((int64_t)result->event_count).text,
                   result->event_count == 1 ? "" : "s");
    print_causes(out, result);
    out_text(out, ".\n");
}

void hitch_text_print(struct out *out, const struct hitch_result *result)
{
    out_text(out, methods[result->method].preface);
    print_events(out, result);
    print_counts(out, result);
    for (size_t i = 0; i < result->remark_count; i++) {
        escape_text(out, ESCAPE_LINE, result->remarks[i]);
        out_char(out, '\n');
    }
}
