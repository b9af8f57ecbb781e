#include "output/timeline/perfetto.h"

#include <stdio.h>
#include <stdlib.h>

#include "stream/escape.h"

/* Escaped, a text grows at most fourfold, so a packet with one fits what can be reserved. */
#define LONGEST_TEXT 900
/* A hitch shares that between its name and its stack. */
#define LONGEST_HITCH_NAME 300
#define SEQUENCE 1
/* Other tracks have their own 32-bit ids. */
#define PROCESS_TRACK (UINT64_C(1) << 32)

enum wire_type {
    WIRE_VARINT = 0,
    WIRE_FIXED64 = 1,
    WIRE_SIZED = 2
};

/* The numbers of the fields, each after its message's name in Perfetto's protos. */
enum field {
    TRACE_PACKET = 1,
    PACKET_TIMESTAMP = 8,
    PACKET_SEQUENCE_ID = 10,
    PACKET_TRACK_EVENT = 11,
    PACKET_INTERNED_DATA = 12,
    PACKET_SEQUENCE_FLAGS = 13,
    PACKET_TRACK_DESCRIPTOR = 60,
    TRACK_UUID = 1,
    TRACK_NAME = 2,
    TRACK_PROCESS = 3,
    TRACK_OF_THREAD = 4,
    TRACK_PARENT_UUID = 5,
    TRACK_COUNTER = 8,
    PROCESS_PID = 1,
    PROCESS_NAME = 6,
    THREAD_PID = 1,
    THREAD_TID = 2,
    THREAD_NAME = 5,
    COUNTER_UNIT = 3,
    EVENT_ANNOTATION = 4,
    EVENT_TYPE = 9,
    EVENT_NAME_IID = 10,
    EVENT_TRACK_UUID = 11,
    EVENT_CATEGORY = 22,
    EVENT_NAME = 23,
    EVENT_COUNTER_VALUE = 30,
    EVENT_DOUBLE_COUNTER_VALUE = 44,
    EVENT_FLOW_ID = 47,
    EVENT_TERMINATING_FLOW_ID = 48,
    ANNOTATION_BOOL = 2,
    ANNOTATION_UINT = 3,
    ANNOTATION_STRING = 6,
    ANNOTATION_NAME = 10,
    INTERNED_EVENT_NAME = 2,
    INTERNED_IID = 1,
    INTERNED_NAME = 2
};

enum constant {
    TYPE_SLICE_BEGIN = 1,
    TYPE_SLICE_END = 2,
    TYPE_INSTANT = 3,
    TYPE_COUNTER = 4,
    UNIT_COUNT = 2,
    UNIT_BYTES = 3,
    FLAG_STATE_CLEARED = 1,
    FLAG_NEEDS_STATE = 2
};

struct perfetto {
    struct timeline_sink sink;
    struct out *out;
    uint32_t pid;
    bool interned[UINT16_MAX + 1]; /* by signature id */
};

static struct out *out_of(struct timeline_sink *sink)
{
    return ((struct perfetto *)sink)->out;
}

/* These write within the room that begin_packet reserves. */

static void put_varint(struct out *out, uint64_t value)
{
    char *cursor = out->cursor;
    for (; value >= 0x80; value >>= 7)
        *cursor++ = (char)(value | 0x80);
    *cursor = (char)value;
    out->cursor = cursor + 1;
}

static void put_number(struct out *out, enum field field, uint64_t value)
{
    put_varint(out, field << 3 | WIRE_VARINT);
    put_varint(out, value);
}

static void put_fixed64(struct out *out, enum field field, const void *value)
{
    put_varint(out, field << 3 | WIRE_FIXED64);
    out_bytes(out, value, sizeof(uint64_t));
}

/* Returns where the contents start, for end_sized. */
static char *begin_sized(struct out *out, enum field field)
{
    put_varint(out, field << 3 | WIRE_SIZED);
    return ++out->cursor;
}

static void end_sized(struct out *out, char *contents)
{
    size_t size = (size_t)(out->cursor - contents);
    contents[-1] = (char)size;
    if (size < 0x80)
        return;
    memmove(contents + 1, contents, size);
    contents[-1] = (char)(size | 0x80);
    contents[0] = (char)(size >> 7);
    out->cursor++;
}

static void put_bytes(struct out *out, enum field field, const char *text, size_t size)
{
    char *contents = begin_sized(out, field);
    escape_bytes(out, ESCAPE_LINE, text, size < LONGEST_TEXT ? size : LONGEST_TEXT);
    end_sized(out, contents);
}

