#include "output/timeline/chrome.h"

#include <stdlib.h>

#include "numbers/number.h"
#include "output/hitches/table.h"
#include "stream/escape.h"

struct chrome {
    struct timeline_sink sink;
    struct out *out;
    uint32_t pid;
    const char *separator;
    /* Slices with the same track and times, innermost first. Readers nest them in the file's order.
     */
    struct timeline_slice held[PASS_MAX_DEPTH + 3];
    size_t held_count;
    uint32_t held_track;
};

/* An arrow binds to slices of its own category, so calls and GPU work share one. */
static const char *const categories[] = {[SLICE_FRAME] = "frame",
                                         [SLICE_PASS] = "pass",
                                         [SLICE_HITCH] = "hitch",
                                         [SLICE_CALL] = "gl",
                                         [SLICE_GPU] = "gl"};

static inline void write_text(struct out *out, const char *lead, const char *text, size_t size)
{
    out_text(out, lead);
    out_char(out, '"');
    escape_bytes(out, ESCAPE_JSON, text, size);
    out_char(out, '"');
}

static inline void write_fixed(struct out *out, const char *lead, int64_t value, unsigned decimals)
{
    out_text(out, lead);
    out->cursor = number_fixed(out_reserve(out, NUMBER_ROOM), value, decimals);
}

/* Leaves the event open, for its name and the members of its own. */
static struct out *begin_event(struct timeline_sink *sink, char phase, const char *category,
                               uint32_t track, int64_t ns)
{
    struct chrome *chrome = (struct chrome *)sink;
    struct out *out = chrome->out;
    out_text(out, chrome->separator);
    chrome->separator = ",\n";
    out_text(out, "{\"ph\":\"");
    out_char(out, phase);
    out_text(out, "\",\"cat\":\"");
    out_text(out, category);
    write_fixed(out, "\",\"pid\":", chrome->pid, 0);
    write_fixed(out, ",\"tid\":", track, 0);
    write_fixed(out, ",\"ts\":", ns, 3);
    return out;
}

static void write_name(struct timeline_sink *sink, uint32_t track, const char *kind,
                       const char *name)
{
    struct out *out = begin_event(sink, 'M', "__metadata", track, 0);
    write_text(out, ",\"name\":", kind, strlen(kind));
    write_text(out, ",\"args\":{\"name\":", name, strlen(name));
    out_text(out, "}}");
}

static void start(struct timeline_sink *sink, uint32_t pid, const char *program)
{
    ((struct chrome *)sink)->pid = pid;
    write_name(sink, 0, "process_name", program);
}

static void track(struct timeline_sink *sink, const struct timeline_track *new_track)
{
    if (new_track->kind < TRACK_FRAME_TIME)
        write_name(sink, new_track->id, "thread_name", new_track->name);
}

/* Readers add ts and dur as doubles, and drop a slice whose child ends one rounding after it. */
static void write_duration(struct out *out, const struct timeline_slice *slice)
{
    int64_t ns = slice->end_ns - slice->start_ns;
    double from = (double)slice->start_ns / 1000;
    double till = (double)slice->end_ns / 1000;
    double sum = from + (double)ns / 1000;
    out_text(out, ",\"dur\":");
    char *cursor = out_reserve(out, NUMBER_ROOM);
    bool strays = slice->kind >= SLICE_CALL ? sum > till : sum != till;
    out->cursor = strays ? number_double(cursor, till - from) : number_fixed(cursor, ns, 3);
}

static void write_slice(struct timeline_sink *sink, uint32_t id, const struct timeline_slice *slice)
{
    const char *category = categories[slice->kind];
    struct out *out = begin_event(sink, 'X', category, id, slice->start_ns);
    write_duration(out, slice);
    write_text(out, ",\"name\":", slice->name, strlen(slice->name));
    out_text(out, ",\"args\":{");
    if (slice->kind >= SLICE_CALL)
        write_fixed(out, "\"call\":", (int64_t)slice->call, 0);
    if (slice->hitch)
        table_json_members(&(struct json){.out = out, .depth = 1}, hitch_columns, slice->hitch);
    if (slice->incomplete)
        out_text(out, ",\"incomplete\":true");
    if (slice->estimated)
        out_text(out, ",\"estimated\":true");
    out_text(out, "}}");
    if (!slice->has_arrow)
        return;
    begin_event(sink, slice->kind == SLICE_CALL ? 's' : 'f', category, id, slice->start_ns);
    write_fixed(out, ",\"name\":\"submit\",\"id\":", (int64_t)(slice->call + 1), 0);
    out_text(out, slice->kind == SLICE_CALL ? "}" : ",\"bp\":\"e\"}");
}

static void release_held(struct chrome *chrome)
{
    while (chrome->held_count)
        write_slice(&chrome->sink, chrome->held_track, &chrome->held[--chrome->held_count]);
}

/* A slice is one event, so it is written at its end. A frame's name does not last. */
static void end(struct timeline_sink *sink, uint32_t id, const struct timeline_slice *slice)
{
    struct chrome *chrome = (struct chrome *)sink;
    if (slice->kind >= SLICE_CALL || id != chrome->held_track ||
        slice->start_ns != chrome->held->start_ns || slice->end_ns != chrome->held->end_ns ||
        chrome->held_count == sizeof chrome->held / sizeof *chrome->held)
        release_held(chrome);
    chrome->held_track = id;
    chrome->held[chrome->held_count++] = *slice;
    if (slice->kind == SLICE_FRAME)
        release_held(chrome);
}

static void mark(struct timeline_sink *sink, uint32_t id, int64_t ns, const char *text, size_t size)
{
    struct out *out = begin_event(sink, 'I', "mark", id, ns);
    write_text(out, ",\"name\":", text, size);
    out_text(out, ",\"s\":\"t\",\"args\":{}}");
}

static void count(struct timeline_sink *sink, const struct timeline_track *counter, int64_t ns,
                  int64_t value)
{
    struct out *out = begin_event(sink, 'C', "counter", 0, ns);
    write_text(out, ",\"name\":", counter->name, strlen(counter->name));
    write_fixed(out, ",\"args\":{\"value\":", value, counter->kind == TRACK_FRAME_TIME ? 6 : 0);
    out_text(out, "}}");
}

static void finish(struct timeline_sink *sink)
{
    release_held((struct chrome *)sink);
    out_text(((struct chrome *)sink)->out, "\n]}\n");
}

struct timeline_sink *chrome_create(struct out *out)
{
    struct chrome *chrome = malloc(sizeof *chrome);
    if (!chrome)
        return NULL;
    *chrome = (struct chrome){.sink = {start, track, NULL, end, mark, count, finish},
                              .out = out,
                              .separator = "{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n"};
    return &chrome->sink;
}