static void put_text(struct out *out, enum field field, const char *text)
{
    put_bytes(out, field, text, strlen(text));
}

/* One of our own short words, which need no escapes. */
static inline void put_word(struct out *out, enum field field, const char *word)
{
    char *contents = begin_sized(out, field);
    out->cursor = mempcpy(contents, word, strlen(word));
    end_sized(out, contents);
}

static char *begin_packet(struct out *out)
{
    out_reserve(out, OUT_RESERVE_MAX);
    char *packet = begin_sized(out, TRACE_PACKET);
    put_number(out, PACKET_SEQUENCE_ID, SEQUENCE);
    return packet;
}

/* A packet, and the one message in it that is still being written. */
struct open_packet {
    char *packet;
    char *message;
};

static struct open_packet begin_track(struct out *out, uint64_t uuid)
{
    struct open_packet open = {.packet = begin_packet(out)};
    if (uuid == PROCESS_TRACK)
        put_number(out, PACKET_SEQUENCE_FLAGS, FLAG_STATE_CLEARED);
    open.message = begin_sized(out, PACKET_TRACK_DESCRIPTOR);
    put_number(out, TRACK_UUID, uuid);
    return open;
}

static struct open_packet begin_event(struct out *out, enum constant type, uint32_t track,
                                      int64_t ns)
{
    struct open_packet open = {.packet = begin_packet(out)};
    put_number(out, PACKET_TIMESTAMP, (uint64_t)ns);
    put_number(out, PACKET_SEQUENCE_FLAGS, FLAG_NEEDS_STATE);
    open.message = begin_sized(out, PACKET_TRACK_EVENT);
    put_number(out, EVENT_TYPE, type);
    put_number(out, EVENT_TRACK_UUID, track);
    return open;
}

static void end_packet(struct out *out, struct open_packet open)
{
    end_sized(out, open.message);
    end_sized(out, open.packet);
}

static void start(struct timeline_sink *sink, uint32_t pid, const char *program)
{
    struct out *out = out_of(sink);
    ((struct perfetto *)sink)->pid = pid;
    struct open_packet open = begin_track(out, PROCESS_TRACK);
    char *process = begin_sized(out, TRACK_PROCESS);
    put_number(out, PROCESS_PID, pid);
    put_text(out, PROCESS_NAME, program);
    end_sized(out, process);
    end_packet(out, open);
}

static void track(struct timeline_sink *sink, const struct timeline_track *new_track)
{
    struct out *out = out_of(sink);
    struct open_packet open = begin_track(out, new_track->id);
    put_number(out, TRACK_PARENT_UUID, PROCESS_TRACK);
    put_text(out, TRACK_NAME, new_track->name);
    if (new_track->kind == TRACK_THREAD) {
        char *thread = begin_sized(out, TRACK_OF_THREAD);
        put_number(out, THREAD_PID, ((struct perfetto *)sink)->pid);
        put_number(out, THREAD_TID, new_track->id);
        put_text(out, THREAD_NAME, new_track->name);
        end_sized(out, thread);
    } else if (new_track->kind >= TRACK_FRAME_TIME) {
        char *counter = begin_sized(out, TRACK_COUNTER);
        if (new_track->kind != TRACK_FRAME_TIME)
            put_number(out, COUNTER_UNIT, new_track->kind == TRACK_DRAWS ? UNIT_COUNT : UNIT_BYTES);
        end_sized(out, counter);
    }
    end_packet(out, open);
}

static inline void put_annotation(struct out *out, const char *name, enum field kind,
                                  uint64_t value)
{
    char *annotation = begin_sized(out, EVENT_ANNOTATION);
    put_word(out, ANNOTATION_NAME, name);
    put_number(out, kind, value);
    end_sized(out, annotation);
}

static void annotate_text(struct out *out, const char *name, const char *text)
{
    if (!text)
        return;
    char *annotation = begin_sized(out, EVENT_ANNOTATION);
    put_text(out, ANNOTATION_NAME, name);
    put_text(out, ANNOTATION_STRING, text);
    end_sized(out, annotation);
}

static void annotate_hitch(struct out *out, const struct hitch *hitch)
{
    const struct {
        const char *name;
        int64_t value;
    } figures[] = {{"frame", hitch->frame},
                   {"typical_ns", hitch->typical_ns},
                   {"running_ns", hitch->usage.running_ns},
                   {"preempted_ns", hitch->usage.preempted_ns},
                   {"blocked_ns", hitch->usage.blocked_ns},
                   {"page_faults", hitch->usage.page_faults}};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        if (figures[i].value >= 0)
            put_annotation(out, figures[i].name, ANNOTATION_UINT, (uint64_t)figures[i].value);
    annotate_text(out, "cause", hitch->cause);
    annotate_text(out, "reason", hitch->reason);
    char stack[LONGEST_TEXT - LONGEST_HITCH_NAME] = "";
    for (size_t i = 0, used = 0; i < hitch->stack_depth && used < sizeof stack; i++)
        used += (size_t)snprintf(stack + used, sizeof stack - used, "%s%s", i ? "; " : "",
                                 hitch->stack[i]);
    annotate_text(out, "stack", *stack ? stack : NULL);
}

/* A function's name is written once, in the packet of its first call, and then goes by number. */
static void intern(struct perfetto *perfetto, const struct trace_signature *signature)
{
    struct out *out = perfetto->out;
    if (perfetto->interned[signature->id])
        return;
    perfetto->interned[signature->id] = true;
    char *data = begin_sized(out, PACKET_INTERNED_DATA);
    char *name = begin_sized(out, INTERNED_EVENT_NAME);
    put_number(out, INTERNED_IID, signature->id + 1U);
    put_text(out, INTERNED_NAME, signature->name);
    end_sized(out, name);
    end_sized(out, data);
}

static void begin(struct timeline_sink *sink, uint32_t id, const struct timeline_slice *slice)
{
    static const char *const categories[] = {[SLICE_FRAME] = "frame",
                                             [SLICE_PASS] = "pass",
                                             [SLICE_HITCH] = "hitch",
                                             [SLICE_CALL] = "gl",
                                             [SLICE_GPU] = "gpu"};
    struct out *out = out_of(sink);
    struct open_packet open = begin_event(out, TYPE_SLICE_BEGIN, id, slice->start_ns);
    put_word(out, EVENT_CATEGORY, categories[slice->kind]);
    if (slice->signature)
        put_number(out, EVENT_NAME_IID, slice->signature->id + 1U);
    else
        put_bytes(out, EVENT_NAME, slice->name,
                  strnlen(slice->name, slice->hitch ? LONGEST_HITCH_NAME : LONGEST_TEXT));
    if (slice->kind >= SLICE_CALL)
        put_annotation(out, "call", ANNOTATION_UINT, slice->call);
    if (slice->hitch)
        annotate_hitch(out, slice->hitch);
    if (slice->incomplete)
        put_annotation(out, "incomplete", ANNOTATION_BOOL, 1);
    if (slice->estimated)
        put_annotation(out, "estimated", ANNOTATION_BOOL, 1);
    if (slice->has_arrow)
        put_fixed64(out, slice->kind == SLICE_CALL ? EVENT_FLOW_ID : EVENT_TERMINATING_FLOW_ID,
                    &(uint64_t){slice->call + 1});
    end_sized(out, open.message);
    if (slice->signature)
        intern((struct perfetto *)sink, slice->signature);
    end_sized(out, open.packet);
}

static void end(struct timeline_sink *sink, uint32_t id, const struct timeline_slice *slice)
{
    struct out *out = out_of(sink);
    end_packet(out, begin_event(out, TYPE_SLICE_END, id, slice->end_ns));
}

static void mark(struct timeline_sink *sink, uint32_t id, int64_t ns, const char *text, size_t size)
{
    struct out *out = out_of(sink);
    struct open_packet open = begin_event(out, TYPE_INSTANT, id, ns);
    put_text(out, EVENT_CATEGORY, "mark");
    put_bytes(out, EVENT_NAME, text, size);
    end_packet(out, open);
}

static void count(struct timeline_sink *sink, const struct timeline_track *counter, int64_t ns,
                  int64_t value)
{
    struct out *out = out_of(sink);
    struct open_packet open = begin_event(out, TYPE_COUNTER, counter->id, ns);
    if (counter->kind == TRACK_FRAME_TIME)
        put_fixed64(out, EVENT_DOUBLE_COUNTER_VALUE, &(double){(double)value / 1e6});
    else
        put_number(out, EVENT_COUNTER_VALUE, (uint64_t)value);
    end_packet(out, open);
}

struct timeline_sink *perfetto_create(struct out *out)
{
    struct perfetto *perfetto = calloc(1, sizeof *perfetto);
    if (!perfetto)
        return NULL;
    perfetto->sink = (struct timeline_sink){start, track, begin, end, mark, count, NULL};
    perfetto->out = out;
    return &perfetto->sink;
}
